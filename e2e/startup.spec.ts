// No failure at start-up may leave a blank page or a busy button.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { expectStoredName, renameCompany } from './support/device.ts';
import { advanceTime, expectPlaying, setTime, START_MS, startCompany } from './support/game.ts';
import { bootText, firstRunText, getButton, savesText } from './support/locators.ts';
import { takeScreenshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const ENTRY_SCRIPT = '**/assets/index-*.js';
const GAME_CHUNK = '**/assets/game-*.js';

const expectAlert = (page: Page, message: string) =>
  expect(page.getByRole('alert')).toContainText(message, { timeout: 10_000 });
const getRetry = (page: Page) => page.getByText(bootText.tryAgain, { exact: true });
const replaceScript = (page: Page, url: string, body: string) =>
  page.route(url, (route) => route.fulfill({ contentType: 'text/javascript', body }));

const failures: Record<string, (page: Page) => Promise<unknown>> = {
  'the entry script fails to load': (page) => page.route(ENTRY_SCRIPT, (route) => route.abort()),
  'the entry script has a syntax error': (page) => replaceScript(page, ENTRY_SCRIPT, 'const'),
  'the entry script rejects': (page) => replaceScript(page, ENTRY_SCRIPT, 'Promise.reject(1)'),
  'the entry style sheet fails to load': (page) =>
    page.route('**/assets/index-*.css', (route) => route.abort()),
  'the game style sheet fails to load': (page) =>
    page.route('**/assets/game-*.css', (route) => route.abort()),
};

for (const [title, injectFailure] of Object.entries(failures))
  test(`if ${title}, the page says so and offers a reload`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/./);
    await injectFailure(page);
    await page.goto('./#/fleet');
    await expectAlert(page, bootText.notLoaded.title);
    await takeScreenshot(page, 'failure');
    await page.unrouteAll();
    await getRetry(page).click();
    await expect(getButton(page, firstRunText.start)).toBeVisible();
  });

test('a stalled entry script is reported after a delay', async ({ page }) => {
  await page.route(ENTRY_SCRIPT, () => undefined);
  await page.goto('./', { waitUntil: 'commit' });
  await page.waitForFunction(() => document.getAnimations().length > 0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expectAlert(page, bootText.notLoaded.title);
});

test('a stalled game chunk is reported, and still starts if it arrives', async ({
  page,
  context,
}) => {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route(GAME_CHUNK, (route) => promise.then(() => route.continue()));
  await setTime(context, START_MS);
  await page.goto('./', { waitUntil: 'commit' });
  await getButton(page, firstRunText.start).click();
  await advanceTime(page, 31_000);
  await expectAlert(page, bootText.notLoaded.title);
  resolve();
  await expectPlaying(page);
});

test('a game chunk that throws shows its error', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Injected error/);
  await replaceScript(page, GAME_CHUNK, 'throw new Error("Injected error")');
  await page.goto('./');
  await expectAlert(page, 'Injected error');
});

test('a first screen that throws shows its error', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Injected error/);
  await page.addInitScript(() => {
    const { createElement } = Document.prototype;
    document.createElement = (name: string) => {
      if (name === 'form') throw new Error('Injected error');
      return createElement.call(document, name);
    };
  });
  // With a path in the URL, the screen is not prerendered.
  await page.goto('./#/fleet');
  await expectAlert(page, 'Injected error');
});

test('a rejected start shows its error and frees the button', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Injected error/);
  await page.goto('./');
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error('Injected error');
    };
  });
  await getButton(page, firstRunText.start).click();
  await expect(page.getByText('Injected error')).toBeInViewport();
  await takeScreenshot(page, 'rejected');
  await page.evaluate(() => Reflect.deleteProperty(crypto, 'getRandomValues'));
  await getButton(page, firstRunText.start).click();
  await expectPlaying(page);
});

test('an old browser is told which versions the game needs', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'CompressionStream'));
  await page.goto('./', { waitUntil: 'networkidle' });
  await expectAlert(page, bootText.unsupported.title);
  await expectAlert(page, 'iOS 16.4');
  await takeScreenshot(page, 'unsupported');
  await checkAccessibility(page, 'an unsupported browser');
});

test('site data blocked in Chromium’s settings is named as the cause', async ({
  playwright,
  launchOptions,
  baseURL,
}, testInfo) => {
  const profileDirectory = testInfo.outputPath('profile');
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(join(profileDirectory, 'Default'), { recursive: true });
  writeFileSync(join(profileDirectory, 'Default/Preferences'), JSON.stringify(preferences));
  await using context = await playwright.chromium.launchPersistentContext(
    profileDirectory,
    launchOptions,
  );
  const page = await context.newPage();
  await page.goto(baseURL!);
  await expectAlert(page, savesText.storage.denied);
  await checkAccessibility(page, 'recovery from denied storage');
  await Promise.all([page.waitForEvent('load'), getRetry(page).click()]);
});

test('Try again reloads when the IndexedDB connection is lost', async ({ page }) => {
  await startCompany(page, 'Tin Comet');
  // As on iOS, neither the open connection nor a new one works until the page reloads.
  await page.evaluate(() => {
    IDBTransaction.prototype.objectStore = IDBFactory.prototype.open = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await renameCompany(page, 'Unsaved');
  await expect(page.getByText(savesText.storage.closed)).toBeAttached();
  await page.evaluate(() => (location.hash = '#/'));
  await Promise.all([page.waitForEvent('load'), getRetry(page).click()]);
  await expectPlaying(page);
  await renameCompany(page, 'Saved');
  await expectStoredName(page, 'Saved');
});
