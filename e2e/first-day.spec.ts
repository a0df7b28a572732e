import type { Page } from '@playwright/test';
import * as sim from '../packages/sim/src/index.ts';
import * as queries from '../packages/sim/src/queries/index.ts';
import { readGame, pauseTime, openAfter } from './support/clock.ts';
import { HOUR_MS, rules, START_MS, startCompany, readStoredSave } from './support/game.ts';
import { isAllowed, playUntil, waitForLandings } from './support/autoplay.ts';
import { hasShipToLoad } from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';
import * as text from './support/locators.ts';
import { getButton, getHeading, getLink, toPattern } from './support/locators.ts';

test.use({ serviceWorkers: 'allow' });

const { company, tutorial, loan } = rules.tuning;

/** The game's seed comes from these random values. */
function stubRandomSeed(page: Page) {
  return page.addInitScript(() => {
    let next = 1;
    Object.assign(crypto, { getRandomValues: (array: Uint32Array) => array.map(() => next++) });
  });
}

test('a first day, from naming the company to a delivery paid with the network off', async ({
  page,
  context,
}) => {
  test.slow();
  await stubRandomSeed(page);
  await pauseTime(page, START_MS);
  await ui.dismissNews(page);

  await test.step('name a company', async () => {
    await page.goto('./');
    await page.getByLabel(text.firstRunText.nameLabel).fill('Tin Comet');
    await ui.takeScreenshot(page, '1-first-run');
    await getButton(page, text.firstRunText.start).tap();
    await expect(getHeading(page, 'Tin Comet')).toBeVisible();
    await ui.takeScreenshot(page, '2-bridge');
  });

  await test.step('fly the loaner', async () => {
    for (let run = 0; run < loan.afterRuns; run++) {
      await ui.getLoadLink(page).tap();
      await ui.tapAndWait(ui.getLaunchButton(page));
      await waitForLandings(page);
    }
  });

  await test.step('take the loan, and own a Courier', async () => {
    await getLink(page, text.bridgeText.starter.action).tap();
    await ui.takeScreenshot(page, '3-loan');
    await ui.tapAndWait(getButton(page, text.shipyardText.starter.take));
    const { state } = await readGame(page);
    expect(state.loan).toBeGreaterThan(0);
    expect(state.ships).toMatchObject([{ modelId: tutorial.modelId, loaned: false }]);
    await expect(ui.getLoadLink(page)).toHaveAccessibleName(toPattern(state.ships[0]!.name));
  });

  await test.step('lease the Moon', async () => {
    for (let next; (next = queries.findNextGoal(await readGame(page)))?.status === 'ready';)
      await ui.claimGoal(page, next!.goal);
    await playUntil(page, isAllowed({ type: 'leaseBay', portId: tutorial.farPortId }));
    await ui.openPort(page, tutorial.farPortId);
    await ui.leaseBay(page);
    expect(queries.isHq(await readGame(page), tutorial.farPortId)).toBe(true);
    await ui.takeScreenshot(page, '4-moon');
  });

  await test.step('combine a load', async () => {
    const hasCombined = (game: sim.Game) => queries.getCounter(game, 'combinedLoads') > 0;
    await playUntil(page, hasCombined, (jobs) => jobs.length > 1);
  });

  await test.step('hire a pilot', async () => {
    await playUntil(page, isAllowed({ type: 'hire', portId: company.startPortId }));
    await ui.hirePilot(page, company.startPortId);
    await expect(getHeading(page, (await readGame(page)).state.pilots.at(-1)!.name)).toBeVisible();
    expect((await readGame(page)).state.pilots).toHaveLength(2);
    await ui.takeScreenshot(page, '5-hired');
  });

  await test.step('spend a skill point', async () => {
    const avatar = queries.getAvatar(await readGame(page));
    const skillId = text.content.skills[0]!.id;
    await playUntil(page, isAllowed({ type: 'train', pilotId: avatar.id, skillId }));
    await ui.trainSkill(page, avatar, skillId);
    expect(queries.getRank(queries.getAvatar(await readGame(page)), skillId)).toBe(1);
  });

  await test.step('launch, close the page, and come back with the network off', async () => {
    await playUntil(page, hasShipToLoad);
    await ui.launchLoad(page, queries.listShipsToLoad(await readGame(page))[0]!);
    const before = (await readStoredSave(page)).state;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);

    let later = await openAfter(page, HOUR_MS);
    const oneDelivery = toPattern(text.awayText.deliveries.one, { count: 1 });
    await expect(ui.getAwayReport(later)).toContainText(oneDelivery);
    await ui.takeScreenshot(later, '6-away');
    await ui.closeSheet(ui.getAwayReport(later));
    await expect(ui.getAwayReport(later)).toBeHidden();

    later = await openAfter(later, HOUR_MS);
    const { state, logbook } = await readStoredSave(later);
    const since = logbook.filter(({ seq }) => seq >= before.nextEntrySeq);
    const deliveries = since.filter(({ kind }) => kind === 'delivery');
    expect(deliveries).toHaveLength(1);
    expect(deliveries[0]!.credits).toBeGreaterThan(0);
    expect(state.credits).toBe(before.credits + queries.sumEntries(since).net);
    await expect(later.getByRole('main')).toContainText(ui.readCredits(state.credits));
  });
});

test('the manifest and its icons make the game installable', async ({ page, context }) => {
  await startCompany(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const browser = await context.newCDPSession(page);
  const { errors, data, url } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // A test's profile is incognito, which does not allow installation.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const manifest = JSON.parse(data!);
  expect(manifest).toMatchObject({ name: text.commonText.appName, display: 'standalone' });
  expect(manifest.start_url).toBeTruthy();
  const icons: { src: string; sizes: string; purpose?: string }[] = manifest.icons;
  expect(icons.map(({ sizes, purpose = 'any' }) => `${purpose} ${sizes}`)).toEqual(
    expect.arrayContaining(['any 192x192', 'any 512x512', 'maskable 512x512']),
  );
  for (const { src, sizes } of icons) {
    const drawn = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, new URL(src, url).href);
    if (sizes !== 'any') expect(drawn).toBe(sizes);
  }
});
