import { describe, expect, it } from 'vitest';
import {
  findAwaitedPort,
  findNextGoal,
  getCounter,
  getGoalQueue,
  listGoalRequirements,
  suggestGoal,
} from '../../src/queries/index.ts';
import { createGoal } from '../content.ts';
import { openReleasedSave } from '../released-saves.ts';
import {
  createCompany,
  createTestRules,
  executeOrThrow,
  addContract,
  createDispatch,
} from '../setup.ts';

const countTo = (id, counter) => createGoal(id, { kind: 'count', counter, atLeast: 1 });
const listOpenIds = (game) => getGoalQueue(game).open.map(({ goal }) => goal.id);

it('a goal for a locked model suggests the stage that unlocks it, and then the purchase', () => {
  const rules = createTestRules((content) => {
    content.ships[1].requires = [{ kind: 'stage', stageId: 'mine' }];
    content.goals = [createGoal('lighter', { kind: 'ships', modelId: 'lighter', atLeast: 1 })];
  });
  const { game, state } = createCompany({ rules });
  expect(listGoalRequirements(game, rules.content.goals[0])).toEqual([
    { kind: 'stage', stageId: 'mine' },
  ]);
  expect(suggestGoal(game).action).toEqual({ kind: 'fund', portId: 'moon' });
  executeOrThrow(game, { type: 'fundProject', portId: 'moon' });
  expect(suggestGoal(game).action).toBeUndefined();
  Object.assign(state.ports.moon, { project: null, builtStageIds: ['mine'] });
  expect(suggestGoal(game).action).toEqual({ kind: 'buyShip', portId: 'earth' });
});

it('an optional goal moves to the end once the next required goal is claimed', () => {
  const rules = createTestRules((content) => {
    content.goals = [
      { ...countTo('loop', 'closedLoops'), optional: true },
      countTo('rest', 'rests'),
      countTo('hire', 'hires'),
    ];
  });
  const { game, state } = createCompany({ rules });
  expect(listOpenIds(game)).toEqual(['loop', 'rest', 'hire']);
  state.claimedGoalIds.push('rest');
  expect(listOpenIds(game)).toEqual(['hire', 'loop']);
});

describe('the comet’s goals', () => {
  function openBeforeComet(isOpen) {
    const { game, state } = openReleasedSave('ending');
    const { goals } = game.rules.content;
    state.claimedGoalIds = goals
      .filter(({ when }) => when.portId !== 'comet-encke' && when.portId !== 'titan')
      .map(({ id }) => id);
    state.ports.psyche.bays = 1;
    const season = game.rules.sky.getSeason('comet-encke', state.nowMs);
    if (season.isOpen !== isOpen) state.nowMs = season.untilMs;
    return game;
  }

  it('come first in season', () => {
    expect(findNextGoal(openBeforeComet(true)).goal.id).toBe('encke');
  });

  it('give way to later goals out of season', () => {
    const game = openBeforeComet(false);
    expect(listOpenIds(game)).toEqual(['titan', 'titan-hq', 'encke', 'encke-hq', 'encke-built']);
    expect(findAwaitedPort(game, game.rules.goals.get('encke')).id).toBe('comet-encke');
  });
});

it('only an order to a flying ship counts as queued', () => {
  const { game, ship } = createCompany();
  const order = { type: 'queueShipOrder', shipId: ship.id, order: { kind: 'hold-in-port' } };
  executeOrThrow(game, order);
  executeOrThrow(game, { type: 'cancelShipOrders', shipId: ship.id });
  executeOrThrow(game, createDispatch(ship, addContract(game, { massT: 5 })));
  executeOrThrow(game, order);
  expect([getCounter(game, 'shipOrders'), getCounter(game, 'queuedShipOrders')]).toEqual([2, 1]);
});
