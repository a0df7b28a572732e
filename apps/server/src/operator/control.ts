// Only one process can open a PGlite directory, so a running server executes operator commands
// itself. It listens on loopback, and writes the URL and a random token to a file in DATA_DIR.
import { randomBytes } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Fastify from 'fastify';
import * as z from 'zod';
import type { Db } from '../database/database.ts';
import { getRootCause } from '../root-cause.ts';
import { hashToken } from '../token-hash.ts';
import {
  actionSchema,
  resultSchema,
  runAction,
  type Action,
  type ActionResult,
} from './actions.ts';

const CONTROL_FILE = 'control.json';
const TIMEOUT_MS = 30_000;
const controlSchema = z.object({ url: z.string(), token: z.string() });

/** Returns a function that stops the listener. */
export async function startControlServer(db: Db, dataDir: string): Promise<() => Promise<void>> {
  const path = join(dataDir, CONTROL_FILE);
  const token = randomBytes(32).toString('hex');
  const control = Fastify({ forceCloseConnections: true });
  control.post('/', async ({ headers, body }, reply) => {
    // Hashes are compared, so that the comparison's timing reveals nothing about the token.
    if (hashToken(headers.authorization ?? '') !== hashToken(token)) return reply.code(401).send();
    return runAction(db, actionSchema.parse(body)).catch((error) => ({
      ok: false,
      message: getRootCause(error),
    }));
  });
  const url = await control.listen({ host: '127.0.0.1', port: 0 });
  await rm(path, { force: true });
  await writeFile(path, JSON.stringify({ url, token }), { mode: 0o600 }).catch((error) =>
    console.warn(`Account commands will need this server to be stopped: ${getRootCause(error)}`),
  );
  return async () => {
    await rm(path, { force: true });
    await control.close();
  };
}

export async function sendAction(dataDir: string, action: Action): Promise<ActionResult> {
  const text = await readFile(join(dataDir, CONTROL_FILE), 'utf8');
  const { url, token } = controlSchema.parse(JSON.parse(text));
  const response = await fetch(url, {
    method: 'POST',
    headers: { authorization: token, 'content-type': 'application/json' },
    body: JSON.stringify(action),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return resultSchema.parse(await response.json());
}
