import { encodeParts, LIMITS, type Upload } from '@deadhead/protocol';
import pLimit from 'p-limit';
import type { Database } from '../engine/database.ts';
import type { StoredSave, Tables } from '../engine/schema.ts';
import { createRandomId } from '../utilities/random-id.ts';
import { getErrorCode } from './api.ts';
import { compressSave, readSnapshot, type SaveSnapshot } from './archive.ts';
import { acknowledgeUploads, isSamePoint, predictStep } from './decide.ts';
import type { Mark, UploadStep } from './decide.ts';
import { readOpenCompany, type LocalCompany } from './local.ts';
import type { Marks } from './marks.ts';
import { KEEPALIVE_BYTES, type SavesApi } from './saves-api.ts';

const MAX_UNANSWERED = 100;

/** A company with what is needed to upload it, all read in one transaction. */
export interface UploadSource extends LocalCompany {
  snapshot: SaveSnapshot;
  mark: Mark;
}

/** A request that is ready to send. Its id is already in the company's mark. */
interface PreparedUpload extends LocalCompany {
  body: Uint8Array<ArrayBuffer>;
  partIds: string[];
  upload: Upload;
  etag?: string;
  wasSent?: boolean;
  /** Set while the request is in flight, and once it has succeeded. */
  request?: Promise<void>;
}

export interface Uploader {
  readonly readSource: (
    tables: Tables,
    company: LocalCompany,
    save: StoredSave | undefined,
  ) => Promise<UploadSource | undefined>;
  /** Prepares the open company's next upload. Returns its size, or undefined if none is due. */
  readonly prepare: () => Promise<number | undefined>;
  /** Starts the prepared upload synchronously, if it is small enough to outlive the page. */
  readonly flush: () => void;
  readonly discardPrepared: () => void;
  /** Uploads the open company, if its mark says that an upload is due, and returns whether it did. */
  readonly uploadOpen: () => Promise<boolean>;
  readonly uploadLatest: (source: UploadSource, step: UploadStep) => Promise<void>;
  readonly uploadKept: (source: UploadSource) => Promise<void>;
}

export function createUploader(database: Database, marks: Marks, api: SavesApi): Uploader {
  const enqueuePreparation = pLimit(1);
  let prepared: PreparedUpload | undefined;
  /** Ids of prepared uploads that were never sent. The next write removes them from the mark. */
  const discardedIds = new Set<string>();
  let partCache = new Map<string, Uint8Array>();

  const readSource: Uploader['readSource'] = async (tables, company, save) => {
    const mark = await marks.get(tables, company.companyId);
    return mark && save && { ...company, mark, snapshot: await readSnapshot(tables, save) };
  };

  function setPrepared(next?: PreparedUpload): void {
    if (prepared && !prepared.wasSent) discardedIds.add(prepared.upload.uploadId);
    prepared = next;
  }

  async function createUpload(source: UploadSource, step: UploadStep): Promise<PreparedUpload> {
    const { companyId, summary, point, snapshot, mark } = source;
    const parted = await compressSave(database, snapshot, step.replaced && mark.partIds, partCache);
    partCache = parted.parts;
    const upload: Upload = { uploadId: createRandomId(), summary, keepReplaced: step.keepReplaced };
    const removedIds = [...discardedIds];
    await database.write((tables) =>
      marks.update(tables, companyId, (current) => {
        const earlier = (current.unanswered ?? []).filter(
          ({ uploadId }) => !removedIds.includes(uploadId),
        );
        upload.supersedes = earlier
          .filter(
            ({ branch, decisions }) => branch === point.branch && decisions <= point.decisions,
          )
          .map(({ uploadId }) => uploadId)
          .slice(-LIMITS.supersededUploads);
        const unanswered = [...earlier, { ...point, uploadId: upload.uploadId }];
        return { ...current, unanswered: unanswered.slice(-MAX_UNANSWERED) };
      }),
    );
    for (const id of removedIds) discardedIds.delete(id);
    const [body, etag] = [encodeParts(parted), step.replaced?.etag];
    return { companyId, summary, point, upload, body, etag, partIds: parted.partIds };
  }

  async function runRequest({
    companyId,
    body,
    upload,
    etag,
    partIds,
  }: PreparedUpload): Promise<void> {
    const updateMark = (change: (mark: Mark) => Mark): Promise<void> =>
      database.write((tables) => marks.update(tables, companyId, change));
    try {
      const revision = await api.putLatest(companyId, body, upload, etag);
      await updateMark((mark) => ({ ...acknowledgeUploads(mark, [revision]), partIds }));
    } catch (error) {
      if (getErrorCode(error) === 'MISSING_PARTS') {
        await updateMark((mark) => ({ ...mark, partIds: [] }));
        setPrepared();
      }
      throw error;
    }
  }

  /** After a failure the same upload can be sent again, which the server stores at most once. */
  function sendUpload(upload: PreparedUpload): Promise<void> {
    upload.wasSent = true;
    return (upload.request ??= runRequest(upload).catch((error: unknown) => {
      upload.request = undefined;
      throw error;
    }));
  }

  async function prepareOpen(): Promise<PreparedUpload | undefined> {
    const source = await database.read(async (tables) => {
      const company = await readOpenCompany(tables);
      return company && readSource(tables, company, company.head);
    });
    const step = source && predictStep(source.point, source.mark);
    if (!source || step?.name !== 'upload') return void setPrepared();
    const isCurrent =
      isSamePoint(source.point, prepared?.point) &&
      prepared?.etag === step.replaced?.etag &&
      source.mark.unanswered?.some(({ uploadId }) => uploadId === prepared?.upload.uploadId);
    if (!isCurrent) setPrepared(await createUpload(source, step));
    return prepared;
  }

  return {
    readSource,
    prepare: async () => (await enqueuePreparation(prepareOpen))?.body.length,
    flush() {
      // The next attempt finds out whether it succeeded.
      if (prepared && prepared.body.length <= KEEPALIVE_BYTES)
        sendUpload(prepared).catch(() => undefined);
    },
    discardPrepared: () => setPrepared(),
    async uploadOpen() {
      // The request starts inside the queue, before another preparation can discard it.
      const { request } = await enqueuePreparation(async () => {
        const upload = await prepareOpen();
        return { request: upload && sendUpload(upload) };
      });
      await request;
      return request !== undefined;
    },
    uploadLatest: async (source, step) => sendUpload(await createUpload(source, step)),
    async uploadKept({ companyId, summary, point, snapshot }) {
      const body = encodeParts(await compressSave(database, snapshot));
      // The id is stable, so a retry after a lost reply stores no second revision.
      await api.addKept(companyId, body, {
        uploadId: `${point.branch}-${point.decisions}`,
        summary,
      });
    },
  };
}
