import * as sim from '../packages/sim/src/index.ts';
import * as queries from '../packages/sim/src/queries/index.ts';
import { playSave, readGame, waitUntil } from './support/clock.ts';
import { executeOrThrow, grantCredits, HOUR_MS, MINUTE_MS, rules } from './support/game.ts';
import { contractsText, getButton } from './support/locators.ts';
import { createFirstCourierSave, playFromSave, runUntil } from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';

const SITTING_MS = 30 * MINUTE_MS;
const INDEPENDENT_COUNT = 4;

const getOwnShip = (game: sim.Game) => queries.findShip(game, queries.getAvatar(game).shipId)!;

/** At minute 20 of the hour, when Independent pilots have taken the Courier's board jobs. */
function createOfficeSave() {
  return playFromSave(createFirstCourierSave(), (game) => {
    const { state } = game;
    const { startPortId: portId } = rules.tuning.company;
    grantCredits(game, 1_000_000);
    // Ends the early game, which would keep the boards topped up.
    state.counters.deliveries = rules.tuning.young.untilDeliveries;
    executeOrThrow(game, { type: 'leaseBay', portId: rules.tuning.tutorial.farPortId });
    executeOrThrow(game, { type: 'buyOffice' });
    for (let index = 0; index < INDEPENDENT_COUNT; index++) {
      executeOrThrow(game, { type: 'leaseBay', portId });
      executeOrThrow(game, { type: 'buyShip', portId, modelId: 'courier' });
      executeOrThrow(game, { type: 'hire', portId });
    }
    const pilotIds = state.pilots.slice(1).map(({ id }) => id);
    executeOrThrow(game, { type: 'setMode', pilotIds, mode: 'independent' });
    sim.advance(game, Math.ceil(state.nowMs / HOUR_MS) * HOUR_MS + 20 * MINUTE_MS);
  });
}

test('the owner flies for thirty minutes after the Office without waiting for a board', async ({
  page,
}) => {
  test.slow();
  const save = createOfficeSave();
  await playSave(page, save);
  await ui.dismissNews(page);
  const pack = getButton(page, contractsText.dock.pack);
  let flightCount = 0;
  let game = await readGame(page);
  for (; game.state.nowMs < save.state.nowMs + SITTING_MS; game = await readGame(page)) {
    await ui.getLoadLink(page, getOwnShip(game)).tap();
    await expect(page.getByRole('checkbox', { name: contractsText.card.ownerJob })).toHaveCount(
      rules.tuning.ownerJobs.count,
    );
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
    await pack.tap();
    await ui.tapAndWait(ui.getLaunchButton(page));
    flightCount++;
    const landed = runUntil(await readGame(page), (each) => !getOwnShip(each).trip);
    await waitUntil(page, landed.state.nowMs);
    await ui.openTab(page, 'bridge');
  }
  expect(game.state.boardsUntilMs).toBe(save.state.boardsUntilMs);
  expect(flightCount).toBeGreaterThanOrEqual(13);
  expect(queries.getCounter(game, 'fullHolds')).toBeGreaterThanOrEqual(flightCount - 2);
});
