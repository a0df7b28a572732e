// Converts between a stored save and the gzip parts of a revision. The file is laid out as
//   opening part | one part for each logbook page but the last | tail: the last page and the state
// so that a move changes only the tail. For a large state, `splitTail` divides that tail into
// further parts, which are identified by their hashes.
import type { PartedSave } from '@deadhead/protocol';
import { parseSave, SAVE_FORMAT } from '@deadhead/sim';
import type { Rules, Save } from '@deadhead/sim';
import type { Database } from '../engine/database.ts';
import { readPages } from '../engine/page-store.ts';
import { filterIntactPages, hashPageText, type Page, type PageRef } from '../engine/pages.ts';
import type { StoredSave, Tables } from '../engine/schema.ts';
import { runInSlices, yieldToBrowser } from '../utilities/time-slicing.ts';
import { BackupError } from './api.ts';
import { splitTail } from './tail-sections.ts';

const OPENING_ID = 'opening';
const OPENING_TEXT = `{"format":"${SAVE_FORMAT}","logbook":[`;
/** 80 bits of the page's hash. Every upload lists about 100 ids. */
const PART_ID_LENGTH = 20;
/** Starts the id of a section of the tail. Unlike a page, a section cannot be left out. */
const SECTION_ID_PREFIX = '_';

/** A commit deletes the last page when it extends it, so that page is read with the save. */
export interface SaveSnapshot {
  save: StoredSave;
  lastPages: Page[];
}

/** Call it in the transaction that read `save`. */
export async function readSnapshot(tables: Tables, save: StoredSave): Promise<SaveSnapshot> {
  return { save, lastPages: await readPages(tables, save.pages.slice(-1)) };
}

function getPartId({ id }: PageRef): string {
  return id.slice(0, PART_ID_LENGTH);
}

async function transformBytes(
  bytes: Uint8Array,
  transform: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  // Browsers run the transform on the main thread, so each part gets a task of its own.
  await yieldToBrowser();
  const source = new Response(bytes as Uint8Array<ArrayBuffer>).body?.pipeThrough(transform);
  return new Uint8Array(await new Response(source).arrayBuffer());
}

export function compressText(text: string): Promise<Uint8Array> {
  return transformBytes(new TextEncoder().encode(text), new CompressionStream('gzip'));
}

/** Returns undefined if `bytes` is missing, truncated or fails its checksum. */
export async function decompressText(bytes?: Uint8Array): Promise<string | undefined> {
  if (!bytes) return undefined;
  return transformBytes(bytes, new DecompressionStream('gzip')).then(
    (text) => new TextDecoder().decode(text),
    () => undefined,
  );
}

/**
 * Includes each part that is not in `storedPartIds`, from `cache` if it is there. A damaged page is
 * omitted.
 */
export async function compressSave(
  database: Database,
  { save, lastPages }: SaveSnapshot,
  storedPartIds: readonly string[] = [],
  cache: ReadonlyMap<string, Uint8Array> = new Map(),
): Promise<PartedSave> {
  const readIntactPages = async (refs: PageRef[]): Promise<Page[]> =>
    refs.length > 0
      ? filterIntactPages(await database.read((tables) => readPages(tables, refs)))
      : [];

  // A part ends with a comma, so the tail needs a page: the last one that is intact.
  const refs = save.pages.slice(0, -1);
  let [tailPage] = await filterIntactPages(lastPages);
  while (!tailPage && refs.length > 0) [tailPage] = await readIntactPages(refs.splice(-1));

  const isStored = (id: string): boolean => storedPartIds.includes(id);
  const newPages = await readIntactPages(
    refs.filter((ref) => !isStored(getPartId(ref)) && !cache.has(getPartId(ref))),
  );
  const textById = new Map(newPages.map((page) => [getPartId(page), `${page.text},`]));
  textById.set(OPENING_ID, OPENING_TEXT);
  const ids = [OPENING_ID, ...refs.map(getPartId)];
  const sections = splitTail(tailPage?.text ?? '', save.version, save.stateJson);
  const tailText = sections.pop() ?? '';
  await runInSlices(() => {
    const text = sections.shift();
    if (text === undefined) return false;
    const id = SECTION_ID_PREFIX + hashPageText(text).slice(0, PART_ID_LENGTH);
    ids.push(id);
    textById.set(id, text);
    return true;
  });
  const parts = new Map<string, Uint8Array>();
  for (const id of ids.filter((id) => !isStored(id))) {
    const text = textById.get(id);
    const bytes = cache.get(id) ?? (text && (await compressText(text)));
    if (bytes) parts.set(id, bytes);
  }
  const partIds = ids.filter((id) => isStored(id) || parts.has(id));
  return { partIds, parts, tail: await compressText(tailText) };
}

/** Rejects unless `parted` is a valid save of `companyId`. A damaged page leaves a gap. */
export async function decompressSave(
  rules: Rules,
  companyId: string,
  { partIds, parts, tail }: PartedSave,
): Promise<Save> {
  let text = '';
  for (const id of partIds) {
    const partText = id === OPENING_ID ? OPENING_TEXT : await decompressText(parts.get(id));
    if (partText === undefined && id.startsWith(SECTION_ID_PREFIX))
      throw new BackupError('DAMAGED');
    text += partText ?? '';
  }
  const opened = parseSave(rules, text + ((await decompressText(tail)) ?? ''));
  if (opened.ok && opened.save.state.companyId === companyId) return opened.save;
  throw new BackupError(!opened.ok && opened.problem.code === 'newer' ? 'NEWER' : 'DAMAGED');
}
