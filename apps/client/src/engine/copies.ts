import { DAY_MS } from '@deadhead/sim';
import { deleteUnreferencedPages, readStoredSave, toCopyBody } from './page-store.ts';
import type { Copy, StoredSave, Tables } from './schema.ts';

const RECENT_COPY_COUNT = 4;
const DAILY_COPY_COUNT = 6;
const LABELLED_COPY_COUNT = 5;
const RESTORE_COPY_RETENTION_MS = 30 * DAY_MS;

/** The newest few, and the last of each of the latest days of play. */
function selectAutomaticCopies(newestFirst: Copy[]): Copy[] {
  const getDay = ({ keptAtMs }: Copy): number => Math.floor(keptAtMs / DAY_MS);
  const daily = newestFirst.filter(
    (copy) => copy === newestFirst.find((other) => getDay(other) === getDay(copy)),
  );
  return [...newestFirst.slice(0, RECENT_COPY_COUNT), ...daily.slice(0, DAILY_COPY_COUNT)];
}

/** Per company, the newest few and the most played, which no series of imports can evict. */
function selectLabelledCopies(newestFirst: Copy[]): Copy[] {
  const getDecisionCount = ({ summary }: Copy): number => summary?.decisions ?? 0;
  return [...new Set(newestFirst.map(({ companyId }) => companyId))].flatMap((companyId) => {
    const copies = newestFirst.filter((copy) => copy.companyId === companyId);
    return [
      ...copies.slice(0, LABELLED_COPY_COUNT),
      ...copies.toSorted((a, b) => getDecisionCount(b) - getDecisionCount(a)).slice(0, 1),
    ];
  });
}

/** Newest first. */
export async function listCopies({ copies }: Tables): Promise<Copy[]> {
  return (await copies.toArray()).reverse();
}

/** Also deletes the pages that only these copies referred to. */
export async function deleteCopies(tables: Tables, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const [head, bodies] = await Promise.all([
    readStoredSave(tables),
    tables.copyBodies.bulkGet(ids),
    tables.copies.bulkDelete(ids),
    tables.copyBodies.bulkDelete(ids),
  ]);
  const candidates = bodies.flatMap((body) => body?.pages ?? []);
  await deleteUnreferencedPages(tables, candidates, head?.pages ?? []);
}

/** The pages of `save` must be stored already, or by the same transaction. */
export async function addCopy(
  tables: Tables,
  label: Omit<Copy, 'id' | 'keptAtMs'>,
  save: StoredSave,
): Promise<void> {
  const id = await tables.copies.add({ ...label, keptAtMs: Date.now() });
  await tables.copyBodies.add(toCopyBody(save), id);
}

/**
 * Applies the retention policy. Copies made before a restore have their own quota, so they evict no
 * others. Call it after storing the head, whose pages it must not delete.
 */
export async function pruneCopies(tables: Tables): Promise<void> {
  const copies = await listCopies(tables);
  const restoreCopies = copies.filter(({ reason }) => reason === 'restore');
  const retained = new Set([
    ...selectAutomaticCopies(copies.filter(({ reason }) => reason === 'automatic')),
    ...selectLabelledCopies(
      copies.filter(({ reason }) => reason !== 'automatic' && reason !== 'restore'),
    ),
    ...selectLabelledCopies(restoreCopies),
    ...restoreCopies.filter(({ keptAtMs }) => Date.now() - keptAtMs < RESTORE_COPY_RETENTION_MS),
  ]);
  await deleteCopies(
    tables,
    copies.filter((copy) => !retained.has(copy)).map(({ id }) => id),
  );
}
