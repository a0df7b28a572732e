import { describe, expect, it } from 'vitest';
import { copyGame, HOUR_MS, plan } from '../src/index.ts';
import type { Game, Ship } from '../src/index.ts';
import {
  buyShip,
  clearBoards,
  createCompany,
  createDeadhead,
  createDispatch,
  listEntries,
  createFlatRules,
  flyLoad,
  hirePilot,
  advanceToArrival,
  createNewGame,
  addContract,
  reloadGame,
  executeOrThrow,
  advanceBy,
} from './setup.ts';

/** Random events are disabled, and four calls are eligible for a hop with mail. */
const rules = createFlatRules(({ tuning, calls }) => {
  tuning.young = { untilDeliveries: 30, leastJobs: 3, callEveryRounds: 2 };
  calls.push(
    { ...calls[1], id: 'cake', classIds: ['standard'] },
    { ...calls[1], id: 'race' },
    { ...calls[1], id: 'yacht', route: 'long' },
    { ...calls[1], id: 'queue' },
  );
});

/** The next trip id starts a call batch, for either one or two staffed ships. */
function createAtBatchStart() {
  const fixture = createCompany({ rules });
  fixture.state.nextTripId = 4;
  return fixture;
}

function listProfitableJobs(game: Game, ship: Ship) {
  return game.state.ports[ship.portId].contracts.filter((job) => {
    const result = plan(game, createDispatch(ship, job));
    return result.ok && result.quote.profit > 0;
  });
}

/** Flies `hopCount` hops, and returns each one's event id or null. */
function flyHops(game: Game, ship: Ship, hopCount: number) {
  return Array.from({ length: hopCount }, () => {
    const destinationId = ship.portId === 'earth' ? 'moon' : 'earth';
    executeOrThrow(
      game,
      createDispatch(ship, addContract(game, { originId: ship.portId, destinationId })),
    );
    const eventId = ship.trip.event?.eventId ?? null;
    advanceToArrival(game, ship);
    return eventId;
  });
}

describe('early-game boards', () => {
  it('keep at least leastJobs profitable jobs throughout a period', () => {
    const { game, state, ship } = createCompany({ rules });
    const { boardsUntilMs } = state;
    for (let hop = 0; hop < 24; hop++) {
      const jobs = listProfitableJobs(game, ship);
      expect(jobs.length).toBeGreaterThanOrEqual(3);
      flyLoad(game, ship, jobs[0]);
    }
    expect(state.boardsUntilMs).toBe(boardsUntilMs);
    // `leastJobs`, plus at most two jobs that fill the hold.
    expect(listProfitableJobs(game, ship).length).toBeLessThanOrEqual(5);
  });

  it.each([[[12, 13, 14]], [[19, 20, 20]]])(
    'gain a full-hold pair when jobs of %j t remain',
    (masses) => {
      const { game, state, ship } = createCompany({ rules });
      clearBoards(game);
      const remaining = masses.map((massT) => addContract(game, { massT }));
      executeOrThrow(game, { type: 'backToWork' });
      const board = [...state.ports.earth.contracts];
      const pair = masses[0] === 12 ? [remaining[0], ...board.slice(3)] : board.slice(3);
      expect(pair).toHaveLength(2);
      executeOrThrow(game, { type: 'backToWork' });
      expect(state.ports.earth.contracts).toEqual(board);
      flyLoad(game, ship, ...pair);
      expect(state.counters.fullHolds).toBe(1);
    },
  );

  it('count only jobs that a crew can fly at a profit, and never remove a job', () => {
    const { game, state, pilot } = createCompany({ rules });
    pilot.skills['expensive-cargo'] = 1;
    const second = buyShip(game, 'courier');
    hirePilot(game);
    clearBoards(game);
    const skilled = Array.from({ length: 3 }, () =>
      addContract(game, { classId: 'high-value', tier: 1 }),
    );
    const ineligible = [
      addContract(game, { massT: 21 }),
      addContract(game, { massT: 5, payout: 192 }),
    ];
    executeOrThrow(game, { type: 'backToWork' });
    expect(listProfitableJobs(game, second).length).toBeGreaterThanOrEqual(3);
    const board = [...state.ports.earth.contracts];
    expect(board).toEqual([...skilled, ...ineligible, ...listProfitableJobs(game, second)]);
    executeOrThrow(game, { type: 'backToWork' });
    expect(state.ports.earth.contracts).toEqual(board);
  });

  it('are unchanged by repeated free commands once each crew has its jobs', () => {
    const { game, state, ship, pilot } = createCompany({ rules });
    pilot.skills['expensive-cargo'] = 1;
    const ships = [buyShip(game, 'freighter'), ship];
    hirePilot(game);
    clearBoards(game);
    function swapPilots() {
      for (const { id } of ships)
        executeOrThrow(game, { type: 'assign', pilotId: pilot.id, shipId: id });
    }
    swapPilots();
    const boards = structuredClone(state.ports);
    for (let round = 0; round < 10; round++) {
      swapPilots();
      executeOrThrow(game, { type: 'backToWork' });
      advanceBy(game, 5_000);
    }
    expect(state.ports).toEqual(boards);
  });

  it('are topped up with hops only', () => {
    const { game, state, pilot } = createCompany({
      rules,
      modelId: 'freighter',
      bays: ['earth', 'moon', 'mars'],
    });
    pilot.skills['long-haul'] = 1;
    clearBoards(game);
    executeOrThrow(game, { type: 'backToWork' });
    const listDestinations = (portId) =>
      state.ports[portId].contracts.map((job) => job.destinationId);
    expect([listDestinations('earth'), listDestinations('mars')]).toEqual([
      ['moon', 'moon', 'moon'],
      [],
    ]);
  });
});

describe('early-game calls', () => {
  it('occur in content order, on one of every two hops of a single ship', () => {
    const { game, ship } = createAtBatchStart();
    const pairs = Array.from({ length: 5 }, () => flyHops(game, ship, 2).filter(Boolean));
    expect(pairs).toEqual([['debris'], ['cake'], ['race'], ['queue'], ['debris']]);
  });

  it('occur half as often with two staffed ships, ignoring a ship with no pilot', () => {
    const { game, ship } = createAtBatchStart();
    buyShip(game, 'courier');
    expect(flyHops(game, ship, 8).filter(Boolean)).toHaveLength(4);
    hirePilot(game);
    expect(flyHops(game, ship, 8).filter(Boolean)).toHaveLength(2);
  });

  it('occur on both of two ships that launch alternately', () => {
    const { game, ship } = createCompany({ rules });
    const ships = [ship, buyShip(game, 'courier')];
    hirePilot(game);
    const called = Array.from({ length: 14 }, () =>
      ships.filter((each) => flyHops(game, each, 1)[0]).map(({ id }) => id),
    );
    expect(new Set(called.flat())).toEqual(new Set(ships.map(({ id }) => id)));
  });

  it('differ when two are due at once', () => {
    const { game, state, ship } = createCompany({ rules });
    const ships = [ship, buyShip(game, 'courier')];
    hirePilot(game);
    for (const each of ships) {
      for (let isDue = false; !isDue;) {
        const command = createDispatch(each, addContract(game));
        const copy = copyGame(game);
        executeOrThrow(copy, command);
        isDue = copy.state.ships[ships.indexOf(each)].trip.event !== null;
        if (isDue) executeOrThrow(game, command);
        else state.nextTripId++;
      }
    }
    expect(ships.map(({ trip }) => trip.event.eventId)).toEqual(['debris', 'cake']);
  });

  it('occur on each of the first flights, but in the loaned ship only for loan.afterRuns', () => {
    const frequentCallRules = createFlatRules(
      ({ tuning }) => (tuning.tutorial.flightsWithCalls = 4),
    );
    const calls = (game: Game, hopCount: number) =>
      flyHops(game, game.state.ships[0], hopCount).map(Boolean);
    expect(calls(createNewGame(frequentCallRules), 4)).toEqual([true, true, false, false]);
    const owner = createNewGame(frequentCallRules);
    calls(owner, 2);
    executeOrThrow(owner, { type: 'takeLoan' });
    expect(calls(owner, 3)).toEqual([true, true, false]);
  });

  it('occur at laterCallsAtPct of the first flights', () => {
    const game = createNewGame(
      createFlatRules(({ tuning }) => (tuning.tutorial.flightsWithCalls = 4)),
    );
    const [ship] = game.state.ships;
    flyHops(game, ship, 1);
    executeOrThrow(
      game,
      createDispatch(ship, addContract(game, { originId: 'moon', destinationId: 'earth' })),
    );
    const { departureMs, arrivalMs, event } = ship.trip;
    expect((event.atMs - departureMs) / (arrivalMs - departureMs)).toBeCloseTo(0.45);
  });

  it('are not scheduled for deadheads, long trips or later flights in the loaned ship', () => {
    const { game, state, ship, pilot } = createCompany({ rules, modelId: 'freighter' });
    pilot.skills['long-haul'] = 1;
    for (const tripId of [2, 3]) {
      state.nextTripId = tripId;
      for (const command of [
        createDeadhead(ship, 'moon'),
        createDispatch(ship, addContract(game, { destinationId: 'mars' })),
      ]) {
        const copy = copyGame(game);
        executeOrThrow(copy, command);
        expect(copy.state.ships[0].trip.event).toBeNull();
      }
    }
    const tutorialGame = createNewGame(rules);
    expect(flyHops(tutorialGame, tutorialGame.state.ships[0], 5).filter(Boolean)).toEqual([
      'first-flight',
    ]);
  });
});

describe('early-game rules', () => {
  it('keep top-ups but stop scheduling calls once the Office is bought', () => {
    const { game, state, ship } = createCompany({ rules });
    executeOrThrow(game, { type: 'buyOffice' });
    clearBoards(game);
    expect(flyHops(game, ship, 4)).toEqual([null, null, null, null]);
    expect(state.ports.earth.contracts.length).toBeGreaterThanOrEqual(3);
  });

  it('end at untilDeliveries', () => {
    const { game, state, ship } = createCompany({ rules });
    state.counters.deliveries = 30;
    clearBoards(game);
    expect(flyHops(game, ship, 4)).toEqual([null, null, null, null]);
    expect([state.ports.earth.contracts, state.ports.moon.contracts]).toEqual([[], []]);
  });

  it('give the same result across reloads and time splits', () => {
    const { game: unsplit } = createAtBatchStart();
    let split = reloadGame(unsplit);
    for (let hop = 0; hop < 20; hop++) {
      for (const game of [unsplit, split]) {
        const [ship] = game.state.ships;
        executeOrThrow(game, createDispatch(ship, listProfitableJobs(game, ship)[0]));
      }
      advanceBy(unsplit, HOUR_MS / 18);
      while (split.state.nowMs < unsplit.state.nowMs) advanceBy(split, 5_000);
      split = reloadGame(split);
    }
    expect(listEntries(unsplit, 'event')).toHaveLength(10);
    expect([split.state, split.entries]).toEqual([unsplit.state, unsplit.entries]);
  });
});
