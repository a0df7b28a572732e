// Deletes revisions and unreferenced parts, and keeps each company's `storedBytes` current.
import { LIMITS } from '@deadhead/protocol';
import { and, desc, eq, inArray, ne, sql } from 'drizzle-orm';
import type { Db } from '../database/database.ts';
import { company, part, revision, user } from '../database/schema.ts';
import { Refusal } from '../http/refusal.ts';
import { matchCompany, matchLatest, type CompanyKey } from './history.ts';
import { selectExpiredRevisions } from './thinning.ts';

/** Estimates of a row's other columns and index entries, so that tiny rows are not free. */
const REVISION_OVERHEAD_BYTES = 1024;
const PART_OVERHEAD_BYTES = 256;

/** What a revision adds to `storedBytes`, without its parts. It agrees with `recountBytes`. */
export function countRevisionBytes(tail: Uint8Array, partIds: string[]): number {
  return tail.length + partIds.join().length + REVISION_OVERHEAD_BYTES;
}

/** Serializes an account's transactions, so that none exceeds a limit and none deadlocks. */
export async function lockAccount(tx: Db, userId: string): Promise<void> {
  await tx.select({ id: user.id }).from(user).where(eq(user.id, userId)).for('no key update');
  await tx.select().from(company).where(eq(company.userId, userId)).for('update');
}

export async function recountBytes(tx: Db, key: CompanyKey): Promise<void> {
  const revisionBytes = sql`select coalesce(sum(octet_length(bytes) +
    length(array_to_string(part_ids, ',')) + ${REVISION_OVERHEAD_BYTES}), 0)
    from ${revision} where ${matchCompany(revision, key)}`;
  const partBytes = sql`select coalesce(sum(octet_length(bytes) + ${PART_OVERHEAD_BYTES}), 0)
    from ${part} where ${matchCompany(part, key)}`;
  await tx
    .update(company)
    .set({ storedBytes: sql`(${revisionBytes}) + (${partBytes})` })
    .where(matchCompany(company, key));
}

async function deleteRevisions(tx: Db, key: CompanyKey, tags: string[]): Promise<void> {
  await tx.delete(revision).where(inArray(revision.tag, tags));
  const referencedIds = sql`select unnest(part_ids) from ${revision} where ${matchCompany(revision, key)}`;
  await tx
    .delete(part)
    .where(and(matchCompany(part, key), sql`${part.partId} not in (${referencedIds})`));
  await recountBytes(tx, key);
}

export function thinHistory(db: Db, key: CompanyKey): Promise<void> {
  return db.transaction(async (tx) => {
    // No upload can start to refer to a part while this lock is held.
    await tx.select().from(company).where(matchCompany(company, key)).for('update');
    const history = await tx
      .select({ tag: revision.tag, storedAtMs: revision.storedAtMs, kept: revision.kept })
      .from(revision)
      .where(and(matchCompany(revision, key), sql`not ${matchLatest(key)}`))
      .orderBy(desc(revision.number));
    const tags = selectExpiredRevisions(history).map(({ tag }) => tag);
    if (tags.length > 0) await deleteRevisions(tx, key, tags);
  });
}

/**
 * Deletes the account's oldest revisions until it fits `LIMITS.accountBytes`. Latest and kept
 * revisions are never deleted: if they alone exceed the quota, it throws. Needs `lockAccount`.
 */
export async function enforceQuota(tx: Db, userId: string): Promise<void> {
  for (;;) {
    const companies = await tx.select().from(company).where(eq(company.userId, userId));
    const totalBytes = companies.reduce((total, { storedBytes }) => total + storedBytes, 0);
    if (totalBytes <= LIMITS.accountBytes) return;
    const isNotLatest = companies.map(({ latestTag }) => ne(revision.tag, latestTag));
    const [oldest] = await tx
      .select({ tag: revision.tag, companyId: revision.companyId })
      .from(revision)
      .where(and(eq(revision.userId, userId), eq(revision.kept, false), ...isNotLatest))
      .orderBy(revision.storedAtMs)
      .limit(1);
    if (!oldest) {
      throw new Refusal(
        'ACCOUNT_FULL',
        `An account stores at most ${LIMITS.accountBytes} bytes. Delete a company's backup first.`,
      );
    }
    await deleteRevisions(tx, { userId, companyId: oldest.companyId }, [oldest.tag]);
  }
}
