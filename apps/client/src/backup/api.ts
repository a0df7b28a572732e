import { confirmationSchema, errorSchema } from '@deadhead/protocol';

const REPLY_TIMEOUT_MS = 20_000;

export type Fetch = (path: string, init: RequestInit) => Promise<Response>;

/** Its code is the server's, or one of the client's own: see `accountText.errors`. */
export class BackupError extends Error {
  readonly code: string;
  constructor(code: string) {
    super(code);
    this.code = code;
  }
}

export function getErrorCode(error: unknown): string | undefined {
  return error instanceof BackupError ? error.code : undefined;
}

function throwUnreachable(): never {
  throw new BackupError('UNREACHABLE');
}

/**
 * Every request goes through here, and calls `fetchPath` before its first `await`. `parseReply`
 * must throw on anything but the expected reply, because a gateway can answer 200 with its own page.
 */
export async function sendRequest<Reply>(
  parseReply: (body: Uint8Array<ArrayBuffer>, response: Response) => Reply,
  path: string,
  init?: RequestInit,
  fetchPath: Fetch = fetch,
): Promise<Reply> {
  const options = { cache: 'no-store', signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) } as const;
  const response = await fetchPath(path, { ...options, ...init }).catch(throwUnreachable);
  const body = new Uint8Array(await response.arrayBuffer().catch(throwUnreachable));
  let code: string;
  try {
    if (response.ok) return parseReply(body, response);
    ({ code } = errorSchema.parse(parseJson(body)));
  } catch {
    code = response.status < 500 ? 'NO_ACCOUNTS' : 'SERVER_FAULT';
  }
  throw new BackupError(code);
}

function parseJson(body: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(body));
}

/** Sends a request whose reply must be JSON that matches `schema`. */
export function requestJson<Reply>(
  schema: { parse: (data: unknown) => Reply },
  path: string,
  init?: RequestInit,
  fetchPath?: Fetch,
): Promise<Reply> {
  return sendRequest((body) => schema.parse(parseJson(body)), path, init, fetchPath);
}

export function createJsonPost(body: object): RequestInit {
  const headers = { 'content-type': 'application/json' };
  return { method: 'POST', headers, body: JSON.stringify(body) };
}

/** Sends an account request whose reply is only a confirmation. */
export async function postJson(path: string, body: object, fetchPath?: Fetch): Promise<void> {
  await requestJson(confirmationSchema, path, createJsonPost(body), fetchPath);
}
