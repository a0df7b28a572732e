// Reads IndexedDB without Dexie or the rules, so it works before the game chunk loads, or if it
// fails to.
import type { Save } from '@deadhead/sim';
import type { Head, PageRow, StoredSave } from './schema.ts';

export const DATABASE_NAME = 'deadhead';

const FORMAT: Save['format'] = 'deadhead-save';
const TIMEOUT_MS = 3000;

/** Runs the same request on each of the tables that exists. It never creates the database. */
function readTables<Result>(
  names: string[],
  createRequest: (table: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result[]> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE_NAME);
    request.onupgradeneeded = () => {
      resolve([]);
      request.transaction?.abort();
    };
    request.onerror = reject;
    request.onsuccess = () => {
      const database = request.result;
      const existingNames = names.filter((name) => database.objectStoreNames.contains(name));
      if (existingNames.length > 0) {
        const transaction = database.transaction(existingNames);
        const requests = existingNames.map((name) => createRequest(transaction.objectStore(name)));
        transaction.oncomplete = () => resolve(requests.map(({ result }) => result));
        transaction.onabort = reject;
      } else reject(new Error('The database has other tables'));
      database.close();
    };
  });
}

/**
 * Resolves to false on an error or after `TIMEOUT_MS`, so that the engine loads and reports the
 * cause.
 */
export function isNewDevice(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, TIMEOUT_MS, false);
    readTables(['head', 'copies'], (table) => table.count()).then(
      (counts) => resolve(counts.every((count) => count === 0)),
      () => resolve(false),
    );
  });
}

/** Builds an exported file from stored text, without parsing it. */
export function formatSaveText(
  { version, stateJson }: Omit<StoredSave, 'pages'>,
  pages: readonly Pick<PageRow, 'text'>[],
  records: readonly unknown[] = [],
): string {
  const scenarios = records.length > 0 ? `,"scenarios":${JSON.stringify(records)}` : '';
  const logbook = pages.map(({ text }) => text).join(',');
  return `{"format":"${FORMAT}","version":${version},"state":${stateJson},"logbook":[${logbook}]${scenarios}}`;
}

function isParsablePage({ text }: Pick<PageRow, 'text'>): boolean {
  try {
    return (JSON.parse(`[${text}]`) as unknown[]).length > 0;
  } catch {
    return false;
  }
}

/** The stored company, however damaged. It omits only pages that would make the file unparsable. */
export async function readRawText(): Promise<string | undefined> {
  // A database that has not been upgraded has `pages` in place of `logbookPages`.
  const names = ['head', 'logbookPages', 'pages'];
  const tables = await readTables(names, (table) => table.getAll()).catch(() => []);
  const [[head] = [], rows = []] = tables as [Head[]?, (PageRow & { json: string })[]?];
  if (!head) return undefined;
  const pages = Array.isArray(head.pages)
    ? head.pages.flatMap(({ id }) => rows.find((row) => row.id === id) ?? [])
    : rows.map(({ json }) => ({ text: json }));
  const [values = []] = await readTables<unknown[]>(['values'], (table) => table.getAll()).catch(
    () => [],
  );
  const records = values.filter((value) => 'scenarioId' in Object(value));
  return formatSaveText(head, pages.filter(isParsablePage), records);
}
