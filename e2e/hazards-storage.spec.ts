import { globSync, readFileSync } from 'node:fs';
import { type Save, SAVE_VERSION } from '../packages/sim/src/index.ts';
import {
  getButton,
  createWorkingSave,
  downloadFrom,
  expectStoredName,
  renameCompany,
  editStoredHead,
  watchErrors,
} from './support/device.ts';
import {
  chooseFile,
  expectPlaying,
  importSave,
  makeSave,
  HOUR_MS,
  advanceTime,
  readTables,
  startCompany,
  readStoredSave,
} from './support/game.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { expect, test } from './support/test.ts';

const OTHER_TAB = 'Deadhead is open in another tab';

test('one tab plays, and Play here moves the game', async ({ page, context }) => {
  await startCompany(page);
  const second = await context.newPage();
  await second.goto('./');
  await getButton(second, 'Play here').click();
  await expect(page.getByText(OTHER_TAB)).toBeVisible();
  await checkAccessibility(page, 'a game open elsewhere');
  await renameCompany(second, 'Second Tab');
  await expectStoredName(second, 'Second Tab');
  await second.reload();
  await expectPlaying(second);
  await getButton(page, 'Play here').click();
  await expect(page.getByText('Second Tab')).toBeVisible();
});

test('over plain HTTP it plays and saves, and a stale tab cannot write', async ({
  page,
  context,
  baseURL,
}) => {
  // A name other than localhost makes the context insecure. The test's own server answers for it.
  const origin = 'http://deadhead.test/';
  await context.route(`${origin}**`, async (route) => {
    const url = route.request().url().replace(origin, baseURL!);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  const errors = watchErrors(page);
  await page.goto(origin);
  const features = () => [
    'serviceWorker' in navigator,
    'locks' in navigator,
    'randomUUID' in crypto,
  ];
  expect(await page.evaluate(features)).toEqual([false, false, false]);
  await getButton(page, 'Start flying').click();
  await expectPlaying(page);

  const second = await context.newPage();
  await second.goto(origin);
  await renameCompany(second, 'Newer');
  await expectStoredName(second, 'Newer');
  await renameCompany(page, 'Stale');
  await expect(page.getByText(OTHER_TAB)).toBeVisible();
  await expectStoredName(page, 'Newer');
  await second.goto(`${origin}#/settings/saves`);
  expect((await downloadFrom(second, 'Export save')).text).toContain('"Newer"');
  expect(errors).toEqual([]);
});

test('every released version opens; a newer one, or a failed migration, is left alone', async ({
  page,
}) => {
  await startCompany(page);
  const fixtures = globSync('packages/sim/test/fixtures/save-v*.json');
  expect(fixtures).toHaveLength(SAVE_VERSION);
  for (const path of fixtures) {
    const { version, state } = JSON.parse(readFileSync(path, 'utf8')) as Save;
    await editStoredHead(page, { version, stateJson: JSON.stringify(state) });
    await expectPlaying(page);
    expect((await readStoredSave(page)).state.companyId).toBe(state.companyId);
  }

  for (const [version, words] of [
    [SAVE_VERSION + 1, 'from a newer Deadhead'],
    [1, 'cannot be upgraded'],
  ] as const) {
    const stored = { version, stateJson: '{"pilots":7}' };
    await editStoredHead(page, stored);
    await expect(page.getByRole('alert')).toContainText(words);
    await advanceTime(page, 2 * HOUR_MS);
    expect((await readTables(page, 'head'))[0]).toMatchObject([stored]);
  }
});

test('a damaged save stays exportable, and the last good copy is offered', async ({ page }) => {
  await startCompany(page, 'Tin Comet');
  await editStoredHead(page, { stateJson: '{"name":"Tin Co' });
  await expect(page.getByRole('alert')).toContainText('damaged');
  await advanceTime(page, 2 * HOUR_MS);
  expect((await downloadFrom(page, 'Export the stored save')).text).toContain('{"name":"Tin Co,');
  await expect(page.getByRole('group', { name: 'Last good copy' })).toContainText('Tin Comet');
  await checkAccessibility(page, 'recovery from a damaged save');
  await getButton(page, 'Restore this copy').click();
  await expectPlaying(page);
  await expectStoredName(page, 'Tin Comet');
});

test('with storage full, nothing claims success and the company can be exported', async ({
  page,
}) => {
  await startCompany(page, 'Tin Comet');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (sessionStorage.full) throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, args);
    };
    sessionStorage.full = true;
  });
  await renameCompany(page, 'Unsaved');
  await expect(page.getByText('so it did not happen')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('alert')).toContainText('out of storage space');
  await checkAccessibility(page, 'the unsaved banner');
  expect(JSON.parse((await downloadFrom(page, 'Export')).text).state.name).toBe('Tin Comet');
  await page.evaluate(() => sessionStorage.clear());
  await getButton(page, 'Try again').click();
  await expect(page.getByText('The game cannot save')).toBeHidden();
  await expectStoredName(page, 'Tin Comet');
});

test('storage that the browser closes and erases in mid-play is written again', async ({
  page,
  context,
  baseURL,
}) => {
  const save = createWorkingSave();
  await importSave(page, save);
  const browser = await context.newCDPSession(page);
  const origin = new URL(baseURL!).origin;
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await renameCompany(page, 'Survivor');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(page.getByText('Survivor')).toBeVisible();
  const { logbook } = await readStoredSave(page);
  expect(logbook.slice(0, save.logbook.length)).toEqual(save.logbook);
});

test('a stall at the lock request does not make a lone tab drop an import', async ({ page }) => {
  await page.addInitScript(() => {
    const { request } = LockManager.prototype;
    LockManager.prototype.request = function (...args) {
      const result = request.apply(this, args);
      for (const endMs = performance.now() + 800; performance.now() < endMs;);
      return result;
    };
  });
  await page.goto('./');
  await chooseFile(page, makeSave(undefined, 'Stalled Lines'));
  await expectPlaying(page);
  await expectStoredName(page, 'Stalled Lines');
});

test('a player with progress and no persistent storage is led to keep it safe', async ({
  page,
}) => {
  await importSave(page, createWorkingSave());
  const offer = page.getByRole('group', { name: 'Keep your company safe' });
  await offer.scrollIntoViewIfNeeded();
  await checkAccessibility(page, 'the offer to protect a save');
  expect((await downloadFrom(page, 'Export save')).text).toContain('deadhead-save');
  await expect(offer).toBeHidden();
});

test('a returning player never sees the first screen', async ({ page }) => {
  await page.goto('./');
  await expect(getButton(page, 'Import a save')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
  await startCompany(page);

  await page.addInitScript(() => {
    localStorage.clear();
    new MutationObserver(() => {
      // The body's text would include the inline script, which has the same words.
      if (document.getElementById('root')?.textContent.includes('Start flying'))
        sessionStorage.flashed = true;
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expectPlaying(page);
  expect(await page.evaluate(() => sessionStorage.flashed)).toBeUndefined();
});
