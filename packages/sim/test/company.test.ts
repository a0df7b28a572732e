import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRng, DAY_MS, execute, HOUR_MS } from '../src/index.ts';
import {
  findNextGoal,
  getGoalProgress,
  getLevel,
  getPortTerms,
  getResaleValue,
  quoteRefit,
  sumEntries,
} from '../src/queries/index.ts';
import {
  createBusyGame,
  buyShip,
  createCompany,
  listEntries,
  flatRules,
  flyLoad,
  leaseBay,
  createNewGame,
  addContract,
  getRefusal,
  executeOrThrow,
  setCredits,
  advanceBy,
} from './setup.ts';
import { createRandomCommand } from './stress/random-player.ts';

describe('goals', () => {
  it('pay when claimed, once, and only when met', () => {
    const { game, ship } = createCompany({ bays: ['earth'] });
    const claim = { type: 'claimGoal', goalId: 'first-delivery' };
    expect(getRefusal(game, claim)).toEqual({ code: 'goal-unmet', done: 0, needs: 1 });
    expect(findNextGoal(game)).toMatchObject({ goal: { id: 'debt-free' }, status: 'ready' });
    executeOrThrow(game, { type: 'claimGoal', goalId: 'debt-free' });
    expect(findNextGoal(game)).toMatchObject({ goal: { id: 'first-delivery' }, status: 'open' });
    flyLoad(game, ship, addContract(game));
    expect(executeOrThrow(game, claim).price).toBe(-40);
    expect(getRefusal(game, claim).code).toBe('goal-claimed');
  });

  it('can reward a level-2 pilot at no cost', () => {
    const { game, state } = createCompany();
    const ship = buyShip(game, 'courier');
    state.counters.deliveries = 3;
    expect(executeOrThrow(game, { type: 'claimGoal', goalId: 'rosa' }).price).toBe(0);
    expect(state.pilots[1]).toMatchObject({ name: 'Rosa', shipId: ship.id });
    expect(getLevel(flatRules, state.pilots[1].xp)).toBe(2);
  });

  it('of every kind start open and are completed by play', () => {
    const listOpenGoalIds = (game) =>
      game.rules.content.goals
        .filter((goal) => getGoalProgress(game, goal).status === 'open')
        .map(({ id }) => id);
    expect(listOpenGoalIds(createNewGame())).toHaveLength(flatRules.content.goals.length);
    const game = createBusyGame();
    executeOrThrow(game, { type: 'fundProject', portId: 'moon' });
    advanceBy(game, DAY_MS);
    expect(listOpenGoalIds(game)).toEqual([]);
  });
});

describe('a port project', () => {
  it('is funded, completed by deliveries of its cargo class, and then changes the port’s terms', () => {
    const { game, state, ship, pilot } = createCompany();
    const deliverCargo = (fields) => {
      ship.portId = pilot.portId = 'earth';
      flyLoad(game, ship, addContract(game, fields));
    };
    deliverCargo({ massT: 20 });
    executeOrThrow(game, { type: 'fundProject', portId: 'moon' });
    expect(getRefusal(game, { type: 'fundProject', portId: 'moon' }).code).toBe('project-funded');
    deliverCargo({ massT: 20, classId: 'high-value' });
    deliverCargo({ massT: 20 });
    expect(state.ports.moon).toMatchObject({ project: { deliveredT: 20 }, builtStageIds: [] });
    deliverCargo({ massT: 10 });
    expect(listEntries(game, 'built')).toMatchObject([{ stageId: 'mine' }]);
    expect(getRefusal(game, { type: 'fundProject', portId: 'moon' }).code).toBe(
      'projects-complete',
    );

    expect(getPortTerms(game, 'moon').exports.map(({ cargoClass }) => cargoClass.id)).toContain(
      'dangerous',
    );
    expect(quoteRefit(game, ship, 'hold').durationMs).toBe(60_000);
    advanceBy(game, HOUR_MS);
    const { contracts } = state.ports.moon;
    expect(contracts).toHaveLength(10);
    expect(contracts[0].payout).toBe(Math.round(contracts[0].massT * 42.24));
    expect(flyLoad(game, ship, contracts[0])).toMatchObject({ leg: { fuelUnits: 19 }, price: 12 });
  });

  it('that is the finale requires all other stages, and play continues after it', () => {
    const { game, state, ship } = createCompany({ bays: ['moon', 'earth'] });
    const fund = { type: 'fundProject', portId: 'earth' };
    expect(getRefusal(game, fund)).toEqual({ code: 'finale-waits', stagesLeft: 2 });
    state.ports.moon.builtStageIds = ['mine'];
    state.ports.mars.builtStageIds = ['dome'];
    executeOrThrow(game, fund);
    flyLoad(game, ship, addContract(game, { originId: 'moon', destinationId: 'earth', massT: 20 }));
    const endedMs = state.nowMs;
    flyLoad(game, ship, state.ports.earth.contracts[0]);
    expect(state.endings).toEqual([{ stageId: 'elevator', atMs: endedMs }]);
  });
});

describe('accounting', () => {
  it('keeps daily totals, logbook entries and credits consistent', () => {
    const game = createBusyGame();
    advanceBy(game, DAY_MS - 1);
    const { credits } = game.state;
    game.entries = [];
    executeOrThrow(game, { type: 'backToWork' });
    advanceBy(game, DAY_MS);
    const { days } = game.state;
    expect(days).toHaveLength(2);
    expect(days[1].totals).toEqual(sumEntries(game.entries));
    expect(days[1].totals.deliveries).toBe(listEntries(game, 'delivery').length);
    expect(game.state.credits).toBe(
      game.entries.reduce((sum, entry) => sum + entry.credits, credits),
    );
    expect(days[0].totals.net + days[1].totals.net).toBe(game.state.credits);
  });

  it('allows no gain in net worth without a delivery, except each goal’s reward once', async () => {
    const getNetWorth = ({ rules, state }) =>
      state.ships.reduce(
        (sum, ship) => sum + getResaleValue(rules, ship),
        state.credits - state.loan,
      );
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(0, 7_000, 500_000, 1e8),
      (seed, credits) => {
        const game = createNewGame(flatRules, seed);
        game.state.counters.deliveries = 3;
        setCredits(game, credits + 800);
        leaseBay(game, 'moon');
        game.entries = [];
        const rng = createRng(seed, 'deals');
        for (let index = 0; index < 400; index++) {
          const command = createRandomCommand(game, rng);
          if (['dispatch', 'setMode', 'saveLine', 'setLine', 'scoop'].includes(command.type))
            continue;
          const before = getNetWorth(game);
          execute(game, command);
          advanceBy(game, 60_000);
          const reward =
            command.type === 'claimGoal'
              ? (flatRules.goals.get(command.goalId)?.reward.credits ?? 0)
              : 0;
          expect(getNetWorth(game)).toBeLessThanOrEqual(before + reward);
        }
        const claimedGoalIds = listEntries(game, 'goal').map(({ goalId }) => goalId);
        expect(claimedGoalIds).toEqual([...new Set(claimedGoalIds)]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
