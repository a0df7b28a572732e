import { describe, expect, it } from 'vitest';
import {
  advance,
  copyGame,
  holdContracts,
  HOUR_MS,
  MINUTE_MS,
  takeEntries,
} from '../../src/index.ts';
import {
  compareForecasts,
  getSleepAtMs,
  getTripPayout,
  getWaitReason,
  listOpenCalls,
  runForecast,
  sumEntries,
  summarizeWaits,
  sumSpanMs,
} from '../../src/queries/index.ts';
import type { Game } from '../../src/index.ts';
import type { Steps } from '../../src/queries/index.ts';
import {
  createBusyGame,
  clearBoards,
  createCompany,
  createDispatch,
  listEntries,
  hirePilot,
  advanceToArrival,
  addContract,
  executeOrThrow,
  setCredits,
  advanceBy,
  createIndependentCrew,
} from '../setup.ts';

function runToCompletion<Result>(steps: Steps<Result>) {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const getForecast = (game: Game) => runToCompletion(runForecast(game));
const getSpans = (game: Game, pilotId: number) => getForecast(game).pilots.get(pilotId).spans;

/** A busy company after 100 minutes, with trip events disabled. */
function createEventlessGame(seed: number) {
  const game = { ...createBusyGame(seed), suppressesEvents: true };
  advanceBy(game, 100 * MINUTE_MS);
  takeEntries(game);
  return game;
}

describe('the forecast', () => {
  it.each([1, 2, 3])('matches the actual result when no trip event occurs (seed %i)', (seed) => {
    const game = createEventlessGame(seed);
    const { fromMs, toMs, profit, pilots } = getForecast({ ...game, suppressesEvents: false });
    expect(toMs - fromMs).toBe(8 * HOUR_MS);
    advance(game, toMs);
    expect(profit).toBeGreaterThan(0);
    expect(profit).toBe(sumEntries(game.entries).profit);

    for (const [pilotId, { profit, spans }] of pilots) {
      const pilotEntries = game.entries.filter(
        (entry) => 'pilotId' in entry && entry.pilotId === pilotId,
      );
      expect(profit).toBe(sumEntries(pilotEntries).profit);
      expect(spans.map((span) => span.fromMs)).toEqual([
        fromMs,
        ...spans.slice(0, -1).map((span) => span.toMs),
      ]);
      expect(sumSpanMs(spans)).toBe(toMs - fromMs);
      const getKindAt = (atMs) =>
        spans.find((span) => span.fromMs <= atMs && atMs < span.toMs).kind;
      for (const { kind, atMs } of pilotEntries) {
        if (kind === 'delivery') expect(getKindAt(atMs - 1)).toBe('flying');
        if (kind === 'deadhead') expect(getKindAt(atMs - 1)).toBe('deadhead');
        if (kind === 'rest') expect(getKindAt(atMs)).toBe('resting');
      }
    }
  });

  it('does not change the game, and yields between steps', () => {
    const game = createBusyGame();
    holdContracts(game, [addContract(game).id]);
    const takeSnapshot = () => JSON.stringify([game.state, game.entries, [...game.heldIds]]);
    const before = takeSnapshot();
    const change = { type: 'setMode', pilotIds: [1], mode: 'manual' } as const;
    expect([...compareForecasts(game, change)].length).toBeGreaterThan(4);
    expect(takeSnapshot()).toBe(before);
  });

  it('ignores events that have not occurred, and applies an open call’s default', () => {
    const { game, ship } = createCompany();
    executeOrThrow(game, createDispatch(ship, addContract(game)));
    const plain = getForecast(game);
    for (const eventId of ['headwind', 'spill', 'debris']) {
      ship.trip.event = { eventId, atMs: game.state.nowMs + 1000, deadlineMs: null };
      expect(getForecast(game)).toEqual(plain);
    }

    advanceBy(game, 1000);
    expect(listOpenCalls(game)).toHaveLength(1);
    const [flight] = getSpans(game, 0);
    const plannedMs = ship.trip.arrivalMs;
    advanceToArrival(game, ship);
    expect(flight.toMs).toBeGreaterThan(plannedMs);
    expect(flight.toMs).toBe(listEntries(game, 'delivery')[0].atMs);
  });

  it('lets pilots take held contracts', () => {
    const { game, ship, pilot } = createIndependentCrew();
    advanceBy(game, 3 * MINUTE_MS);
    holdContracts(
      game,
      game.state.ports.earth.contracts.map(({ id }) => id),
    );
    advanceBy(game, 5 * MINUTE_MS);
    expect(ship.trip).toBeNull();
    expect(getSpans(game, pilot.id)[0].kind).toBe('flying');
  });

  it('ends when the fleet sleeps, and reports profit in flight separately', () => {
    const { game, state } = createIndependentCrew({ modelId: 'freighter' });
    const [ownShip] = state.ships;
    executeOrThrow(game, createDispatch(ownShip, addContract(game)));
    executeOrThrow(game, {
      type: 'setOrders',
      pilotIds: [1],
      orders: { ...state.pilots[1].orders, classIds: [] },
    });
    state.lastDecisionMs -= 24 * HOUR_MS - MINUTE_MS;
    expect(getForecast(game)).toMatchObject({
      toMs: getSleepAtMs(game),
      quietAtMs: state.nowMs + MINUTE_MS,
      profit: 0,
      profitInFlight: getTripPayout(game, ownShip.trip) - ownShip.trip.fuelCost,
    });
    advanceBy(game, HOUR_MS);
    expect(getSpans(game, 1)).toEqual([]);
    expect(getForecast(createCompany().game).quietAtMs).toBeNull();
  });

  it('excludes waking the fleet from a change’s gain, and predicts that gain exactly', () => {
    const { game, pilot } = createIndependentCrew();
    const setOrders = (orders) => ({ type: 'setOrders', pilotIds: [pilot.id], orders }) as const;
    const defaultOrders = pilot.orders;
    advanceBy(game, 23 * HOUR_MS);
    const same = runToCompletion(compareForecasts(game, setOrders(defaultOrders)));
    expect(same.after).toEqual(same.before);
    expect(same.before.profit).toBeGreaterThan(getForecast(game).profit);

    executeOrThrow(game, setOrders({ ...defaultOrders, minProfit: 1_000 }));
    takeEntries(game);
    const { before, after } = runToCompletion(compareForecasts(game, setOrders(defaultOrders)));
    const unedited = copyGame(game);
    executeOrThrow(game, setOrders(defaultOrders));
    for (const each of [game, unedited]) advance(each, after.toMs);
    expect(after.profit).toBeGreaterThan(before.profit);
    expect(after.profit - before.profit).toBe(
      sumEntries(game.entries).profit - sumEntries(unedited.entries).profit,
    );
  });
});

describe('a wait in the forecast', () => {
  const causes: Record<string, (crew: ReturnType<typeof createIndependentCrew>) => unknown> = {
    orders: ({ game, pilot }) => (addContract(game), (pilot.orders.minProfit = 5_000)),
    'first-look': ({ game }) => addContract(game, { postedMs: game.state.nowMs }),
    floor: ({ game }) => (addContract(game), setCredits(game, 500)),
    credits: ({ game }) => (addContract(game), setCredits(game, 0)),
    skills: ({ game }) => addContract(game, { classId: 'heavy', tier: 1 }),
    crowded: ({ game }) => game.state.ports.earth.nextSlot++,
    // The ship's capacity takes precedence over orders that also exclude the job.
    unsuited: ({ game, pilot }) => (addContract(game, { massT: 50 }), (pilot.orders.classIds = [])),
    'no-board': ({ ship, pilot }) => (ship.portId = pilot.portId = 'mars'),
    manual: ({ game, pilot }) =>
      executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'manual' }),
    'no-ship': ({ game, ship }) =>
      executeOrThrow(game, { type: 'assign', pilotId: hirePilot(game).id, shipId: ship.id }),
  };

  it.each(Object.keys(causes))('reports the cause %s', (cause) => {
    const crew = createIndependentCrew();
    clearBoards(crew.game);
    crew.state.ports.earth.nextSlot = 0;
    causes[cause](crew);
    expect(getSpans(crew.game, crew.pilot.id)[0]).toMatchObject({
      kind: 'waiting',
      cause,
      portId: crew.pilot.portId,
    });
  });

  it.each<[string, string, (typeof causes)[string]]>([
    [
      'first look',
      'orders',
      ({ game, pilot }) => (
        addContract(game, { postedMs: game.state.nowMs }),
        (pilot.orders.minProfit = 5_000)
      ),
    ],
    [
      'the floor',
      'unsuited',
      ({ game }) => (addContract(game, { payout: 1 }), setCredits(game, 500)),
    ],
    [
      'orders',
      'unsuited',
      ({ game, pilot }) => (addContract(game, { payout: 1 }), (pilot.orders.classIds = [])),
    ],
  ])('does not report %s for a job that would be skipped anyway', (_, cause, arrange) => {
    const crew = createIndependentCrew();
    clearBoards(crew.game);
    crew.state.ports.earth.nextSlot = 0;
    arrange(crew);
    expect(getSpans(crew.game, crew.pilot.id)[0]).toMatchObject({ cause });
    expect(getWaitReason(crew.game, crew.pilot, crew.ship)).toBe(cause);
  });

  it('is summed by cause, longest first, with the port of the longest wait', () => {
    const createWaitSpan = (cause, portId, fromMs, toMs) =>
      ({ kind: 'waiting', cause, portId, fromMs, toMs }) as const;
    const spans = [
      createWaitSpan('floor', 'mars', 0, 5),
      createWaitSpan('crowded', 'earth', 5, 7),
      { kind: 'flying', fromMs: 7, toMs: 20 } as const,
      createWaitSpan('crowded', 'moon', 20, 24),
    ];
    expect(summarizeWaits(spans)).toEqual([
      { cause: 'crowded', portId: 'moon', totalMs: 6 },
      { cause: 'floor', portId: 'mars', totalMs: 5 },
    ]);
  });
});
