import { truncateSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { savesText } from '../packages/content/src/index.ts';
import {
  getButton,
  downloadFrom,
  expectReplayOf,
  expectStoredName,
  createWorkingSave,
} from './support/device.ts';
import {
  chooseFile,
  expectPlaying,
  importSave,
  makeSave,
  readTables,
  startCompany,
  readStoredSave,
} from './support/game.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { expect, test } from './support/test.ts';

const save = createWorkingSave();

async function openSaves(page: Page) {
  await page.goto('./#/settings/saves');
  await expect(getButton(page, 'Export save')).toBeVisible();
}

async function confirmImport(page: Page) {
  await getButton(page, 'Play the imported save').click();
  await expect(page).toHaveURL(/#\/$/);
  await expectPlaying(page);
}

test('an export imports unchanged after editors and mail clients have altered its encoding', async ({
  page,
}) => {
  await importSave(page, save);
  await openSaves(page);
  const exported = JSON.parse((await downloadFrom(page, 'Export save')).text) as typeof save;
  expect(exported.logbook.slice(0, save.logbook.length)).toEqual(save.logbook);

  const reversed = (_: string, value: object) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const mangled = `\ufeff${JSON.stringify(exported, reversed, '\t').replaceAll('\n', '\r\n')}\r\n`;
  await getButton(page, 'Start a new company').click();
  await getButton(page, 'Start flying').click();
  await expect(page).toHaveURL(/#\/$/);
  await openSaves(page);
  await chooseFile(page, Buffer.from(mangled), 'Copy of save (1).txt');
  await confirmImport(page);
  await expectReplayOf(page, exported, exported.state.nowMs);
});

test('an invalid file is rejected with its cause, and the company is unchanged', async ({
  page,
}) => {
  await startCompany(page);
  await openSaves(page);
  const before = await readTables(page, 'copies');
  const text = JSON.stringify(save);
  for (const [bytes, cause] of [
    [text.slice(0, text.indexOf('"ships"')), 'cut short'],
    ['name,credits\r\nRosa,12', 'not a Deadhead save'],
    ['', 'empty'],
    [text.replace('"credits":', '"credits":1'), 'damaged'],
    [JSON.stringify({ ...save, state: { ...save.state, nextTripId: 1e15 } }), 'too large'],
  ] as const) {
    await chooseFile(page, Buffer.from(bytes));
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  const hugePath = test.info().outputPath('huge.json');
  writeFileSync(hugePath, '');
  truncateSync(hugePath, 50_000_001);
  await chooseFile(page, hugePath);
  await expect(page.getByRole('alert')).toContainText('over 50 MB');
  await checkAccessibility(page, 'a refused file');
  expect(await readTables(page, 'copies')).toEqual(before);
  await expectStoredName(page, 'Halcyon Freight');
});

test('an import that fails part-way changes nothing; a successful one can be undone', async ({
  page,
}) => {
  await startCompany(page, 'First Lines');
  await openSaves(page);
  const before = await readTables(page, 'copies', 'logbookPages');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name !== 'logbookPages') return put.apply(this, args);
      IDBObjectStore.prototype.put = put;
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await chooseFile(page, save);
  await getButton(page, 'Play the imported save').click();
  await expect(page.getByRole('alert')).toContainText('out of storage space');
  expect(await readTables(page, 'copies', 'logbookPages')).toEqual(before);
  await expectStoredName(page, 'First Lines');

  await confirmImport(page);
  await expectStoredName(page, save.state.name);
  await openSaves(page);
  await getButton(page, /Before an import First Lines/).click();
  await expect(getButton(page, 'Restore this copy')).toBeVisible();
  await checkAccessibility(page, 'a local copy');
  await getButton(page, savesText.deleteCopy).click();
  await expect(page.getByText(savesText.deleteWarning)).toBeVisible();
  await checkAccessibility(page, 'deleting a local copy');
  await page.keyboard.press('Escape');
  await getButton(page, 'Restore this copy').click();
  await expectStoredName(page, 'First Lines');
});

test('a name stays text on screen, in storage and in a file’s name', async ({ page }) => {
  const name = '<b>=1+1</b> 🚀 שלום ../"';
  await startCompany(page, name);
  await openSaves(page);
  await expect(page.getByRole('group', { name: 'Saved on this device' })).toContainText(name);
  const file = await downloadFrom(page, 'Export save');
  expect(file.name).toMatch(/^deadhead-b-1-1-b-שלום-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(file.text).state.name).toBe(name);
});

test('a phone exports through its share sheet, or downloads if that refuses', async ({ page }) => {
  await importSave(page, makeSave());
  await openSaves(page);
  await page.evaluate(() => {
    navigator.share = async (data) => {
      if (sessionStorage.shared) throw new DOMException('No JSON', 'NotAllowedError');
      sessionStorage.shared = await data?.files?.[0]?.text();
    };
  });
  await getButton(page, 'Export save').click();
  await expect.poll(() => page.evaluate(() => sessionStorage.shared)).toContain('deadhead-save');
  const { state } = JSON.parse((await downloadFrom(page, 'Export save')).text);
  expect(state).toEqual((await readStoredSave(page)).state);
});
