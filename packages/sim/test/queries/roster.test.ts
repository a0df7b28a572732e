import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../../src/index.ts';
import {
  findBusyPilotRefusal,
  listAssignablePilots,
  listAssignableShips,
} from '../../src/queries/crew-options.ts';
import { getHireOption, isRecruitUnderqualified } from '../../src/queries/hiring.ts';
import { findLevelProgress, getRemainingDutyMs } from '../../src/queries/pilot-progress.ts';
import {
  canBecomeIndependent,
  findPilotNeedingShip,
  getPilotUrgency,
  hasIndependents,
  isUntrainedFor,
  listHiredPilots,
  sumSpendablePoints,
} from '../../src/queries/roster.ts';
import {
  advanceBy,
  buyShip,
  createCompany,
  createDeadhead,
  createIndependentCrew,
  executeOrThrow,
  hirePilot,
  setCredits,
  START_MS,
} from '../setup.ts';

test('the hire option predicts the id and the points of the recruit', () => {
  const { game } = createCompany({ bays: ['earth', 'mars'] });
  const port = game.rules.ports.get('mars');
  setCredits(game, port.hirePrice - 1);
  expect(getHireOption(game, port)).toMatchObject({ isAffordable: false, isSuggested: false });
  setCredits(game, 1_000_000);
  buyShip(game, 'courier');
  const option = getHireOption(game, port);
  expect(option).toMatchObject({ isAffordable: true, isSuggested: true });
  const pilot = hirePilot(game, 'mars');
  expect([option.pilotId, option.skillPoints]).toEqual([pilot.id, sumSpendablePoints(game)]);
});

test('a long-range ship needs a pilot with Long Haul, or a recruit with points', () => {
  const { game, ship: courier, pilot } = createCompany();
  const freighter = buyShip(game, 'freighter');
  const { ports } = game.rules;
  expect(isRecruitUnderqualified(game, ports.get('earth'), freighter)).toBe(true);
  expect(isRecruitUnderqualified(game, ports.get('earth'), courier)).toBe(false);
  expect(isRecruitUnderqualified(game, ports.get('mars'), freighter)).toBe(false);
  expect(isUntrainedFor(game, pilot, freighter)).toBe(true);
  pilot.skills['long-haul'] = 1;
  expect(isUntrainedFor(game, pilot, freighter)).toBe(false);
});

test('uncrewed ships and pilots with no ship are listed first', () => {
  const { game, ship, pilot } = createCompany({ bays: ['earth', 'earth', 'moon'] });
  const crewedShip = buyShip(game, 'courier');
  const veteran = hirePilot(game);
  veteran.xp = 500;
  const emptyShip = buyShip(game, 'courier', 'moon');
  expect(listAssignableShips(game, pilot)).toEqual([emptyShip, crewedShip]);
  executeOrThrow(game, { type: 'sellShip', shipId: emptyShip.id });
  const sparePilot = hirePilot(game);
  expect(listAssignablePilots(game, ship)).toEqual([sparePilot, veteran]);
});

test('a resting pilot has a refusal with the end of the rest', () => {
  const { game, pilot } = createIndependentCrew();
  expect(findBusyPilotRefusal(game, pilot)).toBeUndefined();
  pilot.restUntilMs = START_MS + HOUR_MS;
  expect(findBusyPilotRefusal(game, pilot)).toMatchObject({
    pilotId: pilot.id,
    untilMs: pilot.restUntilMs,
  });
});

test('urgency ranks no ship above an idle ship, and that above unspent points', () => {
  const { game, ship, pilot } = createCompany();
  expect(getPilotUrgency(game, hirePilot(game))).toBe(3);
  expect(getPilotUrgency(game, pilot)).toBe(2);
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  expect(getPilotUrgency(game, pilot)).toBe(0);
  pilot.xp = 40;
  expect(getPilotUrgency(game, pilot)).toBe(1);
});

test('a hired pilot with no ship needs one, at the price of a Courier', () => {
  const { game } = createCompany();
  expect(findPilotNeedingShip(game)).toBeUndefined();
  const pilot = hirePilot(game);
  setCredits(game, 3_999);
  expect(findPilotNeedingShip(game)).toEqual({ pilot, price: 4_000, isAffordable: false });
  setCredits(game, 4_000);
  expect(findPilotNeedingShip(game).isAffordable).toBe(true);
});

test('only a hired Manual pilot with a ship can become Independent', () => {
  const { game, state, pilot } = createIndependentCrew();
  const sparePilot = hirePilot(game);
  const listEligible = () => state.pilots.filter((each) => canBecomeIndependent(game, each));
  expect(listHiredPilots(game)).toEqual([pilot, sparePilot]);
  expect([listEligible(), hasIndependents(game)]).toEqual([[], true]);
  executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'manual' });
  expect([listEligible(), hasIndependents(game)]).toEqual([[pilot], false]);
});

test('level progress is measured from the current level, and ends at the top', () => {
  const { game, pilot } = createCompany();
  expect(findLevelProgress(game, { ...pilot, xp: 100 })).toEqual({
    nextLevel: 2,
    earnedXp: 60,
    requiredXp: 210,
  });
  expect(findLevelProgress(game, { ...pilot, xp: 26_000 })).toBeUndefined();
});

test('remaining duty counts the flight in progress', () => {
  const { game } = createCompany();
  const ship = buyShip(game, 'courier');
  const pilot = hirePilot(game);
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  advanceBy(game, MINUTE_MS);
  expect(getRemainingDutyMs(game, pilot)).toBe(game.rules.dutyLimitMs - MINUTE_MS);
});
