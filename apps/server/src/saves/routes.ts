import {
  encodeHeader,
  encodeParts,
  HEADERS,
  LIMITS,
  PARTS_CONTENT_TYPE,
  paths,
  SAVE_CONTENT_TYPE,
  type Revision,
  type RevisionList,
  type SaveList,
} from '@deadhead/protocol';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Authenticate } from '../accounts/authenticate.ts';
import type { Db } from '../database/database.ts';
import { Refusal } from '../http/refusal.ts';
import { getRootCause } from '../root-cause.ts';
import { createUploadAdmission } from './admission.ts';
import { deleteCompany, listLatest, listRevisions, readRevision } from './history.ts';
import { companyParams, parsePartedBody, parsePrecondition, parseGzipBody } from './requests.ts';
import { revisionParams, uploadRequest } from './requests.ts';
import { thinHistory } from './retention.ts';
import { createNotFoundError, createUploads, type IncomingSave } from './uploads.ts';
import { joinParts } from './whole-save.ts';

declare module 'fastify' {
  interface FastifyRequest {
    userId: string;
  }
}

const THINNING_INTERVAL = 10;
/** A revision of this size is followed by thinning, whatever its number. */
const LARGE_REVISION_BYTES = LIMITS.saveBytes / 2;
const VACUUM_INTERVAL_BYTES = 2 * LIMITS.saveBytes;

const BODY_PARSERS = { [SAVE_CONTENT_TYPE]: parseGzipBody, [PARTS_CONTENT_TYPE]: parsePartedBody };

/** `vacuum` reclaims dead rows and WAL, for a database that has no autovacuum. */
export function addSaveRoutes(
  instance: FastifyInstance,
  db: Db,
  identify: Authenticate,
  vacuum?: () => Promise<unknown>,
): void {
  const api = instance.withTypeProvider<ZodTypeProvider>();
  const uploads = createUploads(db);
  const savePath = `/${paths.save(':companyId')}`;
  const revisionsPath = `/${paths.revisions(':companyId')}`;
  const companyOptions = { schema: { params: companyParams } };
  const uploadOptions = {
    schema: uploadRequest,
    bodyLimit: LIMITS.saveBytes,
    onRequest: createUploadAdmission(),
  };
  let bytesSinceVacuum = 0;

  api.setValidatorCompiler(validatorCompiler);
  api.removeAllContentTypeParsers();
  for (const [type, parseBody] of Object.entries(BODY_PARSERS)) {
    api.addContentTypeParser(type, { parseAs: 'buffer' }, (_request: unknown, body: Buffer) =>
      Promise.try(parseBody, body),
    );
  }
  api.decorateRequest('userId', '');
  // Before the body is read, so that an unauthenticated client cannot make the server buffer one.
  api.addHook('onRequest', async (request, reply) => {
    request.userId = await identify(request, reply);
    if ((request.headers[HEADERS.account] ?? request.userId) !== request.userId)
      throw new Refusal('SIGNED_OUT', `The session is not that of the ${HEADERS.account} header.`);
  });

  async function reclaimSpace(stored: Revision, save: IncomingSave): Promise<void> {
    if (stored.revision % THINNING_INTERVAL === 0 || stored.sizeBytes >= LARGE_REVISION_BYTES)
      await thinHistory(db, save);
    for (const bytes of [save.tail, ...save.parts.values()]) bytesSinceVacuum += bytes.length;
    if (bytesSinceVacuum < VACUUM_INTERVAL_BYTES) return;
    bytesSinceVacuum = 0;
    await vacuum?.();
  }

  async function acknowledgeUpload(
    stored: Revision,
    save: IncomingSave,
    reply: FastifyReply,
  ): Promise<Revision> {
    // The save is already committed, so a failure here is only logged.
    await reclaimSpace(stored, save).catch((error) => reply.log.error(getRootCause(error)));
    reply.header('etag', stored.etag);
    return stored;
  }

  api.get(`/${paths.saves}`, async ({ userId }): Promise<SaveList> => ({
    saves: await listLatest(db, userId),
  }));

  for (const path of [savePath, `${revisionsPath}/:number`]) {
    api.get(path, { schema: { params: revisionParams } }, async (request, reply) => {
      const { userId, params, headers } = request;
      const found = await readRevision(db, { userId, ...params }, params.number);
      if (!found) throw createNotFoundError();
      const { revision, save } = found;
      const acceptsParts = headers.accept?.includes(PARTS_CONTENT_TYPE);
      const body = acceptsParts ? encodeParts(save) : await joinParts(save);
      reply
        .type(acceptsParts ? PARTS_CONTENT_TYPE : SAVE_CONTENT_TYPE)
        .headers({ etag: revision.etag, [HEADERS.revision]: encodeHeader(revision) });
      return body;
    });
  }

  api.get(revisionsPath, companyOptions, async ({ userId, params }): Promise<RevisionList> => {
    const revisions = await listRevisions(db, { userId, ...params });
    if (revisions.length === 0) throw createNotFoundError();
    return { revisions };
  });

  api.put(savePath, uploadOptions, async ({ userId, params, headers, body }, reply) => {
    const expectedTag = parsePrecondition(headers['if-match'], headers['if-none-match']);
    const save = { userId, ...params, ...headers[HEADERS.upload], ...body };
    const stored = await (expectedTag === null
      ? uploads.create(save)
      : uploads.replace(save, expectedTag));
    return acknowledgeUpload(stored, save, reply);
  });

  api.post(revisionsPath, uploadOptions, async ({ userId, params, headers, body }, reply) => {
    const save = { userId, ...params, ...headers[HEADERS.upload], ...body };
    return acknowledgeUpload(await uploads.setAside(save), save, reply);
  });

  api.delete(savePath, companyOptions, async ({ userId, params }, reply) => {
    await deleteCompany(db, { userId, ...params });
    return reply.code(204).send();
  });
}
