import type { Locator, Page } from '@playwright/test';
import { links } from '../apps/client/src/game/links.ts';
import * as sim from '../packages/sim/src/index.ts';
import * as queries from '../packages/sim/src/queries/index.ts';
import { goTo, createEmail, signUp } from './support/account.ts';
import { readGame, pauseTime, playSave, openAfter, waitUntil } from './support/clock.ts';
import { chooseFile, grantCredits, HOUR_MS, makeSave, executeOrThrow } from './support/game.ts';
import { rules, START_MS } from './support/game.ts';
import { waitForLandings } from './support/autoplay.ts';
import { checkAccessibility } from './support/accessibility.ts';
import {
  createFirstCourierSave,
  toGame,
  hasShipToLoad,
  playFromSave,
  createLaunchReadySave,
  runUntil,
} from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';
import * as text from './support/locators.ts';
import { getButton, getHeading, getLink, toPattern } from './support/locators.ts';
import { createTourSave, listScreenHrefs, listSheetHrefs, listSheets } from './support/tour.ts';

const { startPortId: homeId, maxNameLength } = rules.tuning.company;
const WIDEST_NAME = 'W'.repeat(maxNameLength);
const SPECIAL_NAMES = ['<img src=x><b>&amp;</b>', '🚀👩‍🚀 Ünïcode', 'شركة الشحن 12', '=1+1'];

const getTopSheet = (page: Page) => page.getByRole('dialog').last();

/** Opens each URL and checks the screen, or the sheet that it opens. */
async function checkPages(page: Page, kind: 'screen' | 'sheet', hrefs: string[]) {
  for (const href of hrefs) {
    await goTo(page, href);
    if (kind === 'sheet') await expect(getTopSheet(page), href).toBeVisible();
    else await expect(page.getByRole('heading', { level: 1 }), href).toBeVisible();
    await expect(page.getByText(text.forecastText.working)).toHaveCount(0);
    await checkAccessibility(page, href);
    expect(decodeURIComponent(new URL(page.url()).hash)).toBe(`#${href}`);
    if (kind === 'sheet') await goTo(page, links.goals);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
}

/**
 * A large company with a trillion credits, and names of maximum width or with special characters.
 */
function createExtremeSave() {
  return playFromSave(createTourSave(), (game) => {
    const getTestName = (index: number) =>
      SPECIAL_NAMES[index - 2] ?? `${index}${WIDEST_NAME}`.slice(0, maxNameLength);
    grantCredits(game, 999_999_999_999 - game.state.credits);
    executeOrThrow(game, { type: 'renameCompany', name: WIDEST_NAME });
    for (const [index, { id }] of game.state.ships.entries())
      executeOrThrow(game, { type: 'renameShip', shipId: id, name: getTestName(index) });
    for (const [index, { id }] of game.state.pilots.entries())
      executeOrThrow(game, { type: 'renamePilot', pilotId: id, name: getTestName(index) });
    for (const [index, line] of game.state.lines.entries())
      executeOrThrow(game, {
        type: 'saveLine',
        ...queries.toLineDraft(game, line),
        name: `${index}${WIDEST_NAME}`.slice(0, maxNameLength),
      });
  });
}

test.describe('axe reports no violations, and nothing is clipped or scrolls horizontally', () => {
  test.describe.configure({ timeout: 300_000 });

  test('for a new company', async ({ page }) => {
    await pauseTime(page, START_MS);
    await page.goto('./');
    await expect(getButton(page, text.firstRunText.start)).toBeVisible();
    await checkAccessibility(page, 'the first run');
    await chooseFile(page, makeSave());
    await expect(ui.getLoadLink(page)).toBeVisible();
    await checkPages(page, 'screen', [links.contracts, links.pilots, links.hqs, links.logbook]);
    await checkPages(page, 'sheet', [links.shipyard(homeId)]);
    await checkPages(page, 'screen', [links.bridge]);

    await ui.getLoadLink(page).tap();
    await ui.tapAndWait(ui.getLaunchButton(page));
    const calling = runUntil(await readGame(page), (game) => queries.listOpenCalls(game)[0]);
    const open = queries.listOpenCalls(calling)[0]!;
    await waitUntil(page, calling.state.nowMs);
    await expect(ui.getCallRow(page, open)).toBeVisible();
    await checkAccessibility(page, 'the Bridge in flight');
    await checkPages(page, 'screen', [links.fleet]);
    const callBanner = page.getByRole('complementary', { name: text.callsText.callForYou });
    await callBanner.getByRole('button').tap();
    const choice = getButton(getTopSheet(page), toPattern(open.call.choices[0]!.label));
    await expect(choice).toBeVisible();
    await checkAccessibility(page, 'a call');
    await ui.tapAndWait(choice);
    await checkAccessibility(page, 'an answered call');
    await ui.closeSheet(getTopSheet(page));

    await ui.openTab(page, 'bridge');
    await waitUntil(page, queries.findNextSighting(await readGame(page))!.fromMs + sim.SECOND_MS);
    const flotsam = getButton(page, toPattern(text.findsText.scoop));
    await expect(flotsam).toBeVisible();
    await checkAccessibility(page, 'a find');
    await ui.tapAndWait(flotsam);

    await waitForLandings(page);
    await expect(ui.getMoment(page)).toBeVisible();
    await checkAccessibility(page, 'first contact');
  });

  test('on every screen, with the longest names and largest sums', async ({ page }) => {
    const save = createExtremeSave();
    const { pilots } = save.state;
    await playSave(page, save);
    await checkPages(page, 'screen', listScreenHrefs(save));
    await ui.openTab(page, 'pilots');
    for (const name of SPECIAL_NAMES)
      await expect(page.getByText(name, { exact: true })).toBeVisible();
    await expect(page.locator('img[src=x]')).toHaveCount(0);

    const later = await openAfter(page, 8 * sim.DAY_MS);
    await expect(ui.getAwayReport(later)).toBeVisible();
    await checkAccessibility(later, 'the away report');
    await ui.closeSheet(ui.getAwayReport(later));
    await ui.dismissNews(later);
    await expect(getButton(later, text.awayText.backToWork)).toBeVisible();
    await checkPages(later, 'screen', [links.bridge, links.logbook, links.pilot(pilots[1]!.id)]);
  });

  test('on every sheet, with the longest names and largest sums', async ({ page }) => {
    const save = createExtremeSave();
    const { id: pilotId } = save.state.pilots[1]!;
    await playSave(page, save);
    await checkPages(page, 'sheet', [
      ...listSheetHrefs(save),
      ...listSheets(links.pilot(pilotId), 'rename'),
      `${links.orders(pilotId)}&copy=1`,
      links.call(0),
      ...listSheets(links.settings, 'rename'),
    ]);
    await goTo(page, links.saves);
    await chooseFile(page, makeSave(undefined, WIDEST_NAME));
    await expect(getButton(page, text.savesText.importConfirm)).toBeVisible();
    await checkAccessibility(page, 'an import');
  });

  test('with a loan, and undiscovered ports', async ({ page }) => {
    await playSave(page, createFirstCourierSave());
    await checkPages(page, 'screen', [links.port('mars'), links.windows, links.fleet]);
    await checkPages(page, 'sheet', [links.loan]);
  });

  test('in the moments of a veteran, a project and the ending', async ({ page }) => {
    const { projects, goals, veterans } = rules.content;
    const finale = projects.find(({ finale }) => finale)!;
    const project = projects.find(({ portId }) => portId !== finale.portId)!;
    const goal = goals.find(({ reward }) => reward.veteranId)!;
    const veteran = veterans.find(({ id }) => id === goal.reward.veteranId)!;
    const save = playFromSave(createFirstCourierSave(), ({ state }) => {
      state.claimedGoalIds.push(goal.id);
      for (const { id, portId } of [project, finale]) state.ports[portId]!.builtStageIds.push(id);
      state.endings.push({ stageId: finale.id, atMs: state.nowMs });
    });
    // A company that is new to a device shows none of its past moments.
    await page.addInitScript(
      (id) => localStorage.setItem(`deadhead.seen.${id}`, 'none'),
      save.state.companyId,
    );
    await playSave(page, save);
    for (const { name } of [veteran, project, finale]) {
      for (let shown; !(shown = (await ui.getMoment(page).textContent())!).includes(name);) {
        await getButton(page, text.momentsText.onward).click();
        // Waits for the moment to change; otherwise a second click would dismiss the next one.
        await expect(ui.getMoment(page)).not.toHaveText(shown);
      }
      await checkAccessibility(page, name);
    }
  });

  test('when the device’s date is too late to save', async ({ page }) => {
    await playSave(page, makeSave());
    await waitUntil(page, Date.UTC(2300, 0));
    await expect(page.getByRole('alert')).toContainText(text.shellText.troubles.clock.title);
    await checkAccessibility(page, 'recovery from a wrong date');
  });

  test('in the account', async ({ page, expectedErrors }) => {
    // The server returns this status for a company that has no backup yet.
    expectedErrors.push(/404.*\/revisions$/);
    await playSave(page, makeSave(undefined, WIDEST_NAME));
    await goTo(page, links.account);
    await expect(page.getByLabel(text.accountText.email)).toBeVisible();
    await checkAccessibility(page, 'signing in');
    await signUp(page, `${WIDEST_NAME}${createEmail()}`);
    await checkAccessibility(page, 'the account');
    await getButton(page, toPattern(WIDEST_NAME)).tap();
    await expect(getTopSheet(page)).toContainText(text.accountText.deleteBackup);
    await checkAccessibility(page, 'a backup');
    await checkPages(page, 'sheet', listSheets(links.account, 'password', 'leave'));
  });
});

test('toasts do not overlap the map, the tabs or a sheet’s controls', async ({ page }) => {
  async function expectClearOf(...others: Locator[]) {
    // A real toast would expire before a slow machine had measured it.
    const region = page.locator('[data-toasts]');
    await region.evaluate((element) => (element.innerHTML = '<p>Message<br><br><br>End</p>'));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(region).toBeInViewport({ ratio: 1 });
    const message = (await region.boundingBox())!;
    for (const other of others) {
      const { y, height } = (await other.boundingBox())!;
      expect(y + height <= message.y || y >= message.y + message.height, `${other}`).toBe(true);
    }
  }
  const save = createLaunchReadySave('day3');
  const { id: shipId } = queries.listShipsToLoad(toGame(save))[0]!;
  await playSave(page, save);
  await expectClearOf(
    page.getByRole('group', { name: /^Map/ }),
    page.getByRole('navigation', { name: 'Main' }),
  );
  await goTo(page, links.ship(shipId));
  const load = getLink(page, text.bridgeText.needs.load.action);
  await expectClearOf(load, page.getByRole('navigation', { name: 'Main' }));
  const tall = links.orders(save.state.pilots.at(-1)!.id);
  for (const href of [links.deadhead(shipId), tall]) {
    await goTo(page, links.goals);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await goTo(page, href);
    await expect(getTopSheet(page)).toBeVisible();
    const controls = getTopSheet(page).getByRole('button');
    await expectClearOf(controls.first(), controls.last());
  }
});

test('the tutorial can be finished by keyboard alone', async ({ page }) => {
  async function activateByKeyboard(control: Locator) {
    await ui.focusByTab(control);
    await page.keyboard.press('Enter');
  }
  await pauseTime(page, START_MS);
  await page.goto('./');
  await ui.focusByTab(page.getByLabel(text.firstRunText.nameLabel));
  await page.keyboard.type('Tin Comet\n');
  await expect(getHeading(page, 'Tin Comet')).toBeVisible();

  for (let run = 0; run < rules.tuning.loan.afterRuns; run++) {
    await activateByKeyboard(ui.getLoadLink(page));
    await activateByKeyboard(ui.getLaunchButton(page));
    await expect(getHeading(page, 'Tin Comet')).toBeVisible();
    await waitForLandings(page);
    if (run === 0) await activateByKeyboard(getButton(page, text.momentsText.onward));
  }
  await activateByKeyboard(getLink(page, text.bridgeText.starter.action));
  await expect(getButton(page, text.shipyardText.starter.take)).toBeVisible();
  await checkAccessibility(page, 'the offer of a first ship');
  await activateByKeyboard(getButton(page, text.shipyardText.starter.take));
  await expect.poll(async () => queries.getOwnedShips(await readGame(page))).toHaveLength(1);
  await expect(ui.getMoment(page)).toContainText(text.momentsText.firstShip.pay);
  await checkAccessibility(page, 'the moment of a first ship');
});

test('a launch is two taps from opening the app or an away report, plus one to pack the avatar’s hold', async ({
  page,
}) => {
  await page.context().addInitScript(() => {
    let taps = 0;
    addEventListener('pointerdown', () => (document.body.dataset.taps = `${++taps}`));
  });
  async function expectLaunchAfter(first: Locator) {
    const game = await readGame(page);
    const ship = queries.listShipsToLoad(game)[0]!;
    const isOwnShip = ship.pilotId === queries.getAvatar(game).id;
    await first.tap();
    if (isOwnShip) await getButton(page, text.contractsText.dock.pack).tap();
    await ui.tapAndWait(ui.getLaunchButton(page));
    expect(queries.findShip(await readGame(page), ship.id)!.trip).toMatchObject({ kind: 'job' });
    await expect(page.locator('body')).toHaveAttribute('data-taps', isOwnShip ? '3' : '2');
  }
  // At a later stage the best load can be a first contact, which leaves the ship with no board.
  await playSave(page, createLaunchReadySave('office'));
  page = await openAfter(page, 0);
  await expectLaunchAfter(ui.getLoadLink(page));

  const later = await readGame(page);
  const leftMs = later.state.nowMs;
  sim.advance(later, leftMs + 8 * HOUR_MS);
  page = await openAfter(page, runUntil(later, hasShipToLoad).state.nowMs - leftMs);
  await expectLaunchAfter(getButton(ui.getAwayReport(page), toPattern(text.awayText.next.load)));
});
