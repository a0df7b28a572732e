// The UI steps for each screen. A change to a screen's layout needs a change only here.
import { expect, test, type Locator, type Page } from '@playwright/test';
import * as sim from '../../packages/sim/src/index.ts';
import * as queries from '../../packages/sim/src/queries/index.ts';
import { readGame } from './clock.ts';
import { rules } from './game.ts';
import * as text from './locators.ts';
import { getButton, getDialog, getLink, matchAny, getRadio, toPattern } from './locators.ts';

const { bridgeText, commonText, contractsText, fleetText, hqsText, pilotsText } = text;

export const getAwayReport = (page: Page) => getDialog(page, text.awayText.title);
export const getMoment = (page: Page) =>
  page.getByRole('dialog').filter({ has: getButton(page, text.momentsText.onward) });
export const readCredits = (amount: number, sign = '') =>
  toPattern(commonText.creditsSpoken, { amount: sign + amount.toLocaleString('en-US') });

/** Saves a screenshot with the test's results. */
export const takeScreenshot = (page: Page, name: string) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`) });

/** A dismissed sheet stays in the DOM, hidden, for one frame. */
export const waitForSheetsClosed = (page: Page) =>
  page.waitForFunction(() => !document.querySelector('dialog[data-leaving]'));

export async function closeSheet(sheet: Locator) {
  await getButton(sheet, commonText.close).last().tap();
  await waitForSheetsClosed(sheet.page());
}

/** Closes big moments until none is left, since several can be queued. */
async function closeMoments(moment: Locator) {
  for (let shown: string[]; (shown = await moment.allTextContents()).length > 0;) {
    await closeSheet(moment);
    await expect
      .poll(() => moment.allTextContents(), { intervals: [20, 50, 100] })
      .not.toEqual(shown);
  }
}

/** Closes the away report and big moments whenever they block an action, until stopped. */
export async function dismissNews(page: Page) {
  const [report, moment] = [getAwayReport(page), getMoment(page)];
  await page.addLocatorHandler(report, closeSheet);
  // A moment that opens after `closeMoments` has returned runs the handler again.
  await page.addLocatorHandler(moment, closeMoments, { noWaitAfter: true });
  return () => Promise.all([report, moment].map((sheet) => page.removeLocatorHandler(sheet)));
}

export function openTab(page: Page, tab: keyof typeof commonText.tabs) {
  const tabs = page.getByRole('navigation', { name: commonText.navigation });
  return getLink(tabs, toPattern(commonText.tabs[tab])).tap();
}

/** Taps a control, and waits until the decision is stored. */
export async function tapAndWait(control: Locator) {
  const page = control.page();
  const decisions = async () => (await readGame(page)).state.decisions;
  const before = await decisions();
  await control.tap();
  await expect.poll(decisions, { intervals: [20, 50, 100] }).toBeGreaterThan(before);
}

// Bridge

export function getLoadLink(page: Page, ship?: sim.Ship) {
  const values = { action: bridgeText.needs.load.action, ...(ship && { ship: ship.name }) };
  return getLink(page, toPattern(bridgeText.needAction, values)).first();
}

export async function claimGoal(page: Page, goal: { title: string }) {
  await openTab(page, 'bridge');
  await tapAndWait(getButton(page, toPattern(text.goalsText.claimGoal, { goal: goal.title })));
}

export const getCallRow = (page: Page, { call }: queries.OpenCall) =>
  getButton(page, toPattern(call.title));

// Contracts

export function getLaunchButton(page: Page) {
  const { launch, refuelAndLaunch, borrowAndLaunch } = contractsText.dock;
  return getButton(page, matchAny(launch, refuelAndLaunch, borrowAndLaunch));
}

function getOfferCard(page: Page, game: sim.Game, ship: sim.Ship, job: sim.Contract) {
  const result = queries.planLoadWhenReady(game, ship, [job.id]);
  const good = text.content.goods.find(({ id }) => id === job.goodId)!;
  return page
    .getByRole('checkbox', { name: toPattern(good.name), checked: false })
    .filter({ hasText: toPattern(commonText.tonnes, { amount: job.massT }) })
    .filter({ hasText: readCredits(result.ok ? result.quote.payout : job.payout) })
    .first();
}

/** Opens a ship's board from the Fleet, loads just these jobs (or the best load), and launches. */
export async function launchLoad(page: Page, ship: sim.Ship, jobs?: sim.Contract[]) {
  const game = await readGame(page);
  await openTab(page, 'fleet');
  const load = toPattern(fleetText.namedStep, {
    action: bridgeText.needs.load.action,
    ship: ship.name,
  });
  await getLink(page, load).first().tap();
  const pack = getButton(page, contractsText.dock.pack);
  const loaded = page.getByRole('checkbox', { checked: true });
  await expect(loaded.or(pack).first()).toBeVisible();
  if (jobs) {
    for (let left = await loaded.count(); left > 0; left--) {
      await loaded.first().tap();
      await expect(loaded).toHaveCount(left - 1);
    }
    for (const job of jobs) await getOfferCard(page, game, ship, job).tap();
  } else if (await pack.isVisible()) await pack.tap();
  await tapAndWait(getLaunchButton(page));
  return queries.findShip(await readGame(page), ship.id)!.trip!;
}

// Fleet

async function openShip(page: Page, ship: sim.Ship) {
  await openTab(page, 'fleet');
  await getLink(page, new RegExp(`^${toPattern(ship.name).source}`))
    .first()
    .tap();
}

export async function buyRefit(page: Page, ship: sim.Ship, part: { name: string }) {
  await openShip(page, ship);
  await getButton(page, fleetText.shop.title).tap();
  const shop = getDialog(page, fleetText.shop.title);
  await getButton(shop, new RegExp(`^${part.name}`)).tap();
  await tapAndWait(getButton(shop, toPattern(fleetText.shop.buy)));
  await closeSheet(shop);
}

/** In the shipyard: buys a ship, with a bay if needed, and assigns a pilot if one is available. */
export async function buyShip(page: Page, model: { name: string }, pilot?: sim.Pilot) {
  const game = await readGame(page);
  const shipyard = getDialog(page, toPattern(text.shipyardText.at));
  const models = shipyard.getByRole('group', { name: text.shipyardText.models });
  await getButton(models, toPattern(model.name)).tap();
  const needsBay = game.state.ships.length >= queries.countBays(game);
  const label = text.shipyardText[needsBay ? 'buyWithBay' : 'buy'];
  await tapAndWait(getButton(shipyard, toPattern(label, { model: model.name })));
  const { pilotId } = (await readGame(page)).state.ships.at(-1)!;
  const crew = getDialog(page, toPattern(fleetText.crew.sheet));
  if (pilot && pilot.id !== pilotId) {
    if (pilotId !== null) await getLink(page, fleetText.crew.swap).tap();
    await tapAndWait(getButton(crew, new RegExp(`^${toPattern(pilot.name).source}`)));
  } else if (pilotId === null) await closeSheet(crew);
}

// HQs

export async function openPort(page: Page, portId: string) {
  await openTab(page, 'hqs');
  const name = new RegExp(`^${toPattern(rules.ports.get(portId)!.name).source}`);
  await getLink(page.getByRole('main'), name).first().tap();
}

export const leaseBay = (scope: Page | Locator) =>
  tapAndWait(getButton(scope, toPattern(hqsText.bay.lease)));

export async function hirePilot(page: Page, portId: string) {
  await openPort(page, portId);
  await tapAndWait(getButton(page, toPattern(hqsText.hire.hire)));
}

const office = rules.tuning.independents.office[0]!;

/** In the Office's sheet, which a big moment then replaces. */
export async function buyOffice(page: Page) {
  await tapAndWait(getButton(page, toPattern(hqsText.office.buy, { name: office.name })));
}

// Pilots

export async function openPilot(page: Page, pilot: sim.Pilot) {
  await openTab(page, 'pilots');
  await page
    .getByRole('link')
    .filter({ has: page.getByText(pilot.name, { exact: true }) })
    .first()
    .tap();
}

export async function trainSkill(page: Page, pilot: sim.Pilot, skillId: string) {
  const skill = text.content.skills.find(({ id }) => id === skillId)!.name;
  await openPilot(page, pilot);
  await tapAndWait(getButton(page, toPattern(pilotsText.skills.train, { skill })));
}

export async function makeIndependent(page: Page, pilot: sim.Pilot) {
  await openPilot(page, pilot);
  await tapAndWait(getRadio(page, pilotsText.modes.independent));
}

export const getOrdersSheet = (page: Page) => getDialog(page, pilotsText.orders.title);
export const saveOrders = (page: Page) => tapAndWait(getButton(page, pilotsText.orders.save));

/** Moves the focus to a control with the Tab key alone. */
export async function focusByTab(control: Locator) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`The Tab key never reaches ${String(control)}`);
}
