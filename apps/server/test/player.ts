import assert from 'node:assert/strict';
import { randomBytes, randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import {
  authPaths,
  encodeHeader,
  errorSchema,
  HEADERS,
  paths,
  revisionListSchema,
  revisionSchema,
  SAVE_CONTENT_TYPE,
  saveListSchema,
  type Upload,
} from '@deadhead/protocol';

export const PASSWORD = 'a long password';

export type Save = Upload & { bytes: Buffer<ArrayBuffer> };

export function createSave(name = 'Rock Haulage', sizeBytes = 200): Save {
  const summary = {
    name,
    credits: -40,
    ships: 2,
    pilots: 1,
    nowMs: 1.8e12,
    decisions: 7,
    saveVersion: 1,
  };
  return { uploadId: randomUUID(), summary, bytes: gzipSync(randomBytes(sizeBytes), { level: 0 }) };
}

export function createUploadHeaders(
  { uploadId, summary, keepReplaced, supersedes }: Upload,
  etag?: string,
) {
  return {
    'content-type': SAVE_CONTENT_TYPE,
    [HEADERS.upload]: encodeHeader({ uploadId, summary, keepReplaced, supersedes }),
    ...(etag ? { 'if-match': etag } : { 'if-none-match': '*' }),
  };
}

/** Returns an error response as "<status> <code>". */
export async function getFailure(reply: Response | Promise<Response>) {
  const response = await reply;
  return `${response.status} ${errorSchema.parse(await response.json()).code}`;
}

/** An API client with its own session cookie. */
export class Player {
  url: string;
  email: string;
  cookie = '';

  constructor(url: string, email = `${randomUUID()}@example.com`) {
    this.url = url;
    this.email = email;
  }

  static async signUp(url: string) {
    const player = new Player(url);
    const response = await player.post(authPaths.signUp, {
      email: player.email,
      password: PASSWORD,
    });
    assert.equal(response.status, 200, await response.text());
    return player;
  }

  /** Returns a client with the same cookie, optionally for another instance. */
  copy(url = this.url) {
    return Object.assign(new Player(url, this.email), { cookie: this.cookie });
  }

  async fetch(path: string, init: RequestInit = {}) {
    const headers = { cookie: this.cookie, ...init.headers };
    const response = await fetch(`${this.url}/${path}`, { ...init, headers });
    const cookie = response.headers
      .getSetCookie()
      .findLast((text) => text.includes('session_token'));
    if (cookie) this.cookie = cookie.split(';')[0] ?? '';
    return response;
  }

  post(path: string, body: unknown, headers = {}) {
    return this.fetch(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  }

  signIn(password = PASSWORD, headers = {}) {
    return this.post(authPaths.signIn, { email: this.email, password }, headers);
  }

  put(companyId: string, save: Save, etag?: string) {
    const headers = createUploadHeaders(save, etag);
    return this.fetch(paths.save(companyId), { method: 'PUT', headers, body: save.bytes });
  }

  setAside(companyId: string, save: Save) {
    const headers = createUploadHeaders(save);
    return this.fetch(paths.revisions(companyId), { method: 'POST', headers, body: save.bytes });
  }

  /** Uploads a save and asserts that it succeeds. */
  async store(companyId: string, save = createSave(), etag?: string) {
    const response = await this.put(companyId, save, etag);
    const text = await response.text();
    assert.equal(response.status, 200, text);
    return revisionSchema.parse(JSON.parse(text));
  }

  async download(companyId: string, revision?: number) {
    const path = revision ? paths.revision(companyId, revision) : paths.save(companyId);
    return Buffer.from(await (await this.fetch(path)).arrayBuffer());
  }

  async saves() {
    return saveListSchema.parse(await (await this.fetch(paths.saves)).json()).saves;
  }

  async history(companyId: string) {
    const response = await this.fetch(paths.revisions(companyId));
    return revisionListSchema.parse(await response.json()).revisions;
  }
}
