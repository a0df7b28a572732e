import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { links } from '../apps/client/src/game/links.ts';
import { startTranslator } from '../apps/client/test/translator.ts';
import { goTo } from './support/account.ts';
import { openAfter, playSave, readGame, waitUntil } from './support/clock.ts';
import { HOUR_MS, MINUTE_MS, readStoredState } from './support/game.ts';
import * as text from './support/locators.ts';
import { getButton, toPattern } from './support/locators.ts';
import { createLaunchReadySave } from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';
import { createTourSave, listTourHrefs, visitHref } from './support/tour.ts';

test.describe.configure({ timeout: 300_000 });

/** The text of the screen and its sheets, without transient messages. */
const readPageText = (page: Page) =>
  page.evaluate(() => {
    const root = document.querySelector('#root')!.cloneNode(true) as Element;
    for (const element of root.querySelectorAll('[data-messages]')) element.remove();
    // Translated rows can wrap, so a virtualized list ends at a different row on each page.
    for (const row of [...root.querySelectorAll('[data-index]')].slice(6)) row.remove();
    return root.textContent;
  });

/** The characters that occur more often in one text than in the other, in any order and case. */
function diffCharacters(first: string, second: string) {
  const counts = new Map<string, number>();
  for (const [content, step] of [
    [first, 1],
    [second, -1],
  ] as const)
    for (const character of content.toUpperCase())
      counts.set(character, (counts.get(character) ?? 0) + step);
  return [...counts].filter(([, count]) => count !== 0);
}

test('a page translated by Chrome or Firefox matches an untranslated one on every screen', async ({
  page,
  browser,
}) => {
  test.slow();
  const save = createTourSave();
  await using secondPage = await browser.newPage();
  await using reference = await browser.newPage();
  const translated = [
    ['chrome', page],
    ['firefox', secondPage],
  ] as const;
  const pages = [page, secondPage, reference];
  for (const each of pages) await playSave(each, save);
  for (const [translator, each] of translated) await each.evaluate(startTranslator, translator);

  const runOnAll = async (label: string, action: (page: Page) => Promise<unknown>) => {
    await Promise.all(pages.map(action));
    for (const [translator, each] of translated)
      await expect
        .poll(async () => diffCharacters(await readPageText(each), await readPageText(reference)), {
          message: `${translator}: ${label}`,
          intervals: [50, 100, 250],
        })
        .toEqual([]);
  };
  let nowMs = save.state.nowMs;
  for (const href of listTourHrefs(save)) {
    await runOnAll(href, (each) => visitHref(each, href));
    for (const [, each] of translated) await expect(each.locator('h1')).not.toHaveText(/[a-z]/);
    nowMs += 4 * MINUTE_MS;
    await runOnAll(`${href}, later`, (each) => waitUntil(each, nowMs));
    await runOnAll(`${href}, after a selection`, (each) =>
      each.evaluate(() => {
        const scope = [...document.querySelectorAll('main, dialog')].at(-1)!;
        scope.querySelector<HTMLElement>('[role=checkbox], [type=radio]:not(:checked)')?.click();
      }),
    );
  }
  await runOnAll('the away report', (each) => waitUntil(each, nowMs + 8 * HOUR_MS));
  await expect(ui.getAwayReport(reference)).toBeVisible();
  expect((await readGame(page)).state.credits).not.toBe(save.state.credits);
});

const listStrings = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(listStrings);

/** English names and sentences whose digits are part of the wording, such as "Helium-3". */
const contentWithDigits = listStrings({ ...text })
  .flatMap((template) => template.split(/\{\w+\}/))
  .filter((phrase) => /\d/.test(phrase) && /[a-z]{3}/i.test(phrase))
  .sort((first, second) => second.length - first.length);

test.describe('in ar-EG', () => {
  test.use({ locale: 'ar-EG' });

  test('every computed number has Arabic digits, and a typed floor is committed on Back', async ({
    page,
  }) => {
    const save = createTourSave();
    await playSave(page, save);
    for (const href of listTourHrefs(save)) {
      await visitHref(page, href);
      expect
        .soft(
          contentWithDigits
            .reduce((rest, phrase) => rest.replaceAll(phrase, ''), await readPageText(page))
            .match(/.{0,20}\d+.{0,12}/g),
          href,
        )
        .toBeNull();
    }
    await visitHref(page, links.settings);
    const floor = page.getByLabel(text.settingsText.floor);
    await expect(floor).toHaveValue(/^[٠-٩]+$/);
    await floor.fill('٢٥٠٠');
    await page.goBack();
    await expect.poll(async () => (await readStoredState(page)).spendingFloor).toBe(2500);
  });
});

for (const [locale, delimiter] of Object.entries({ de: ';', 'de-CH': ';', hi: ',' }))
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`the CSV's delimiter is "${delimiter}"`, async ({ page }) => {
      await playSave(page, createLaunchReadySave('day3'));
      await goTo(page, links.logbook);
      const download = page.waitForEvent('download');
      await getButton(page, /CSV/).tap();
      const rows = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
      const columnCounts = rows.map((row) => row.replace(/"[^"]*"/g, '').split(delimiter).length);
      expect(new Set(columnCounts)).toEqual(new Set([text.logbookText.columns.length]));
    });
  });

test('every shape stays visible under light and dark forced colours', async ({ page }) => {
  const save = createTourSave();
  await playSave(page, save);
  for (const [index, href] of listTourHrefs(save).entries()) {
    await visitHref(page, href);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ forcedColors: 'active', colorScheme });
      // Colour transitions would still show the previous scheme.
      await page.evaluate(() => {
        for (const animation of document.getAnimations())
          if (animation instanceof CSSTransition) animation.finish();
      });
      if (process.env.SCREENSHOTS)
        await ui.takeScreenshot(page, `${colorScheme}-${String(index).padStart(2, '0')}`);
      expect.soft(await page.evaluate(listInvisibleShapes), `${href}, ${colorScheme}`).toEqual([]);
    }
  }
});

/** Empty elements and `::before` boxes whose fill has been forced to the colour behind them. */
function listInvisibleShapes() {
  const toRgb = (color: string) =>
    color
      .match(/[\d.]+/g)!
      .slice(0, 3)
      .join();
  const canvasRgb = toRgb(getComputedStyle(document.documentElement).backgroundColor);
  const isInvisible = (style: CSSStyleDeclaration, backdropRgb: string) =>
    style.forcedColorAdjust === 'auto' &&
    style.backgroundColor.startsWith('rgb(') &&
    toRgb(style.backgroundColor) === backdropRgb &&
    style.borderTopWidth === '0px' &&
    style.outlineStyle === 'none';
  return [...document.querySelectorAll('#root :not(svg *, input)')]
    .filter((element) => {
      const style = getComputedStyle(element);
      const before = getComputedStyle(element, '::before');
      return (
        (!element.firstChild && isInvisible(style, canvasRgb)) ||
        (before.content === '""' && isInvisible(before, toRgb(style.backgroundColor)))
      );
    })
    .map((element) => `${element.parentElement!.className} > ${element.className}`);
}

/** The entry is pushed a task after a sheet mounts, and a test can go back sooner than that. */
const waitForGuardEntry = (page: Page) => page.waitForFunction(() => history.state?.isGuard);

test('Back closes the away report, and keeps edited orders as a draft', async ({ page }) => {
  const save = createLaunchReadySave('day3');
  await playSave(page, save);
  await ui.openTab(page, 'fleet');
  await ui.openTab(page, 'pilots');
  await waitUntil(page, save.state.nowMs + 8 * HOUR_MS);
  await expect(ui.getAwayReport(page)).toBeVisible();
  await waitForGuardEntry(page);
  await page.goBack();
  await expect(ui.getAwayReport(page)).toHaveCount(0);
  expect(new URL(page.url()).hash).toBe(`#${links.pilots}`);

  await ui.dismissNews(page);
  const ordersHref = links.orders(save.state.pilots[1]!.id);
  await goTo(page, ordersHref);
  await waitForGuardEntry(page);
  await page.getByLabel(text.pilotsText.orders.minProfit).fill('4321');
  await page.goBack();
  await expect(page.getByText(text.commonText.draft.kept)).toBeVisible();

  const reopened = await openAfter(page, 1000);
  await goTo(reopened, ordersHref);
  await expect(reopened.getByLabel(text.pilotsText.orders.minProfit)).toHaveValue('4321');
  await expect(reopened.getByText(toPattern(text.commonText.draft.restored))).toBeVisible();
  await reopened.setViewportSize({ width: 375, height: 667 });
  await ui.takeScreenshot(reopened, 'restored-draft');
});
