import { formatDuration } from '../apps/client/src/format/time.ts';
import * as sim from '../packages/sim/src/index.ts';
import * as queries from '../packages/sim/src/queries/index.ts';
import { readGame, playSave, openAfter, waitUntil } from './support/clock.ts';
import {
  grantCredits,
  HOUR_MS,
  MINUTE_MS,
  executeOrThrow,
  rules,
  readStoredSave,
} from './support/game.ts';
import { checkAccessibility } from './support/accessibility.ts';
import {
  createFirstCourierSave,
  toGame,
  hasLanded,
  playFromSave,
  runUntil,
  launchShip,
} from './support/saves.ts';
import { hasShipToLoad, getStageSave } from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';
import * as text from './support/locators.ts';
import { getButton, getLink, getRadio, toPattern } from './support/locators.ts';

const { awayText, pilotsText } = text;
const homeId = rules.tuning.company.startPortId;
const getRosa = ({ state }: sim.Game) => state.pilots.find(({ name }) => name === 'Rosa')!;
const listFirstContacts = (game: sim.Game) =>
  queries.getPortState(game, homeId).contracts.filter(({ firstContact }) => firstContact);

/** Rosa is in a Freighter that can reach Mars, and the Office is affordable. */
function createRosaSave() {
  return playFromSave(createFirstCourierSave(), (game) => {
    grantCredits(game, 1_000_000);
    executeOrThrow(game, { type: 'leaseBay', portId: rules.tuning.tutorial.farPortId });
    const goalId = text.content.goals.find(({ reward }) => reward.veteranId === 'rosa')!.id;
    while (!sim.execute(game, { type: 'claimGoal', goalId }).ok) {
      launchShip(game, queries.listShipsToLoad(runUntil(game, hasShipToLoad))[0]!);
      runUntil(game, hasLanded);
    }
    executeOrThrow(game, { type: 'buyShip', portId: homeId, modelId: 'freighter' });
    const [pilotId, ship] = [getRosa(game).id, game.state.ships.at(-1)!];
    sim.execute(game, { type: 'assign', pilotId, shipId: ship.id });
    const skillId = rules.tuning.contracts.longHaulSkillId;
    while (sim.execute(game, { type: 'train', pilotId, skillId }).ok);

    // Boards change hourly: finds an hour in which both this board and the next have such a job.
    const canFlyFirstContact = (game: sim.Game) =>
      listFirstContacts(game).some(({ id }) => queries.planLoadWhenReady(game, ship, [id]).ok);
    runUntil(game, () => {
      const later = sim.copyGame(game);
      sim.advance(later, game.state.nowMs + HOUR_MS);
      return canFlyFirstContact(game) && canFlyFirstContact(later);
    });
  });
}

test('Rosa works while the game is closed, and leaves first contact to the player', async ({
  page,
}) => {
  const save = createRosaSave();
  const rosa = getRosa(toGame(save));
  const jobsOfRosa = async () =>
    (await readStoredSave(page)).logbook.filter(
      (entry): entry is sim.EntryOf<'delivery'> =>
        entry.kind === 'delivery' && entry.pilotId === rosa.id,
    );
  await playSave(page, save);

  await test.step('buy the Office, and set Rosa to Independent', async () => {
    await ui.openPilot(page, rosa);
    await expect(getRadio(page, pilotsText.modes.independent)).toBeDisabled();
    await getLink(page, pilotsText.office).tap();
    await ui.takeScreenshot(page, '1-office');
    await ui.buyOffice(page);
    await expect(ui.getMoment(page)).toBeVisible();
    await checkAccessibility(page, 'the moment of the Office');
    await ui.tapAndWait(
      getButton(page, toPattern(text.momentsText.dispatch.freeOne, { pilot: rosa.name })),
    );
    await ui.openPilot(page, rosa);
    await expect(getRadio(page, pilotsText.modes.independent)).toBeChecked();
    expect(getRosa(await readGame(page)).orders).toEqual(queries.createDefaultOrders(homeId));
    await ui.takeScreenshot(page, '2-rosa');
  });

  await test.step('close the page for an hour, and read her logbook', async () => {
    page = await openAfter(page, HOUR_MS);
    await expect(ui.getAwayReport(page)).toContainText(formatDuration(HOUR_MS));
    await ui.takeScreenshot(page, '3-away');
    await ui.closeSheet(ui.getAwayReport(page));
    await ui.openPilot(page, rosa);
    await getLink(page, pilotsText.logbook).tap();
    const jobs = await jobsOfRosa();
    expect(jobs.length).toBeGreaterThan(1);
    expect(jobs.every(({ independent }) => independent)).toBe(true);
    const logbook = page.getByRole('main');
    await expect(logbook).toContainText(
      toPattern(text.logbookText.jobs.other, { count: jobs.length }),
    );
    const good = text.content.goods.find(({ id }) => id === jobs.at(-1)!.goodIds[0])!;
    await expect(logbook.getByRole('list', { name: text.logbookText.views.entries })).toContainText(
      good.name,
    );
    await ui.takeScreenshot(page, '4-logbook');
  });

  await test.step('find the first-contact jobs left for the player', async () => {
    const game = await readGame(page);
    expect(queries.getPortState(game, 'mars').discovered).toBe(false);
    expect(game.state.ships.flatMap(({ trip }) => trip?.contracts ?? [])).not.toContainEqual(
      expect.objectContaining({ firstContact: true }),
    );
    await ui.openPort(page, homeId);
    await getLink(page, text.hqsText.port.board).tap();
    const chips = page.getByText(text.contractsText.card.firstContact, { exact: true });
    await expect(chips).toHaveCount(listFirstContacts(game).length);
    await expect(chips.first()).toBeVisible();
    await ui.takeScreenshot(page, '5-board');
  });

  await test.step('stay away 30 hours, and go Back to work', async () => {
    page = await openAfter(page, 30 * HOUR_MS);
    const asleep = await readGame(page);
    const duration = formatDuration(queries.getAwakeMs(asleep));
    await expect(ui.getAwayReport(page)).toContainText(toPattern(awayText.quiet, { duration }));
    await ui.takeScreenshot(page, '6-quiet');
    const jobs = await jobsOfRosa();
    const lastDepartureMs = jobs.at(-1)!.atMs - jobs.at(-1)!.flownMs;
    expect(lastDepartureMs).toBeLessThan(queries.getSleepAtMs(asleep));
    expect(jobs.map(({ toId }) => toId)).not.toContain('mars');

    await ui.tapAndWait(getButton(ui.getAwayReport(page), awayText.backToWork));
    await expect(ui.getAwayReport(page)).toBeHidden();
    await waitUntil(page, asleep.state.nowMs + HOUR_MS);
    await expect.poll(async () => (await jobsOfRosa()).length).toBeGreaterThan(jobs.length);
  });
});

test('the away report closes by keyboard, and restores the focus', async ({ page }) => {
  await playSave(page, getStageSave('office'));
  const settings = getLink(page, text.bridgeText.settings);
  const report = ui.getAwayReport(page);
  for (const key of ['Escape', 'Enter']) {
    await settings.focus();
    await waitUntil(page, (await readGame(page)).state.nowMs + 90 * MINUTE_MS);
    await expect(report.locator(':focus')).toHaveCount(1);
    if (key === 'Enter') await ui.focusByTab(getButton(report, text.commonText.close));
    await page.keyboard.press(key);
    await expect(report).toBeHidden();
    await expect(settings).toBeFocused();
  }
});
