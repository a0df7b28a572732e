import { HOUR_MS } from '../packages/sim/src/index.ts';
import { findCheapestBayPort } from '../packages/sim/src/queries/index.ts';
import { appendLogbookEntry } from '../packages/sim/src/rules/logbook/entries.ts';
import { openAfter, playSave, readGame } from './support/clock.ts';
import { executeOrThrow, makeSave } from './support/game.ts';
import {
  awayText,
  fleetText,
  getButton,
  getDialog,
  getRadio,
  shipOrdersText as text,
  toPattern,
} from './support/locators.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';

const FLYING_COUNT = 20;

/** The player's own ship at Earth, and `FLYING_COUNT` Independent ships in flight to Mars. */
function createFlyingFleetSave() {
  return makeSave((game) => {
    const { state } = game;
    appendLogbookEntry(game, { kind: 'goal', goalId: 'test', credits: 1e10 });
    for (const portId of game.rules.content.ports.slice(0, 4).map(({ id }) => id)) {
      state.ports[portId]!.discovered = true;
      executeOrThrow(game, { type: 'leaseBay', portId });
    }
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'freighter' });
    executeOrThrow(game, { type: 'buyOffice' });
    for (let index = 0; index < FLYING_COUNT; index++) {
      executeOrThrow(game, { type: 'leaseBay', portId: findCheapestBayPort(game)!.id });
      executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'freighter' });
      executeOrThrow(game, { type: 'hire', portId: 'earth' });
      const { id: pilotId, shipId } = state.pilots.at(-1)!;
      state.pilots.at(-1)!.skills['long-haul'] = 3;
      executeOrThrow(game, { type: 'setMode', pilotIds: [pilotId], mode: 'independent' });
      executeOrThrow(game, { type: 'deadhead', shipId: shipId!, pilotId, toId: 'mars' });
    }
  });
}

test('one order refits twenty flying ships', async ({ page }) => {
  const values = { count: FLYING_COUNT };
  await playSave(page, createFlyingFleetSave());
  await ui.openTab(page, 'fleet');
  await getRadio(page, fleetText.list.groups.flying).check();
  await getButton(page, text.group.select).tap();
  await getButton(page, toPattern(text.group.orderAll.other, values)).tap();
  const sheet = getDialog(page, text.group.title);
  await expect(
    sheet.getByText(toPattern(text.group.appliesCount, { ...values, total: FLYING_COUNT })),
  ).toBeVisible();
  await expect(sheet.getByText(toPattern(text.payback.work.group))).toBeVisible();
  await getButton(sheet, toPattern(text.group.confirm.refit.other, values)).tap();
  await ui.waitForSheetsClosed(page);
  await expect(page.getByText(toPattern(text.queue.count.other, values))).toBeVisible();
  const ordered = (await readGame(page)).state.ships.filter(
    ({ queuedOrders }) => queuedOrders.length > 0,
  );
  expect(ordered.map(({ trip }) => trip?.toId)).toEqual(Array(FLYING_COUNT).fill('mars'));

  const later = await openAfter(page, 8 * HOUR_MS);
  await expect(
    getDialog(later, awayText.title).getByText(toPattern(text.away.refit.other, values)),
  ).toBeVisible();
  const { ships } = (await readGame(later)).state;
  expect(ships.map(({ refits }) => refits.engines)).toEqual([
    0,
    ...Array<number>(FLYING_COUNT).fill(1),
  ]);
  expect(ships.flatMap(({ queuedOrders }) => queuedOrders)).toEqual([]);
});
