import type { Content } from '@deadhead/content';
import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/index.ts';
import {
  countPendingActions,
  findNextAction,
  findNextShipToLoad,
  getPendingActions,
} from '../../src/queries/pending-actions.ts';
import { findCommonestStall } from '../../src/queries/stalls.ts';
import { createGoal } from '../content.ts';
import {
  addContract,
  advanceBy,
  buyShip,
  clearBoards,
  createCompany,
  createFlatRules,
  createIndependentCrew,
  executeOrThrow,
  hirePilot,
} from '../setup.ts';

function createCompanyWithGoals(goals: Content['goals']) {
  const rules = createFlatRules((content) => void (content.goals = goals));
  const company = createCompany({ rules, bays: ['earth', 'earth', 'moon'] });
  clearBoards(company.game);
  return company;
}

test('a ready goal outranks one idle ship, but not two', () => {
  const goal = createGoal('ship', { kind: 'ships', atLeast: 1 });
  const { game } = createCompanyWithGoals([goal]);
  addContract(game);
  expect(getPendingActions(game)).toMatchObject({ isGoalPrimary: true, isNeedPrimary: false });
  buyShip(game, 'courier');
  expect(getPendingActions(game)).toMatchObject({ isGoalPrimary: false, isNeedPrimary: true });
});

test('a goal action outranks waiting for a board, but not a load', () => {
  const { game } = createCompanyWithGoals([createGoal('office', { kind: 'office', atLeast: 1 })]);
  expect(getPendingActions(game).isGoalPrimary).toBe(true);
  addContract(game);
  expect(getPendingActions(game)).toMatchObject({ isGoalPrimary: false, isNeedPrimary: true });
});

test('a refit goal outranks the load of the only idle ship', () => {
  const { game } = createCompanyWithGoals([
    createGoal('refit', { kind: 'count', counter: 'refits', atLeast: 1 }),
  ]);
  addContract(game);
  expect(getPendingActions(game).isGoalPrimary).toBe(true);
});

test('ships that wait for one board share a need, and are not counted as actions', () => {
  const { game } = createCompanyWithGoals([]);
  buyShip(game, 'courier');
  hirePilot(game);
  clearBoards(game);
  expect(getPendingActions(game)).toMatchObject({
    needs: [{ kind: 'board' }],
    arePilotsPrimary: true,
  });
  expect(countPendingActions(game)).toBe(0);
  addContract(game);
  expect(getPendingActions(game).arePilotsPrimary).toBe(false);
  expect(countPendingActions(game)).toBe(2);
});

test('the next action is a load, then a claim, then training', () => {
  const goal = createGoal('ship', { kind: 'ships', atLeast: 1 });
  const { game, ship, pilot } = createCompanyWithGoals([goal]);
  pilot.xp = 40;
  addContract(game);
  expect(findNextAction(game)).toEqual({ kind: 'load', ship });
  clearBoards(game);
  expect(findNextAction(game)).toEqual({ kind: 'claim', goal });
  executeOrThrow(game, { type: 'claimGoal', goalId: goal.id });
  expect(findNextAction(game)).toEqual({ kind: 'train', pilotId: pilot.id });
  pilot.xp = 0;
  expect(findNextAction(game)).toBeUndefined();
});

test('fleet sleep outranks everything else', () => {
  const { game } = createIndependentCrew();
  advanceBy(game, 25 * HOUR_MS);
  expect(findNextAction(game)).toEqual({ kind: 'backToWork' });
  expect(getPendingActions(game)).toMatchObject({ isGoalPrimary: false, isNeedPrimary: false });
});

test('the next ship to load has a flyable job, unless a port is given', () => {
  const { game, ship } = createCompanyWithGoals([]);
  const moonShip = buyShip(game, 'courier', 'moon');
  hirePilot(game, 'moon');
  clearBoards(game);
  addContract(game, { originId: 'moon', destinationId: 'earth' });
  expect(findNextShipToLoad(game)).toBe(moonShip);
  expect(findNextShipToLoad(game, 'earth')).toBe(ship);
  expect(findNextShipToLoad(game, 'mars')).toBeUndefined();
});

test('the commonest stall shares its cause and port with the most others', () => {
  const { ship, pilot } = createCompany();
  const stalls = (['floor', 'orders', 'orders'] as const).map((cause) => ({ ship, pilot, cause }));
  const elsewhere = { ship: { ...ship, portId: 'moon' }, pilot, cause: 'orders' } as const;
  expect(findCommonestStall([elsewhere, ...stalls])).toEqual({ stall: stalls[1], count: 2 });
  expect(findCommonestStall([])).toBeUndefined();
});
