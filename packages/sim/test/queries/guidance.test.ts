import { content } from '@deadhead/content';
import { expect, test } from 'vitest';
import { createRules, DAY_MS } from '../../src/index.ts';
import { getGoalCost } from '../../src/queries/goal-suggestion.ts';
import {
  findNextProject,
  findSuggestedLoad,
  getAvatar,
  getShipCost,
  getXpForLevel,
  listOffers,
  listUsefulSkillIds,
  planLoadWhenReady,
  suggestGoal,
  suggestSkill,
} from '../../src/queries/index.ts';
import { findBestLoad } from '../../src/queries/packing.ts';
import {
  clearBoards,
  createCompany,
  liveRules,
  addContract,
  executeOrThrow,
  setCredits,
  advanceBy,
} from '../setup.ts';

test('the best load counts the full-hold bonus, and may be one job', () => {
  const { game, ship } = createCompany();
  clearBoards(game);
  const addJob = (massT: number, payout: number) => addContract(game, { massT, payout }).id;
  const first = addJob(11, 1_100);
  const { leg } = planLoadWhenReady(game, ship, [first]).quote;
  const getLoad = () => findBestLoad(game, ship, listOffers(game, 'earth', ship), leg);
  addJob(15, 1_000);
  expect(getLoad().ids).toEqual([first]);
  addJob(6, 900);
  const filler = addJob(8, 800);
  expect(getLoad().ids).toEqual([first, filler]);
  expect(getLoad().profit).toBe(planLoadWhenReady(game, ship, [first, filler]).quote.profit);
  const highPaying = addJob(16, 9_000);
  expect(getLoad().ids).toEqual([highPaying]);
});

test('the suggested load is a first contact, or else has the highest profit per hour', () => {
  const { game, ship, pilot } = createCompany({ modelId: 'freighter' });
  pilot.skills['long-haul'] = 1;
  clearBoards(game);
  game.state.ports.mars.discovered = true;
  const hop = addContract(game, { payout: 5_000 }).id;
  const addJob = (payout: number) => addContract(game, { destinationId: 'mars', payout }).id;
  const getLoad = () => findSuggestedLoad(game, ship);
  const slow = [addJob(20_000), addJob(20_000)];
  expect(getLoad().ids).toEqual([hop]);
  game.state.ports.mars.discovered = false;
  expect(getLoad().ids).toEqual(slow);
  game.state.ports.mars.discovered = true;
  const highPaying = addJob(9_000_000);
  expect(getLoad().ids.toSorted()).toEqual([...slow, highPaying].toSorted());
});

test('an actionable goal is suggested before one that depends on the board', () => {
  const { game } = createCompany({ rules: createRules(content) });
  const openGoalIds = ['combined-load', 'second-ship', 'third-bay'];
  game.state.claimedGoalIds = game.rules.content.goals
    .map(({ id }) => id)
    .filter((id) => !openGoalIds.includes(id));
  expect(suggestGoal(game)).toMatchObject({
    progress: { goal: { id: 'second-ship' } },
    action: { kind: 'buyShip', portId: 'earth' },
  });
  // Enough for the third bay, but the earlier ship goal has priority.
  setCredits(game, 3_500);
  expect(suggestGoal(game).progress.goal.id).toBe('combined-load');
  expect(suggestGoal(game).action).toBeUndefined();
});

test.each([
  ['long-haul', 2],
  ['top-rank', 5],
])('the goal %s suggests training only a pilot who can advance it', (goalId, rank) => {
  const { game } = createCompany({ rules: createRules(content) });
  game.state.claimedGoalIds = content.goals.map(({ id }) => id).filter((id) => id !== goalId);
  executeOrThrow(game, { type: 'hire', portId: 'earth' });
  const [novice, veteran] = game.state.pilots;
  novice.xp = getXpForLevel(game.rules, 1);
  veteran.xp = getXpForLevel(game.rules, rank - 1);
  for (let taken = 1; taken < rank; taken++)
    executeOrThrow(game, { type: 'train', pilotId: veteran.id, skillId: 'long-haul' });
  expect(suggestGoal(game).action).toBeUndefined();
  veteran.xp = getXpForLevel(game.rules, rank);
  expect(suggestGoal(game).action).toEqual({ kind: 'train', pilotId: veteran.id });
});

test('a hire costs the fee alone, and is suggested after the ship that needs it', () => {
  const { game } = createCompany({ rules: createRules(content) });
  const openGoalIds = ['second-ship', 'first-hire'];
  game.state.claimedGoalIds = content.goals
    .map(({ id }) => id)
    .filter((id) => !openGoalIds.includes(id));
  const fee = game.rules.ports.get('earth').hirePrice;
  expect(getGoalCost(game, game.rules.goals.get('first-hire'))).toBe(fee);
  setCredits(game, getShipCost(game) - 1);
  expect(suggestGoal(game).action).toBeUndefined();
  game.state.claimedGoalIds.push('second-ship');
  expect(suggestGoal(game).action).toEqual({ kind: 'hire', portId: 'earth' });
});

test('the Office is suggested before a pending refit once it is affordable', () => {
  const { game } = createCompany({ rules: createRules(content) });
  executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
  const openGoalIds = ['refit', 'office'];
  game.state.claimedGoalIds = content.goals
    .map(({ id }) => id)
    .filter((id) => !openGoalIds.includes(id));
  const [{ price }] = content.tuning.independents.office;
  setCredits(game, price - 1);
  expect(suggestGoal(game).action.kind).toBe('refit');
  setCredits(game, price);
  expect(suggestGoal(game).action.kind).toBe('office');
});

test.each([0, 3, 6, 9])('the first suggested skill matches the pilot’s ship, on day %i', (day) => {
  for (const modelId of ['courier', 'freighter', 'bulk-hauler']) {
    const { game, pilot } = createCompany({ rules: createRules(content), modelId });
    advanceBy(game, day * DAY_MS);
    pilot.xp = getXpForLevel(game.rules, 1);
    expect(suggestSkill(game, pilot) === 'long-haul').toBe(modelId !== 'courier');
  }
});

test('a Courier pilot’s useful skills exclude those for long routes', () => {
  const { game } = createCompany({ rules: liveRules });
  const useful = listUsefulSkillIds(game, getAvatar(game));
  expect(useful.size).toBe(2);
  expect(useful).not.toContain('long-haul');
});

test('a project goal suggests funding the cheapest stage, then waits for its cargo', () => {
  const { game } = createCompany({ rules: createRules(content) });
  const goal = game.rules.goals.get('first-project');
  game.state.claimedGoalIds = content.goals.map(({ id }) => id).filter((id) => id !== goal.id);
  for (const port of Object.values(game.state.ports))
    Object.assign(port, { discovered: true, bays: 1 });
  const [stage, second] = content.projects.toSorted((a, b) => a.price - b.price);
  setCredits(game, stage.price - 1);
  expect(findNextProject(game, goal)).toEqual({ stage, isFunded: false });
  expect(getGoalCost(game, goal)).toBe(stage.price);
  expect(suggestGoal(game).action).toBeUndefined();
  setCredits(game, stage.price);
  expect(suggestGoal(game).action).toEqual({ kind: 'fund', portId: stage.portId });
  executeOrThrow(game, { type: 'fundProject', portId: stage.portId });
  expect(findNextProject(game, goal)).toEqual({ stage, isFunded: true });
  expect(getGoalCost(game, goal)).toBe(0);
  // This goal needs more than one stage, so the next unfunded stage is returned.
  game.state.claimedGoalIds = [];
  expect(findNextProject(game, game.rules.goals.get('eight-stages')).stage).toEqual(second);
});

test('the refit goal is suggested after the second ship, and is met when a refit starts', () => {
  const { game, ship } = createCompany({ rules: createRules(content) });
  const openGoalIds = ['second-ship', 'refit'];
  game.state.claimedGoalIds = content.goals
    .map(({ id }) => id)
    .filter((id) => !openGoalIds.includes(id));
  expect(suggestGoal(game).progress.goal.id).toBe('second-ship');
  executeOrThrow(game, { type: 'refit', shipId: ship.id, part: 'hull' });
  expect(suggestGoal(game).progress).toMatchObject({ goal: { id: 'refit' }, status: 'ready' });
});
