import type { Page } from '@playwright/test';
import { formatClock } from '../apps/client/src/format/time.ts';
import * as sim from '../packages/sim/src/index.ts';
import * as queries from '../packages/sim/src/queries/index.ts';
import { readEntriesSince, readGame, playSave, openAfter, waitUntil } from './support/clock.ts';
import { setHidden } from './support/device.ts';
import { HOUR_MS, executeOrThrow, rules } from './support/game.ts';
import {
  toGame,
  hasLanded,
  playFromSave,
  createLaunchReadySave,
  runUntil,
  getStageSave,
} from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';
import * as text from './support/locators.ts';
import { getButton, getDialog, getLink, toPattern } from './support/locators.ts';

const { forecastText, notificationsText, windowsText } = text;
const forecastMs = rules.tuning.independents.forecastHours * HOUR_MS;

test('the next Jupiter window is found from the board', async ({ page }) => {
  // With few ports, the picker would be a plain select.
  const save = playFromSave(getStageSave('day14'), ({ state }) => {
    for (const port of Object.values(state.ports)) port.discovered = true;
  });
  const game = toGame(save);
  const { nowMs } = game.state;
  const route = { fromId: rules.tuning.company.startPortId, toId: 'jupiter-cloud-platform' };
  const { fitting } = queries.findCraft(game, route)!;
  const next = queries
    .listLaunchWindows(game, route, fitting)
    .find(({ closestMs }) => closestMs > nowMs)!;
  const getDistanceKm = (atMs: number) => rules.sky.getDistanceKm(route.fromId, route.toId, atMs);
  for (const hours of [-6, 6])
    expect(getDistanceKm(next.closestMs + hours * HOUR_MS)).toBeGreaterThan(next.closestKm);

  await playSave(page, save);
  await ui.openTab(page, 'contracts');
  await getLink(page, windowsText.title).tap();
  await getButton(page, new RegExp(`^${windowsText.to}\\b`)).tap();
  await getButton(getDialog(page, windowsText.to), /^Jupiter/).tap();
  const time = formatClock(next.closestMs, nowMs);
  await getButton(page, toPattern(windowsText.closest, { time })).tap();
  await expect(page.getByRole('main')).toContainText(toPattern(windowsText.leaving));
  await expect(page.getByRole('slider', { name: windowsText.slider })).not.toHaveValue('0');
  await expect(page.getByText(windowsText.inRange, { exact: true }).first()).toBeVisible();
  await ui.takeScreenshot(page, 'window');
});

/**
 * One pilot is idle because of their orders, and the rest are on Manual. The forecast omits trip
 * events, so this searches for a pilot and an hour with none.
 */
function createIdlePilotSave() {
  let idle: sim.Pilot | undefined;
  const save = playFromSave(getStageSave('day14'), (game) => {
    const hired = game.state.pilots.filter(({ avatar, shipId }) => !avatar && shipId !== null);
    executeOrThrow(game, { type: 'setMode', pilotIds: hired.map(({ id }) => id), mode: 'manual' });
    runUntil(game, hasLanded);

    function runBothForecasts(game: sim.Game, { id, orders }: sim.Pilot) {
      const defaultOrders = queries.createDefaultOrders(orders.homeId);
      executeOrThrow(game, { type: 'setMode', pilotIds: [id], mode: 'independent' });
      executeOrThrow(game, {
        type: 'setOrders',
        pilotIds: [id],
        orders: { ...defaultOrders, classIds: [] },
      });
      const updatedGame = sim.copyGame(game);
      executeOrThrow(updatedGame, { type: 'setOrders', pilotIds: [id], orders: defaultOrders });
      sim.advance(updatedGame, game.state.nowMs + forecastMs);
      return queries.sumEntries(updatedGame.entries);
    }
    runUntil(game, () => {
      // A trip's seed derives from its id, which does not advance while no ship flies.
      game.state.nextTripId++;
      idle = hired.find((pilot) => {
        // Eight hours of short hops always include an event.
        const { rangeKm } = queries.getShipSpec(rules, queries.findShip(game, pilot.shipId)!);
        if (rangeKm < 100 * sim.KM_PER_MKM || pilot.portId !== pilot.orders.homeId) return false;
        const { deliveries, events } = runBothForecasts(sim.copyGame(game), pilot);
        return deliveries > 0 && events === 0;
      });
      return idle;
    });
    runBothForecasts(game, idle!);
  });
  return { save, pilot: idle! };
}

test('an idle pilot’s orders are fixed from the forecast, and they earn what it predicted', async ({
  page,
}) => {
  const { save, pilot } = createIdlePilotSave();
  await playSave(page, save);
  const forecast = getButton(page, toPattern(forecastText.ifYouLeave));
  await expect(forecast).toHaveAccessibleName(
    toPattern(text.commonText.creditsSpoken, { amount: 0 }),
  );
  await forecast.tap();
  await getLink(getDialog(page, forecastText.title), toPattern(forecastText.causes.orders))
    .filter({ hasText: pilot.name })
    .tap();
  await getLink(page, forecastText.cures.orders).tap();
  await getButton(ui.getOrdersSheet(page), text.pilotsText.orders.reset).tap();

  const prediction = ui
    .getOrdersSheet(page)
    .getByRole('status')
    .filter({
      hasText: toPattern(forecastText.change.label),
    });
  const figure = prediction.getByText(toPattern(text.commonText.creditsSpoken)).first();
  const gain = (await figure.textContent())!;
  expect(gain).toMatch(/^\+[1-9]/);
  await ui.takeScreenshot(page, 'prediction');
  await ui.saveOrders(page);

  const later = await openAfter(page, forecastMs);
  await expect(ui.getAwayReport(later).getByText(gain, { exact: true }).first()).toBeAttached();
  const earned = queries.sumEntries(await readEntriesSince(later, save.state.nextEntrySeq)).profit;
  expect(gain).toMatch(ui.readCredits(earned, '+'));
});

test.describe('notifications', () => {
  test.use({ serviceWorkers: 'allow', permissions: ['notifications'] });

  const listNotifications = (page: Page) =>
    page.evaluate(async () => {
      const shown = await (await navigator.serviceWorker.ready).getNotifications();
      return shown.map(({ title, body }) => `${title}\n${body}`).join('\n');
    });

  test('one is shown for a manual arrival, and none for an Independent one', async ({ page }) => {
    await playSave(page, createLaunchReadySave('day14'));
    await getLink(page, text.bridgeText.settings).tap();
    await page.getByRole('switch', { name: notificationsText.settings.toggle }).tap();
    await expect(page.getByText(notificationsText.turnedOn)).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const ship = queries.listShipsToLoad(await readGame(page))[0]!;
    await ui.launchLoad(page, ship);

    const { nextEntrySeq } = (await readGame(page)).state;
    const listLandings = (entries: sim.Entry[], independent: boolean) =>
      entries.flatMap((entry) =>
        entry.kind === 'delivery' && entry.independent === independent ? entry.shipId : [],
      );
    const ahead = runUntil(
      await readGame(page),
      ({ entries }) =>
        listLandings(entries, false).includes(ship.id) && listLandings(entries, true).length,
    );
    await setHidden(page, true);
    await waitUntil(page, ahead.state.nowMs);

    const landed = toPattern(notificationsText.news.landed, { ship: ship.name });
    await expect.poll(() => listNotifications(page)).toMatch(landed);
    const shown = await listNotifications(page);
    const independents = listLandings(await readEntriesSince(page, nextEntrySeq), true);
    expect(independents).not.toEqual([]);
    for (const id of independents) expect(shown).not.toContain(queries.findShip(ahead, id)!.name);
  });
});
