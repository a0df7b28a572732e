import * as sim from '../packages/sim/src/index.ts';
import * as queries from '../packages/sim/src/queries/index.ts';
import { playSave, readGame, waitUntil } from './support/clock.ts';
import { executeOrThrow, grantCredits, readStoredSave, rules } from './support/game.ts';
import * as text from './support/locators.ts';
import { getDialog, getLink, toPattern } from './support/locators.ts';
import { createFirstCourierSave, playFromSave } from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';

const venus = rules.ports.get('venus')!;
const lander = rules.models.get('lander')!;

/** A company that meets the requirements of Venus and the Lander, with a trained avatar. */
function createSave() {
  return playFromSave(createFirstCourierSave(), (game) => {
    grantCredits(game, 1_000_000_000);
    for (const requirement of [...venus.requires!, ...lander.requires!]) {
      if (requirement.kind === 'age') {
        sim.advance(game, game.state.foundedMs + requirement.days * sim.DAY_MS);
      } else if (requirement.kind === 'hq') {
        queries.getPortState(game, requirement.portId).discovered = true;
        executeOrThrow(game, { type: 'leaseBay', portId: requirement.portId });
      } else {
        const { id, portId } = rules.content.projects.find(({ id }) => id === requirement.stageId)!;
        const { builtStageIds } = queries.getPortState(game, portId);
        if (!builtStageIds.includes(id)) builtStageIds.push(id);
      }
    }
    // A board has one slot for first contact, so Venus must be the only candidate.
    for (const { id } of queries.listUnlockedPorts(game))
      queries.getPortState(game, id).discovered = id !== venus.id;
    // A Lander's fuel costs far less from the Moon than from Earth.
    executeOrThrow(game, { type: 'leaseBay', portId: 'moon' });
    const avatar = queries.getAvatar(game);
    avatar.xp = rules.tuning.pilots.levelXp.at(-1)!;
    for (const skillId of ['long-haul', 'heavy-cargo'])
      for (let rank = 0; rank < rules.tuning.pilots.maxRank; rank++)
        executeOrThrow(game, { type: 'train', pilotId: avatar.id, skillId });
  });
}

test('a Lander makes first contact with Venus, where no other model can land', async ({ page }) => {
  await playSave(page, createSave());
  const stopDismissing = await ui.dismissNews(page);
  await ui.openTab(page, 'hqs');
  await getLink(page, /^Venus/).tap();
  await expect(
    page.getByText(toPattern(text.hqsText.lure.shipAndSkill, { model: lander.name })),
  ).toBeVisible();
  await getLink(page, text.hqsText.lure.windows).tap();
  await page.getByLabel(text.windowsText.ship, { exact: true }).selectOption({
    label: text.windowsText.notOwned.replace('{model}', 'Freighter'),
  });
  await expect(
    page.getByText(toPattern(text.windowsText.cannotLand, { port: venus.name })),
  ).toBeVisible();

  await ui.openPort(page, 'moon');
  await getLink(page, text.shipyardText.title).tap();
  await ui.buyShip(page, lander, queries.getAvatar(await readGame(page)));
  const findJob = (game: sim.Game) =>
    queries
      .getPortState(game, 'moon')
      .contracts.find(({ destinationId }) => destinationId === venus.id);
  await waitUntil(page, (await readGame(page)).state.boardsUntilMs);
  const game = await readGame(page);
  const ship = game.state.ships.at(-1)!;
  const trip = await ui.launchLoad(page, ship, [findJob(game)!]);
  expect(trip).toMatchObject({ toId: venus.id, contracts: [{ firstContact: true }] });

  await stopDismissing();
  await waitUntil(page, trip.arrivalMs + trip.arrivalMs - trip.departureMs);
  await ui.closeSheet(ui.getAwayReport(page));
  await expect(getDialog(page, venus.name)).toContainText(venus.arrival);
  expect((await readStoredSave(page)).logbook).toContainEqual(
    expect.objectContaining({ kind: 'discovery', portId: venus.id, shipId: ship.id }),
  );
});
