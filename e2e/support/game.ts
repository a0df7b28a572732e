import { readFile } from 'node:fs/promises';
import { expect, type BrowserContext, type Page } from '@playwright/test';
import { START_MS } from '../../apps/client/test/company.ts';
import type { Save } from '../../packages/sim/src/index.ts';

export {
  grantCredits,
  makeSave,
  executeOrThrow,
  rules,
  START_MS,
} from '../../apps/client/test/company.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

const clocked = new WeakSet<BrowserContext>();

/** Sets the device's clock, for open pages and later ones. It keeps ticking; no timer fires early. */
export async function setTime(context: BrowserContext, atMs: number) {
  if (clocked.has(context)) return context.clock.setSystemTime(atMs);
  clocked.add(context);
  await context.clock.install({ time: atMs });
}

export function getDeviceTime(page: Page) {
  return page.evaluate(() => Date.now());
}

/** Jumps ahead with the page open, as if the phone had slept. Due timers fire once. */
export function advanceTime(page: Page, ms: number) {
  return page.clock.fastForward(ms);
}

/** Closes the page, and opens a new one `ms` later. */
export async function returnAfter(page: Page, ms: number, hash = '/') {
  const context = page.context();
  const leftMs = await getDeviceTime(page);
  await page.close();
  await setTime(context, leftMs + ms);
  const next = await context.newPage();
  await next.goto(`./#${hash}`);
  await expectPlaying(next);
  return next;
}

export function expectPlaying(page: Page) {
  return expect(page.locator('nav[aria-label="Main"]')).toBeVisible();
}

async function openFirstRun(page: Page, atMs: number) {
  if (!clocked.has(page.context())) await setTime(page.context(), atMs);
  await page.goto('./');
}

/** The orrery is in the late chunk, which a company in the tutorial does not wait for. */
function expectLateChunk(page: Page) {
  return expect(page.locator('main [role=group] > svg + div')).toBeAttached();
}

/** Founds a company from the first screen, at `START_MS` unless the time has been set. */
export async function startCompany(page: Page, name?: string) {
  await submitFirstRun(page, name);
  await expectLateChunk(page);
}

/** Like `startCompany`, but it does not wait for the late chunk. */
export async function submitFirstRun(page: Page, name = 'Halcyon Freight') {
  await openFirstRun(page, START_MS);
  await page.getByLabel('Company name').fill(name);
  await page.getByRole('button', { name: 'Start flying' }).click();
  await expectPlaying(page);
}

/** Passes a save, a file's bytes or a path to the screen's import button. */
export function chooseFile(page: Page, save: Save | Buffer | string, name = 'save.json') {
  const input = page.locator('input[type=file]');
  if (typeof save === 'string') return input.setInputFiles(save);
  const buffer = Buffer.isBuffer(save) ? save : Buffer.from(JSON.stringify(save));
  return input.setInputFiles({ name, mimeType: 'application/json', buffer });
}

/** Imports from the first screen, at the save's own time unless the time has been set. */
export async function importSave(page: Page, saveOrPath: Save | string) {
  const { state } =
    typeof saveOrPath === 'string'
      ? (JSON.parse(await readFile(saveOrPath, 'utf8')) as Save)
      : saveOrPath;
  await openFirstRun(page, state.nowMs - state.clockOffsetMs);
  await chooseFile(page, saveOrPath);
  await expectPlaying(page);
  await expectLateChunk(page);
}

/** Faster than `readStoredSave`, for polling. */
export async function readStoredState(page: Page): Promise<Save['state']> {
  const [[head] = []] = await readTables(page, 'head');
  return JSON.parse(head?.stateJson as string);
}

/** Reads the save directly from IndexedDB. */
export async function readStoredSave(page: Page): Promise<Pick<Save, 'state' | 'logbook'>> {
  const [[head] = [], pages = []] = await readTables(page, 'head', 'logbookPages');
  const textById = new Map(pages.map(({ id, text }) => [id, text]));
  const refs = head?.pages as { id: string }[];
  const logbook = `[${refs.map(({ id }) => textById.get(id)).join(',')}]`;
  return { state: JSON.parse(head?.stateJson as string), logbook: JSON.parse(logbook) };
}

export function readTables(page: Page, ...names: string[]) {
  return page.evaluate(async (names) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await result(indexedDB.open('deadhead'));
    const transaction = database.transaction(names);
    const tables = names.map((name) => result(transaction.objectStore(name).getAll()));
    database.close();
    return Promise.all(tables) as Promise<Record<string, unknown>[][]>;
  }, names);
}
