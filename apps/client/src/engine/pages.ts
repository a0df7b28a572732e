import type { Entry } from '@deadhead/sim';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { runInSlices } from '../utilities/time-slicing.ts';

export const PAGE_ENTRY_COUNT = 200;

/** Identifies a logbook page. Its entries all have a `seq` in [`firstSeq`, `nextSeq`). */
export interface PageRef {
  /** `hashPageText` of the page's text. */
  id: string;
  firstSeq: number;
  nextSeq: number;
}

/**
 * Immutable. Page boundaries are multiples of `PAGE_ENTRY_COUNT` and keys are sorted, so equal
 * entries give equal pages on every device.
 */
export interface Page extends PageRef {
  /** A JSON array of entries without its brackets, so that pages concatenate without parsing. */
  text: string;
}

/** The SHA-256 of the UTF-8 bytes of `text`, in lowercase hexadecimal. */
export function hashPageText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function getPageIndex(seq: number): number {
  return Math.floor(seq / PAGE_ENTRY_COUNT);
}

export function toPageRef({ id, firstSeq, nextSeq }: PageRef): PageRef {
  return { id, firstSeq, nextSeq };
}

/** A new entry and a validated one differ in key order. */
function sortKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort())
    sorted[key] = sortKeys((value as Record<string, unknown>)[key]);
  return sorted;
}

/**
 * Returns the page of `entries`, which share a page index, or undefined if there are none.
 * If `previous` has the same index, the result starts with its entries and supersedes it.
 */
export function createPage(entries: readonly Entry[], previous?: Page): Page | undefined {
  const [first] = entries;
  if (!first) return undefined;
  const isExtension = previous && getPageIndex(previous.firstSeq) === getPageIndex(first.seq);
  const newText = JSON.stringify(entries.map(sortKeys)).slice(1, -1);
  const text = isExtension ? `${previous.text},${newText}` : newText;
  const firstSeq = isExtension ? previous.firstSeq : first.seq;
  return { id: hashPageText(text), firstSeq, nextSeq: (entries.at(-1) ?? first).seq + 1, text };
}

/** Splits `entries`, which may have gaps, into pages. The first may supersede `lastPage`. */
export async function toPages(entries: readonly Entry[], lastPage?: Page): Promise<Page[]> {
  const pages: Page[] = [];
  let start = 0;
  await runInSlices(() => {
    const pageIndex = getPageIndex(entries[start]?.seq ?? 0);
    const pageEntries = entries
      .slice(start, start + PAGE_ENTRY_COUNT)
      .filter(({ seq }) => getPageIndex(seq) === pageIndex);
    const page = createPage(pageEntries, lastPage);
    if (page) pages.push(page);
    start += pageEntries.length;
    return start < entries.length;
  });
  return pages;
}

/** Returns no entries if `text` is not valid JSON. The entries are not validated. */
export function parsePageText(text: string): Entry[] {
  try {
    return JSON.parse(`[${text}]`) as Entry[];
  } catch {
    return [];
  }
}

/** Omits each page whose text does not match its id. Do not await this inside a transaction. */
export async function filterIntactPages(pages: readonly Page[]): Promise<Page[]> {
  const intactPages: Page[] = [];
  let index = 0;
  await runInSlices(() => {
    const page = pages[index++];
    if (page && hashPageText(page.text) === page.id) intactPages.push(page);
    return index < pages.length;
  });
  return intactPages;
}

/** The entries of `pages`, unvalidated. A page that is not valid JSON leaves a gap. */
export async function fromPages(pages: readonly Page[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  let index = 0;
  await runInSlices(() => {
    for (const entry of parsePageText(pages[index++]?.text ?? '')) entries.push(entry);
    return index < pages.length;
  });
  return entries;
}
