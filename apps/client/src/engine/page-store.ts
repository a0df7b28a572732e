// These functions run inside `database.read` or `database.write`. A commit deletes the page that it
// supersedes, so read a save's page refs and its pages in the same transaction.
import { toPageRef, type Page, type PageRef } from './pages.ts';
import { CURRENT } from './schema.ts';
import type { CopyBody, PackedSave, StoredSave, Tables } from './schema.ts';

export function toStoredSave({ version, stateJson, pages }: StoredSave): StoredSave {
  return { version, stateJson, pages: pages.map(toPageRef) };
}

export function toCopyBody(save: StoredSave): CopyBody {
  return { ...toStoredSave(save), pageIds: save.pages.map(({ id }) => id) };
}

/** Reads the copy with `copyId` or, without one, the head. */
export function readStoredSave(tables: Tables, copyId?: number): Promise<StoredSave | undefined> {
  return copyId === undefined ? tables.head.get(CURRENT) : tables.copyBodies.get(copyId);
}

/** Omits missing pages. Hashes are not checked: see `filterIntactPages`. */
export async function readPages(tables: Tables, refs: readonly PageRef[]): Promise<Page[]> {
  const rows = await tables.logbookPages.bulkGet(refs.map(({ id }) => id));
  return refs.flatMap((ref, index) => {
    const text = rows[index]?.text;
    return typeof text === 'string' ? { ...ref, text } : [];
  });
}

/** `readStoredSave` and `readPages` together. */
export async function readPackedSave(
  tables: Tables,
  copyId?: number,
): Promise<PackedSave | undefined> {
  const save = await readStoredSave(tables, copyId);
  return save && { ...toStoredSave(save), pages: await readPages(tables, save.pages) };
}

/** The same transaction must store a save that refers to `pages`. Overwrites damaged rows. */
export async function putPages(tables: Tables, pages: readonly Page[]): Promise<void> {
  // `bulkPut` would wrap a QuotaExceededError in a BulkError.
  await Promise.all(pages.map(({ id, text }) => tables.logbookPages.put({ id, text })));
}

/** Deletes each of `candidates` that is neither in `headPages` nor referenced by a copy. */
export async function deleteUnreferencedPages(
  tables: Tables,
  candidates: readonly PageRef[],
  headPages: readonly PageRef[],
): Promise<void> {
  const ids = new Set(candidates.map(({ id }) => id));
  for (const { id } of headPages) ids.delete(id);
  await Promise.all(
    [...ids].map(async (id) => {
      const referenceCount = await tables.copyBodies.where('pageIds').equals(id).count();
      if (referenceCount === 0) await tables.logbookPages.delete(id);
    }),
  );
}
