import { randomUUID } from 'node:crypto';
import {
  LIMITS,
  SCENARIOS_SAVE_ID,
  type PartedSave,
  type Revision,
  type Upload,
} from '@deadhead/protocol';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../database/database.ts';
import { company, part, revision } from '../database/schema.ts';
import { Refusal } from '../http/refusal.ts';
import { listRevisions, matchCompany, matchLatest, matchPartIds } from './history.ts';
import { matchPlayedCompanies, revisionFields, type CompanyKey } from './history.ts';
import { countRevisionBytes, enforceQuota, lockAccount, recountBytes } from './retention.ts';

export interface IncomingSave extends CompanyKey, Upload, PartedSave {}

export interface Uploads {
  /** Stores a company's first revision. */
  create: (save: IncomingSave) => Promise<Revision>;
  /** Stores a new latest revision, if the current one has `expectedTag` or is superseded. */
  replace: (save: IncomingSave, expectedTag: string) => Promise<Revision>;
  /** Stores a kept revision, and leaves the latest as it is. */
  setAside: (save: IncomingSave) => Promise<Revision>;
}

export function createUploads(db: Db): Uploads {
  const swapTail = prepareTailSwap(db);

  /** Runs `store` in a transaction, with the company's row if it exists. */
  function runLocked(
    save: IncomingSave,
    store: (tx: Db, row?: typeof company.$inferSelect) => Promise<Revision>,
  ): Promise<Revision> {
    return db.transaction(async (tx) => {
      await lockAccount(tx, save.userId);
      const [row] = await tx.select().from(company).where(matchCompany(company, save));
      return store(tx, row);
    });
  }

  return {
    create: (save) =>
      runLocked(save, async (tx, row) => {
        if (row) return findRepeatOrThrow(tx, save);
        const { userId, companyId } = save;
        const companyCount = await tx.$count(company, matchPlayedCompanies(userId));
        if (companyId !== SCENARIOS_SAVE_ID && companyCount >= LIMITS.companiesPerAccount) {
          throw new Refusal(
            'TOO_MANY_COMPANIES',
            `An account holds ${LIMITS.companiesPerAccount} companies at most. Delete one first.`,
          );
        }
        await tx.insert(company).values({ userId, companyId, latestTag: '', lastNumber: 0 });
        return insertRevision(tx, save, 1, false);
      }),

    async replace(save, expectedTag) {
      const isTailOnly = save.parts.size === 0 && !save.keepReplaced;
      const swapped = isTailOnly && (await swapTail(save, expectedTag));
      if (swapped) return swapped;
      return runLocked(save, async (tx, row) => {
        const [latest] = await listRevisions(tx, save, matchLatest(save));
        const isExpected = row?.latestTag === expectedTag;
        if (!row || !latest || !(isExpected || save.supersedes?.includes(latest.uploadId)))
          return findRepeatOrThrow(tx, save);
        if (save.keepReplaced && isExpected)
          await tx.update(revision).set({ kept: true }).where(eq(revision.tag, expectedTag));
        return insertRevision(tx, save, row.lastNumber + 1, false);
      });
    },

    setAside: (save) =>
      runLocked(save, async (tx, row) => {
        if (!row) throw createNotFoundError();
        const [repeat] = await listRevisions(
          tx,
          save,
          eq(revision.kept, true),
          ...matchRepeat(save),
        );
        return repeat ?? insertRevision(tx, save, row.lastNumber + 1, true);
      }),
  };
}

export function createNotFoundError(): Refusal {
  return new Refusal('NOT_FOUND', 'This account has no such backup.');
}

function createTag(): string {
  return randomUUID().replaceAll('-', '');
}

function matchRepeat({ uploadId, tail, partIds }: IncomingSave): SQL[] {
  return [eq(revision.uploadId, uploadId), eq(revision.bytes, tail), eq(revision.partIds, partIds)];
}

/** The precondition failed. That is a success if the latest revision is this same upload. */
async function findRepeatOrThrow(tx: Db, save: IncomingSave): Promise<Revision> {
  const [repeat] = await listRevisions(tx, save, matchLatest(save), ...matchRepeat(save));
  if (repeat) return repeat;
  const [latest = null] = await listRevisions(tx, save, matchLatest(save));
  throw new Refusal('STALE_REVISION', 'The backup has changed since you last saw it.', latest);
}

/** Stores the included parts that are new, and returns the total size of all of `partIds`. */
async function insertParts(tx: Db, save: IncomingSave): Promise<number> {
  const { userId, companyId, partIds, parts, tail } = save;
  if (partIds.length === 0) return 0;
  const storedParts = await tx
    .select({ partId: part.partId, size: sql<number>`octet_length(${part.bytes})` })
    .from(part)
    .where(and(matchCompany(part, save), matchPartIds(partIds)));
  const sizes = new Map(storedParts.map(({ partId, size }) => [partId, size]));
  const newRows = [];
  let totalBytes = 0;
  for (const partId of partIds) {
    if (!sizes.has(partId)) {
      const bytes = parts.get(partId);
      if (!bytes)
        throw new Refusal('MISSING_PARTS', `Part ${partId} is not stored. Include it in the body.`);
      newRows.push({ userId, companyId, partId, bytes });
      sizes.set(partId, bytes.length);
    }
    totalBytes += sizes.get(partId) ?? 0;
  }
  if (totalBytes + tail.length > LIMITS.saveBytes) throw createTooLargeError();
  if (newRows.length > 0) await tx.insert(part).values(newRows);
  return totalBytes;
}

function createTooLargeError(): Refusal {
  return new Refusal('TOO_LARGE', `The save's parts total more than ${LIMITS.saveBytes} bytes.`);
}

/** Needs `lockAccount`. A revision that is not `kept` becomes the latest. */
async function insertRevision(
  tx: Db,
  save: IncomingSave,
  number: number,
  kept: boolean,
): Promise<Revision> {
  const tag = createTag();
  const partBytes = await insertParts(tx, save);
  const [stored] = await tx
    .insert(revision)
    .values({ ...save, tag, number, kept, partBytes, bytes: save.tail, storedAtMs: Date.now() })
    .returning(revisionFields);
  await tx
    .update(company)
    .set({ lastNumber: number, latestTag: kept ? undefined : tag })
    .where(matchCompany(company, save));
  await recountBytes(tx, save);
  await enforceQuota(tx, save.userId);
  return stored as Revision;
}

/**
 * The common upload as one compare-and-swap statement: it has the parts of the revision that it
 * replaces, and is within every limit. In any other case it stores nothing and returns undefined.
 */
function prepareTailSwap(
  db: Db,
): (save: IncomingSave, expectedTag: string) => Promise<Revision | undefined> {
  const bind = (name: string): SQL => sql`${sql.placeholder(name)}`;
  const replacedRow = sql`from revision replaced where replaced.tag = ${bind('expectedTag')}`;
  const swapped = db.$with('swapped').as(
    db
      .update(company)
      .set({
        latestTag: bind('tag'),
        lastNumber: sql`${company.lastNumber} + 1`,
        storedBytes: sql`${company.storedBytes} + ${bind('addedBytes')}`,
      })
      .where(
        and(
          eq(company.userId, bind('userId')),
          eq(company.companyId, bind('companyId')),
          eq(company.latestTag, bind('expectedTag')),
          sql`exists (select ${replacedRow} and array_to_string(part_ids, ',') = ${bind('partIds')}
            and part_bytes <= ${bind('maxPartBytes')})`,
          sql`(select sum(owned.stored_bytes) from company owned
            where owned.user_id = ${bind('userId')}) <= ${bind('maxStoredBytes')}`,
        ),
      )
      .returning(),
  );
  const statement = db
    .with(swapped)
    .insert(revision)
    .select(
      sql`select latest_tag, swapped.user_id, swapped.company_id, last_number, ${bind('uploadId')},
        ${bind('summary')}::text::json, ${bind('storedAtMs')}, false, ${bind('tail')},
        part_ids, part_bytes
        from swapped, revision replaced where replaced.tag = ${bind('expectedTag')}`,
    )
    .returning(revisionFields)
    .prepare('swap_tail');

  return async (save, expectedTag) => {
    const addedBytes = countRevisionBytes(save.tail, save.partIds);
    const [stored] = await statement.execute({
      ...save,
      expectedTag,
      addedBytes,
      tag: createTag(),
      storedAtMs: Date.now(),
      summary: JSON.stringify(save.summary),
      partIds: save.partIds.join(),
      maxPartBytes: LIMITS.saveBytes - save.tail.length,
      maxStoredBytes: LIMITS.accountBytes - addedBytes,
    });
    return stored;
  };
}
