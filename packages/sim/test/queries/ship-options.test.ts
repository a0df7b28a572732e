import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/index.ts';
import type { Rules } from '../../src/index.ts';
import { getShipSpec, getStockFitting } from '../../src/model/ship-spec.ts';
import {
  canDeadheadEndWait,
  listDeadheadOptions,
  selectDeadheadQuote,
} from '../../src/queries/deadhead-options.ts';
import { findWindowAbsence, listLaunchWindows } from '../../src/queries/launch-windows.ts';
import {
  canSwapCrew,
  findActionableStatus,
  getShipActions,
  isManualFlight,
} from '../../src/queries/ship-actions.ts';
import { compareByUrgency } from '../../src/queries/ship-status.ts';
import type { ShipStatus } from '../../src/queries/ship-status.ts';
import { findBaselineShip, getDefaultModel } from '../../src/queries/shipyard-options.ts';
import {
  addContract,
  buyShip,
  clearBoards,
  createCompany,
  createDeadhead,
  createFlatRules,
  createNewGame,
  executeOrThrow,
  flatRules,
  hirePilot,
  liveRules,
  setCredits,
  START_MS,
} from '../setup.ts';

test('the shipyard preselects the last affordable model, or else the first', () => {
  const { game } = createCompany();
  const modelIds = [0, 19_999, 20_000, 400_000].map((credits) => {
    setCredits(game, credits);
    return getDefaultModel(game, 'earth').id;
  });
  expect(modelIds).toEqual(['courier', 'courier', 'lighter', 'bulk-hauler']);
});

test("a model is compared with the avatar's ship, unless that is the same model", () => {
  const { game, ship } = createCompany();
  expect(findBaselineShip(game, 'lighter')).toBe(ship);
  expect(findBaselineShip(game, 'courier')).toBeUndefined();
});

test('the default deadhead is the nearest that repays its fuel, or else the nearest', () => {
  const { game, ship, pilot } = createCompany({
    modelId: 'freighter',
    bays: ['earth', 'mars', 'moon', 'jupiter'],
  });
  pilot.skills['long-haul'] = 5;
  clearBoards(game);
  const selectPortId = (toId?: string) =>
    selectDeadheadQuote(listDeadheadOptions(game, ship), toId).leg.to.id;
  expect(listDeadheadOptions(game, ship).map(({ leg, result }) => [leg.to.id, result.ok])).toEqual([
    ['moon', true],
    ['mars', true],
    ['jupiter', false],
  ]);
  expect(selectPortId()).toBe('moon');
  addContract(game, { originId: 'mars', destinationId: 'earth', payout: 1_000_000 });
  expect([selectPortId(), selectPortId('moon'), selectPortId('jupiter')]).toEqual([
    'mars',
    'moon',
    'moon',
  ]);
});

test('an uncrewed ship has no deadhead', () => {
  const { game } = createCompany();
  const options = listDeadheadOptions(game, buyShip(game, 'courier'));
  expect(options).toMatchObject([{ result: { refusal: { code: 'no-crew' } } }]);
  expect(selectDeadheadQuote(options)).toBeUndefined();
});

test('a deadhead to the only other HQ does not end a wait on a crowded board', () => {
  const { game, ship } = createCompany();
  const wait = { portId: 'earth', totalMs: HOUR_MS };
  expect(canDeadheadEndWait(game, ship, { ...wait, cause: 'unsuited' })).toBe(true);
  expect(canDeadheadEndWait(game, ship, { ...wait, cause: 'crowded' })).toBe(false);
});

test('the loaned ship has no actions, and a ship in flight can swap its crew but not deadhead', () => {
  const tutorial = createNewGame();
  const [loaner] = tutorial.state.ships;
  expect(getShipActions(loaner)).toEqual({
    canManage: false,
    canDeadhead: false,
    canCombineJobs: false,
  });
  expect(canSwapCrew(tutorial, loaner)).toBe(false);

  const { game, ship } = createCompany();
  const getFlags = () => [
    getShipActions(ship).canDeadhead,
    canSwapCrew(game, ship),
    isManualFlight(game, ship),
  ];
  expect(getFlags()).toEqual([true, true, false]);
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  expect(getFlags()).toEqual([false, true, true]);
});

test('an idle Independent ship can be loaded, and a resting crew is actionable only with a free pilot', () => {
  const { game, ship } = createCompany();
  const resting = { kind: 'resting', untilMs: START_MS + HOUR_MS } as const;
  expect(findActionableStatus(game, ship, { kind: 'waiting' }).kind).toBe('load');
  expect(findActionableStatus(game, ship, resting)).toBeUndefined();
  hirePilot(game);
  expect(findActionableStatus(game, ship, resting)).toBe(resting);
});

test('ships sort by urgency, and then by when they are free', () => {
  const { game, ship } = createCompany();
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  const sorted: ShipStatus[] = [
    { kind: 'calling', trip: ship.trip },
    { kind: 'load', ship, jobs: 1 },
    { kind: 'waiting' },
    { kind: 'shop', untilMs: ship.trip.arrivalMs - 1 },
    { kind: 'flying', trip: ship.trip },
  ];
  expect(sorted.toReversed().sort(compareByUrgency)).toEqual(sorted);
});

test('a route with no usable window is classified by its cause', () => {
  function getKind(rules: Rules, modelId: string, toId: string) {
    const { game } = createCompany({ rules });
    const fitting = getStockFitting(modelId);
    const route = { fromId: 'earth', toId };
    return findWindowAbsence(
      game,
      route,
      getShipSpec(rules, fitting),
      listLaunchWindows(game, route, fitting),
    )?.kind;
  }
  const vacuumRules = createFlatRules(({ ships }) => void (ships[2].landing = 'vacuum'));
  expect(getKind(flatRules, 'courier', 'moon')).toBe('constant');
  expect(getKind(liveRules, 'courier', 'mars')).toBe('out-of-range');
  expect(getKind(vacuumRules, 'freighter', 'mars')).toBe('cannot-land');
  expect(getKind(liveRules, 'bulk-hauler', 'jupiter')).toBeUndefined();
});
