import { SCENARIOS_SAVE_ID, type PartedSave, type Revision } from '@deadhead/protocol';
import { and, desc, eq, ne, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../database/database.ts';
import { company, part, revision } from '../database/schema.ts';

/** Company ids are the account's own: every query takes both halves. */
export interface CompanyKey {
  userId: string;
  companyId: string;
}

/** An account's companies, without its scenario records. */
export function matchPlayedCompanies(userId: string): SQL | undefined {
  return and(eq(company.userId, userId), ne(company.companyId, SCENARIOS_SAVE_ID));
}

export function matchCompany(
  table: typeof company | typeof revision | typeof part,
  key: CompanyKey,
): SQL | undefined {
  return and(eq(table.userId, key.userId), eq(table.companyId, key.companyId));
}

export function matchLatest(key: CompanyKey): SQL {
  return sql`${revision.tag} = (select ${company.latestTag} from ${company} where ${matchCompany(company, key)})`;
}

export const revisionFields = {
  companyId: revision.companyId,
  revision: revision.number,
  etag: sql<string>`'"' || ${revision.tag} || '"'`,
  uploadId: revision.uploadId,
  summary: revision.summary,
  sizeBytes: sql<number>`octet_length(${revision.bytes}) + ${revision.partBytes}`,
  storedAtMs: revision.storedAtMs,
  kept: revision.kept,
};

export function listLatest(db: Db, userId: string): Promise<Revision[]> {
  return db
    .select(revisionFields)
    .from(company)
    .innerJoin(revision, eq(revision.tag, company.latestTag))
    .where(matchPlayedCompanies(userId))
    .orderBy(desc(revision.storedAtMs));
}

/** A company's revisions that meet the conditions, newest first. */
export function listRevisions(db: Db, key: CompanyKey, ...conditions: SQL[]): Promise<Revision[]> {
  return db
    .select(revisionFields)
    .from(revision)
    .where(and(matchCompany(revision, key), ...conditions))
    .orderBy(desc(revision.number));
}

/** Reads revision `number`, or the latest one if it is undefined. */
export function readRevision(
  db: Db,
  key: CompanyKey,
  number?: number,
): Promise<{ revision: Revision; save: PartedSave } | undefined> {
  const condition = number === undefined ? matchLatest(key) : eq(revision.number, number);
  return db.transaction(
    async (tx) => {
      const [row] = await tx
        .select({ revision: revisionFields, tail: revision.bytes, partIds: revision.partIds })
        .from(revision)
        .where(and(matchCompany(revision, key), condition));
      if (!row) return undefined;
      const { tail, partIds } = row;
      const partRows = await tx
        .select()
        .from(part)
        .where(and(matchCompany(part, key), matchPartIds(partIds)));
      const parts = new Map(partRows.map(({ partId, bytes }) => [partId, bytes]));
      return { revision: row.revision, save: { partIds, parts, tail } };
    },
    // One snapshot, so that thinning cannot delete parts between the two queries.
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

export function matchPartIds(partIds: string[]): SQL {
  return sql`${part.partId} = any(string_to_array(${partIds.join()}, ','))`;
}

export async function deleteCompany(db: Db, key: CompanyKey): Promise<void> {
  await db.delete(company).where(matchCompany(company, key));
}
