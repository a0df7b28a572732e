import { isValidEntry } from '@deadhead/sim';
import type { Transaction } from 'dexie';
import { parseStateFields } from './packing.ts';
import { putPages, toCopyBody } from './page-store.ts';
import { createPage, getPageIndex, parsePageText, toPageRef, type Page } from './pages.ts';
import { CURRENT, type Copy, type Head, type PageRow, type Tables } from './schema.ts';

// The rows of schema version 1. The head's logbook was the whole `pages` table, a labelled copy
// embedded its pages, and an automatic copy borrowed the head's while their lineages matched.

interface PageV1 {
  index: number;
  json: string;
}

interface BodyV1 {
  version: number;
  stateJson: string;
  pages: PageV1[];
}

type HeadV1 = Omit<Head, 'pages' | 'copiedAtMs'> & { lineage: string };
type CopyV1 = Copy & { lineage?: string };

/**
 * The copy that was made when `lineage` was replaced, which holds its logbook. If a copy between
 * the two has been deleted, the match is uncertain, and the result is undefined.
 */
function findFinalCopy(copies: readonly CopyV1[], lineage: string): CopyV1 | undefined {
  const lastIndex = copies.findLastIndex((copy) => copy.lineage === lineage);
  const finalIndex = copies.findIndex((copy, index) => index > lastIndex && copy.branch);
  const [last, final] = [copies[lastIndex], copies[finalIndex]];
  const isAdjacent = last && final && final.id - last.id === finalIndex - lastIndex;
  return isAdjacent && final.companyId === last.companyId ? final : undefined;
}

/** Upgrades schema version 1 to 2. If it throws, IndexedDB leaves version 1 unchanged. */
export async function upgradeToSharedPages(transaction: Transaction): Promise<void> {
  const tables = { logbookPages: transaction.table<PageRow, string>('logbookPages') } as Tables;
  const bodies = transaction.table('copyBodies');
  const oldHead = (await transaction.table('head').get(CURRENT)) as HeadV1 | undefined;
  const headPages = (await transaction.table('pages').toArray()) as PageV1[];
  const copies = (await transaction.table('copies').toArray()) as CopyV1[];
  /** Keyed by the version 1 text. Most pages occur in several saves. */
  const convertedPages = new Map<string, Page | undefined>();

  /** Drops invalid entries. */
  async function convertPages(oldPages: readonly PageV1[]): Promise<Page[]> {
    const pages: Page[] = [];
    for (const { index, json } of oldPages) {
      if (!convertedPages.has(json)) {
        const entries = parsePageText(json).filter(
          (entry) => isValidEntry(entry) && getPageIndex(entry.seq) === index,
        );
        const page = createPage(entries);
        convertedPages.set(json, page);
        // Awaiting each request lets the browser paint between pages.
        if (page) await putPages(tables, [page]);
      }
      const page = convertedPages.get(json);
      if (page) pages.push(page);
    }
    return pages;
  }

  /** The prefix of `pages` that the save with `stateJson` had written. */
  async function truncatePages(pages: readonly Page[], stateJson: string): Promise<Page[]> {
    const { nextEntrySeq = 0 } = parseStateFields(stateJson);
    const prefix = pages.filter(({ nextSeq }) => nextSeq <= nextEntrySeq);
    const entries = parsePageText(pages[prefix.length]?.text ?? '');
    const lastPage = createPage(entries.filter(({ seq }) => seq < nextEntrySeq));
    if (!lastPage) return prefix;
    await putPages(tables, [lastPage]);
    return [...prefix, lastPage];
  }

  const pagesByLineage = new Map<string, Page[]>();
  const pagesByCopyId = new Map<number | undefined, Page[]>();
  if (oldHead) {
    const { lineage, ...head } = oldHead;
    const pages = await convertPages(headPages);
    pagesByLineage.set(lineage, pages);
    const copiedAtMs = copies.findLast((copy) => copy.lineage === lineage)?.keptAtMs ?? 0;
    const newHead: Head = { ...head, pages: pages.map(toPageRef), copiedAtMs };
    await transaction.table('head').put(newHead, CURRENT);
  }

  // Newest first, so that a labelled copy is converted before the copies that borrow from it.
  for (const { lineage, ...copy } of copies.toReversed()) {
    await transaction.table('copies').put(copy);
    const body = (await bodies.get(copy.id)) as BodyV1 | undefined;
    if (!body) continue;
    const pages = lineage
      ? await truncatePages(
          pagesByLineage.get(lineage) ??
            pagesByCopyId.get(findFinalCopy(copies, lineage)?.id) ??
            [],
          body.stateJson,
        )
      : await convertPages(body.pages);
    pagesByCopyId.set(copy.id, pages);
    await bodies.put(toCopyBody({ ...body, pages }), copy.id);
  }
}
