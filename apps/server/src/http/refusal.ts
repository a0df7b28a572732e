import {
  ERROR_STATUS,
  PARTS_CONTENT_TYPE,
  SAVE_CONTENT_TYPE,
  type ErrorBody,
  type ErrorCode,
} from '@deadhead/protocol';
import type { FastifyError, FastifyInstance } from 'fastify';
import * as z from 'zod';
import { isResponding, type Db } from '../database/database.ts';
import { getRootCause } from '../root-cause.ts';

const RETRY_SECONDS = 10;
const DISK_FULL_SQLSTATE = '53100';
/** How `pg` says that every connection stayed in use. It gives no code. */
const POOL_IS_FULL = 'timeout exceeded when trying to connect';

/** Thrown by a route to answer with one of the protocol's errors. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: ErrorBody;

  constructor(code: ErrorCode, message: string, latest?: ErrorBody['latest']) {
    super(message);
    this.status = ERROR_STATUS[code];
    this.body = { code, message, latest };
  }
}

export function createBusyRefusal(): Refusal {
  return new Refusal('SERVER_BUSY', `The server is busy. Try again in ${RETRY_SECONDS} seconds.`);
}

export function createStorageFullError(): Refusal {
  return new Refusal('STORAGE_FULL', "The server's disk is full. Downloads still work.");
}

export function createUnavailableError(): Refusal {
  return new Refusal('DATABASE_UNAVAILABLE', 'The database is not answering. Try again soon.');
}

/** Runs a parser, and refuses the request in the name of `what` if it throws. */
export function readOrRefuse<T>(what: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    const issue = error instanceof z.core.$ZodError ? error.issues[0] : undefined;
    const detail = issue ? [...issue.path, issue.message].join(': ') : 'it cannot be read';
    throw new Refusal('BAD_REQUEST', `${what} is not valid (${detail}).`);
  }
}

export function answerFailures(app: FastifyInstance, db: Db): void {
  app.setNotFoundHandler(() => {
    throw new Refusal('NOT_FOUND', 'There is nothing at this address.');
  });

  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    let refusal = toRefusal(error, request.routeOptions.bodyLimit);
    if (!refusal) {
      const cause = getRootCause(error);
      request.log.error({ route: request.routeOptions.url }, cause);
      if ((error.cause as { code?: string } | undefined)?.code === DISK_FULL_SQLSTATE)
        refusal = createStorageFullError();
      else refusal = cause === POOL_IS_FULL ? createBusyRefusal() : await createServerFault(db);
    }
    if (refusal.status === ERROR_STATUS.SERVER_BUSY) reply.header('retry-after', RETRY_SECONDS);
    return reply.code(refusal.status).send(refusal.body);
  });
}

async function createServerFault(db: Db): Promise<Refusal> {
  return (await isResponding(db))
    ? new Refusal('SERVER_FAULT', 'The server failed. Its log says why.')
    : createUnavailableError();
}

function toRefusal(error: FastifyError, bodyLimit: number): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const [issue] = error.validation ?? [];
  if (issue) {
    const field = issue.instancePath.slice(1).replaceAll('/', ': ');
    const message = `The request is not valid (${error.validationContext}: ${field}: ${issue.message}).`;
    return new Refusal('BAD_REQUEST', message);
  }
  const status = error.statusCode ?? 500;
  if (status === ERROR_STATUS.TOO_LARGE) {
    return new Refusal('TOO_LARGE', `The body is over the limit of ${bodyLimit} bytes.`);
  }
  if (status === ERROR_STATUS.WRONG_CONTENT_TYPE) {
    return new Refusal(
      'WRONG_CONTENT_TYPE',
      `Send saves as ${SAVE_CONTENT_TYPE} or ${PARTS_CONTENT_TYPE}, the rest as JSON.`,
    );
  }
  return status < 500 ? new Refusal('BAD_REQUEST', error.message) : undefined;
}
