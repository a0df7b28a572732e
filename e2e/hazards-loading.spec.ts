import type { Page } from '@playwright/test';
import { getButton, downloadFrom, expectStoredName } from './support/device.ts';
import {
  expectPlaying,
  importSave,
  makeSave,
  readStoredState,
  rules,
  startCompany,
  submitFirstRun,
} from './support/game.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { bootText, firstRunText, getLink, orreryText } from './support/locators.ts';
import { getStageSave } from './support/saves.ts';
import { openTab, takeScreenshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const GAME_CHUNK = '**/assets/game-*.js';
const ENTRY_SCRIPT = '**/assets/index-*.js';
const LATE_CHUNK = '**/assets/late-*.js';

/** Delays the responses for `url` until the returned function is called. */
async function holdResponses(page: Page, url: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route(url, (route) => promise.then(() => route.continue()));
  return resolve;
}

async function openWithoutScripts(page: Page) {
  const release = await holdResponses(page, ENTRY_SCRIPT);
  await page.goto('./', { waitUntil: 'commit' });
  await expect(getNameField(page)).not.toHaveValue('');
  return release;
}

const getNameField = (page: Page) => page.getByLabel(firstRunText.nameLabel, { exact: true });

async function launchFirstShip(page: Page) {
  await openTab(page, 'contracts');
  await getButton(page, /^Launch/).click();
  await expect.poll(async () => (await readStoredState(page)).ships[0]?.trip).toBeTruthy();
}

test('a name typed and submitted before any script has loaded starts the company', async ({
  page,
}) => {
  const release = await openWithoutScripts(page);
  await takeScreenshot(page, 'prerendered');
  await getNameField(page).fill('Earliest Bird');
  await getButton(page, firstRunText.start).click();
  await expect(getButton(page, firstRunText.start)).toHaveAttribute('aria-busy', 'true');
  release();
  await expectPlaying(page);
  await expectStoredName(page, 'Earliest Bird');
});

test('hydration keeps the focus and a half-typed name', async ({ page }) => {
  const release = await openWithoutScripts(page);
  await getButton(page, firstRunText.suggest).click();
  await getNameField(page).fill('Half');
  release();
  // React stores the draft.
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('Half'));
  await page.keyboard.type(' Moon');
  await page.keyboard.press('Enter');
  await expectPlaying(page);
  await expectStoredName(page, 'Half Moon');
});

test('a name and a tap are kept if the page is translated before hydration', async ({
  page,
  expectedErrors,
}) => {
  // React reports the mismatch, and renders the screen again.
  expectedErrors.push(/React error #418/);
  const release = await openWithoutScripts(page);
  await getNameField(page).fill('Früher Vogel');
  await getButton(page, firstRunText.start).click();
  await page.locator('header p').evaluate((pitch) => {
    pitch.innerHTML = '<font><font>Baue eine Frachtlinie auf.</font></font>';
  });
  release();
  await expectPlaying(page);
  await expectStoredName(page, 'Früher Vogel');
});

test('a file chosen before any script has loaded is imported', async ({ page }) => {
  const save = makeSave();
  const release = await openWithoutScripts(page);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    getButton(page, firstRunText.importSave).click(),
  ]);
  const buffer = Buffer.from(JSON.stringify(save));
  await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  release();
  await expectPlaying(page);
  await expectStoredName(page, save.state.name);
});

test('a link tapped before any script has loaded opens its page', async ({ page }) => {
  const release = await openWithoutScripts(page);
  await getLink(page, firstRunText.signIn).click();
  release();
  await expect(page.getByLabel('Email')).toBeVisible();
});

test('the game starts under a policy that blocks inline scripts and styles', async ({
  page,
  baseURL,
  expectedErrors,
}) => {
  expectedErrors.push(/inline/);
  await page.route(baseURL!, async (route) => {
    const headers = {
      'content-type': 'text/html',
      'content-security-policy': "default-src 'self'",
    };
    await route.fulfill({ headers, body: await (await route.fetch()).text() });
  });
  await startCompany(page);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(11, 17, 33)');
});

test('the first ship launches before the late chunk loads, and a late screen waits for it', async ({
  page,
}) => {
  const release = await holdResponses(page, LATE_CHUNK);
  await submitFirstRun(page);
  await takeScreenshot(page, 'bridge');
  await launchFirstShip(page);
  await openTab(page, 'hqs');
  release();
  await getLink(page, /^Earth/)
    .first()
    .click();
  await expect(page.getByText(rules.ports.get('earth')!.blurb)).toBeVisible();
});

test('if the late chunk fails, the first flight is kept and a reload is offered', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/\/assets\/late-/);
  await page.route(LATE_CHUNK, (route) => route.abort());
  await submitFirstRun(page);
  await expect(page.getByRole('alert')).toContainText(bootText.partNotLoaded.title);
  await takeScreenshot(page, 'notice');
  await launchFirstShip(page);
  await openTab(page, 'fleet');
  await expect(page.getByRole('alert')).toContainText(bootText.notLoaded.title);
  await page.unroute(LATE_CHUNK);
  await getButton(page, bootText.tryAgain).click();
  await expect(page.getByRole('group', { name: orreryText.label })).toBeVisible();
  expect((await readStoredState(page)).ships[0]?.trip).toBeTruthy();
});

test('if the late chunk fails, a larger company can be exported', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/\/assets\/late-/);
  await importSave(page, getStageSave('office'));
  await page.route(LATE_CHUNK, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(bootText.notLoaded.title);
  await expect(getButton(page, bootText.exportStored)).toBeVisible();
});

test('the first screen works before the game has loaded, and a tap waits for it', async ({
  page,
}) => {
  const release = await holdResponses(page, GAME_CHUNK);
  await page.goto('./', { waitUntil: 'commit' });
  await page.getByLabel('Company name').fill('Early Bird');
  await getButton(page, 'Start flying').click();
  await expect(getButton(page, 'Start flying')).toHaveAttribute('aria-busy', 'true');
  release();
  await expectPlaying(page);
  await expectStoredName(page, 'Early Bird');
});

test('if the game cannot be fetched, the save can still be exported', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/\/assets\/game-/);
  await startCompany(page, 'Tin Comet');
  await page.route(GAME_CHUNK, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not load');
  await checkAccessibility(page, 'a game that did not load');
  const { text } = await downloadFrom(page, 'Export the stored save');
  expect(JSON.parse(text).state.name).toBe('Tin Comet');
  await page.unroute(GAME_CHUNK);
  await getButton(page, 'Try again').click();
  await expectPlaying(page);
});

test('a crashed screen shows the recovery screen, not a blank page', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/No dialogs today/);
  await startCompany(page, 'Tin Comet');
  await page.evaluate(() => {
    const { createElement } = Document.prototype;
    document.createElement = (name: string) => {
      if (name === 'dialog') throw new Error('No dialogs today');
      return createElement.call(document, name);
    };
    location.hash = '#/settings?rename=1';
  });
  await expect(page.getByRole('alert')).toContainText('No dialogs today');
  await expect(getButton(page, 'Export the stored save')).toBeVisible();
  await checkAccessibility(page, 'recovery from a crash');
  await getButton(page, 'Try again').click();
  await expectPlaying(page);
  await expectStoredName(page, 'Tin Comet');
});
