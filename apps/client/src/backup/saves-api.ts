import {
  decodeHeader,
  decodeParts,
  encodeHeader,
  HEADERS,
  PARTS_CONTENT_TYPE,
  paths,
  revisionListSchema,
  revisionSchema,
  saveListSchema,
} from '@deadhead/protocol';
import type { PartedSave, Revision, Upload } from '@deadhead/protocol';
import { requestJson, getErrorCode, sendRequest, type Fetch } from './api.ts';

const TRANSFER_TIMEOUT_MS = 180_000;
/** A page's keepalive requests may have 64 KiB of bodies in flight, in total. */
export const KEEPALIVE_BYTES = 64_000;

type Body = Uint8Array<ArrayBuffer>;

export interface SavesApi {
  readonly listCompanies: () => Promise<Revision[]>;
  /** Newest first, and empty if the account has no such company. */
  readonly listRevisions: (companyId: string) => Promise<Revision[]>;
  readonly deleteCompany: (companyId: string) => Promise<void>;
  /** Replaces the revision with `etag` or, without one, creates the company. */
  readonly putLatest: (id: string, body: Body, upload: Upload, etag?: string) => Promise<Revision>;
  readonly addKept: (companyId: string, body: Body, upload: Upload) => Promise<Revision>;
  /** Downloads revision `number` or, without one, the latest. */
  readonly getRevision: (
    companyId: string,
    number?: number,
  ) => Promise<{ revision: Revision; parted: PartedSave }>;
}

/** The server refuses each request unless the session cookie is that of `accountId`. */
export function createSavesApi(accountId: string, fetchPath: Fetch): SavesApi {
  const headers = { [HEADERS.account]: accountId };
  let keepaliveBytes = 0;

  async function sendUpload(
    method: string,
    path: string,
    body: Body,
    upload: Upload,
    precondition = {},
  ): Promise<Revision> {
    const keepalive = keepaliveBytes + body.length <= KEEPALIVE_BYTES;
    const reservedBytes = keepalive ? body.length : 0;
    const init = {
      method,
      body,
      keepalive,
      signal: AbortSignal.timeout(TRANSFER_TIMEOUT_MS),
      headers: {
        ...headers,
        ...precondition,
        'content-type': PARTS_CONTENT_TYPE,
        [HEADERS.upload]: encodeHeader(upload),
      },
    };
    keepaliveBytes += reservedBytes;
    try {
      return await requestJson(revisionSchema, path, init, fetchPath);
    } finally {
      keepaliveBytes -= reservedBytes;
    }
  }

  return {
    listCompanies: async () =>
      (await requestJson(saveListSchema, paths.saves, { headers }, fetchPath)).saves,

    async listRevisions(companyId) {
      try {
        const path = paths.revisions(companyId);
        return (await requestJson(revisionListSchema, path, { headers }, fetchPath)).revisions;
      } catch (error) {
        if (getErrorCode(error) === 'NOT_FOUND') return [];
        throw error;
      }
    },

    deleteCompany: (companyId) =>
      sendRequest(
        (_body, { status }) => {
          if (status !== 204) throw new Error(`Expected status 204, received ${status}`);
        },
        paths.save(companyId),
        { method: 'DELETE', headers },
        fetchPath,
      ),

    putLatest(companyId, body, upload, etag) {
      const precondition = etag ? { 'if-match': etag } : { 'if-none-match': '*' };
      return sendUpload('PUT', paths.save(companyId), body, upload, precondition);
    },

    addKept: (companyId, body, upload) =>
      sendUpload('POST', paths.revisions(companyId), body, upload),

    getRevision: (companyId, number) =>
      sendRequest(
        (body, response) => ({
          revision: decodeHeader(revisionSchema, response.headers.get(HEADERS.revision) ?? ''),
          parted: decodeParts(body),
        }),
        number ? paths.revision(companyId, number) : paths.save(companyId),
        {
          headers: { ...headers, accept: PARTS_CONTENT_TYPE },
          signal: AbortSignal.timeout(TRANSFER_TIMEOUT_MS),
        },
        fetchPath,
      ),
  };
}
