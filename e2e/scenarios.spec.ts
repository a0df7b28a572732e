import type { Page } from '@playwright/test';
import { links } from '../apps/client/src/game/links.ts';
import { scenarios, scenariosText as text } from '../packages/content/src/scenarios.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { goTo } from './support/account.ts';
import { pauseTime, playSave } from './support/clock.ts';
import { expectPlaying, makeSave, readStoredSave, START_MS } from './support/game.ts';
import {
  chartersText,
  firstRunText,
  getButton,
  getDialog,
  getLink,
  toPattern,
} from './support/locators.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';

const scenario = scenarios[0]!;
const PLAYER_NAME = '<b>Ann</b> 🚀';

const getHint = (page: Page, index: number) => page.getByText(scenario.hints![index]!.text);
const getTitle = (page: Page) => page.getByRole('heading', { level: 1 });

/** Accepts the first offer on the screen, and starts its shuttle as its sheet suggests. */
async function acceptWithShuttle(page: Page) {
  await getButton(page, /→/).first().tap();
  await getButton(page, chartersText.offer.accept).tap();
  await getButton(page, /^Start a shuttle/).tap();
  await ui.waitForSheetsClosed(page);
}

async function acceptOffer(page: Page) {
  await goTo(page, links.playScenario(scenario.id, links.charterView('offers')));
  await getButton(page, /→/).first().tap();
  await getButton(page, chartersText.offer.accept).tap();
  await expect(getButton(page, chartersText.offer.accept)).toBeHidden();
  await ui.closeSheet(page.getByRole('dialog'));
}

test('a newcomer follows the hints to a medal, and another profile replays the link', async ({
  page,
  browser,
}) => {
  test.slow();
  await pauseTime(page, START_MS);
  await page.goto('./');
  await getLink(page, firstRunText.scenarios).tap();
  await expect(getTitle(page)).toHaveText(text.title);
  await checkAccessibility(page, 'the scenarios');
  await getLink(page, toPattern(scenario.title)).tap();
  await expect(getTitle(page)).toHaveText(scenario.title);
  await checkAccessibility(page, 'a brief');
  await getLink(page, text.brief.start).tap();

  await getHint(page, 0).tap();
  await acceptWithShuttle(page);
  await getHint(page, 2).tap();
  await getButton(page, text.play.hour).tap();
  await expect(getHint(page, 3)).toBeVisible();
  await getButton(page, text.play.undo).tap();
  await expect(getHint(page, 2)).toBeVisible();
  await page.reload();
  await getButton(page, text.play.redo).tap();
  await expect(getHint(page, 3)).toBeVisible();
  await checkAccessibility(page, 'a scenario’s Bridge');
  await acceptOffer(page);
  await acceptOffer(page);
  await getHint(page, 4).tap();
  for (const port of ['Earth', 'Mars', 'Ceres'])
    await getButton(page, new RegExp(`^${port}( ·|,|$)`))
      .first()
      .tap();
  await getButton(page, /^Replace/).tap();
  await expect(getHint(page, 5)).toBeVisible();
  await getButton(page, text.play.end).tap();
  await expect(getTitle(page)).toContainText(text.medals.gold);
  const result = await getTitle(page).innerText();
  await checkAccessibility(page, 'a result');

  await getButton(page, text.result.share).tap();
  const sheet = getDialog(page, text.result.shareTitle);
  const linkField = sheet.getByLabel(text.result.linkLabel, { exact: true });
  await sheet.getByLabel(text.result.nameLabel).fill(PLAYER_NAME);
  await expect(linkField).toHaveValue(/#/);
  const link = await linkField.inputValue();
  const [picture] = await Promise.all([
    page.waitForEvent('download'),
    getButton(sheet, text.result.sharePicture).tap(),
  ]);
  expect(picture.suggestedFilename()).toMatch(/\.png$/);

  // The second profile has a company, which opening a link must not change.
  await using context = await browser.newContext({ reducedMotion: 'no-preference' });
  const other = await context.newPage();
  await playSave(other, makeSave());
  const before = await readStoredSave(other);
  await other.goto(link.slice(0, -20));
  await expect(other.getByText(text.links.problems['cut-short'])).toBeVisible();
  await other.goto(`${link}.`);
  await expect(getTitle(other)).toHaveText(result);
  await expect(other.getByText(PLAYER_NAME)).toBeVisible();
  await expect(other.getByText(toPattern(text.play.left))).toBeVisible();
  await getLink(other, text.result.beat).tap();
  await expect(other.getByText(toPattern(text.brief.rival, { name: PLAYER_NAME }))).toBeVisible();
  await goTo(other, links.bridge);
  await expectPlaying(other);
  expect(await readStoredSave(other)).toEqual(before);
});
