import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { replaySave } from '../../apps/client/test/working-save.ts';
import type { Save } from '../../packages/sim/src/index.ts';
import { rules, readStoredSave, readStoredState } from './game.ts';

export { editSave, createWorkingSave } from '../../apps/client/test/working-save.ts';

export const getButton = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

export const getAwayReport = (page: Page) =>
  page.getByRole('dialog', { name: 'While you were away' });

/** Playwright's pages always report themselves visible, so the state is stubbed. */
export function setHidden(page: Page, value: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

/**
 * Asserts that the stored state has reached `minTimeMs`, and equals `save` advanced to its time.
 */
export async function expectReplayOf(page: Page, save: Save, minTimeMs: number) {
  const storedMs = async () => (await readStoredState(page)).nowMs;
  await expect.poll(storedMs).toBeGreaterThanOrEqual(minTimeMs);
  const { state, logbook } = await readStoredSave(page);
  const expected = replaySave(save, state.nowMs);
  expect(state).toEqual({ ...expected.state, clockOffsetMs: state.clockOffsetMs });
  // Many times quicker than toEqual on a full logbook.
  assert.deepEqual(logbook.slice(-rules.tuning.company.logbookEntries), expected.logbook);
  return state;
}

/** Edits the stored company directly in IndexedDB, from another page of the same origin. */
export async function editStoredHead(page: Page, changes: { version?: number; stateJson: string }) {
  // It names an icon, or the browser would ask for a favicon.ico and log the 404.
  const body = '<link rel="icon" href="icon.svg">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('blank');
  await page.evaluate(
    (changes) =>
      new Promise((resolve) => {
        const request = indexedDB.open('deadhead');
        request.onsuccess = () => {
          const transaction = request.result.transaction('head', 'readwrite');
          const table = transaction.objectStore('head');
          const head = table.get('current');
          head.onsuccess = () => table.put({ ...head.result, ...changes }, 'current');
          transaction.oncomplete = () => resolve(request.result.close());
        };
      }),
    changes,
  );
  await page.goto('./');
}

export async function renameCompany(page: Page, name: string) {
  await page.evaluate(() => (location.hash = '#/settings?rename=1'));
  await page.getByRole('dialog').getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

export function expectStoredName(page: Page, name: string) {
  return expect.poll(async () => (await readStoredState(page)).name).toBe(name);
}

/** Clicks a button, and returns the downloaded file. */
export async function downloadFrom(page: Page, name: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    getButton(page, name).click(),
  ]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

/** Collects the page's uncaught errors. */
export function watchErrors(page: Page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  return errors;
}
