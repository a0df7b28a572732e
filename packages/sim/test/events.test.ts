import { describe, expect, it } from 'vitest';
import { advance, copyGame, HOUR_MS, MINUTE_MS } from '../src/index.ts';
import { getEntryProfit, getTripProfit, listOpenCalls, listStakes } from '../src/queries/index.ts';
import {
  setCredits,
  createCompany,
  createDeadhead,
  createDispatch,
  listEntries,
  createFlatRules,
  advanceToArrival,
  addContract,
  getRefusal,
  executeOrThrow,
  START_MS,
  advanceBy,
  createIndependentCrew,
} from './setup.ts';

const TRIP_MS = 104 * MINUTE_MS;
const DEADLINE_MS = START_MS + 0.85 * TRIP_MS;

/** Creates rules under which every eligible trip gets the event `eventId`. */
const createEventRules = (eventId) =>
  createFlatRules((content) => {
    content.tuning.events.hopPct = content.tuning.events.longPct = 100;
    content.incidents = content.incidents.filter(({ id }) => id === eventId);
    content.calls = content.calls.filter(({ id }) => id === eventId);
  });

/** Sends a Freighter to Mars (10,000 cr payout, 5,376 fuel units) and advances to the event. */
function advanceToEvent(eventId, { seed = 1, units = 15_000 } = {}) {
  const { game, ship } = createCompany({
    rules: createEventRules(eventId),
    modelId: 'freighter',
    seed,
  });
  executeOrThrow(game, { type: 'buyFuel', shipId: ship.id, units });
  executeOrThrow(
    game,
    createDispatch(ship, addContract(game, { destinationId: 'mars', payout: 10_000 })),
  );
  expect(listOpenCalls(game)).toEqual([]);
  advance(game, ship.trip.event.atMs);
  return { game, ship, answer: (choiceId) => ({ type: 'answerCall', tripId: 1, choiceId }) };
}

describe('a radio call', () => {
  it('reports its stakes as absolute amounts for the trip', () => {
    const { game } = advanceToEvent('debris');
    const [openCall] = listOpenCalls(game);
    expect(openCall.deadlineMs).toBe(DEADLINE_MS);
    expect(listStakes(game, openCall)).toMatchObject([
      { isDefault: true, successPct: 100, success: { delayMs: 0.1 * TRIP_MS } },
      { isDefault: false, success: { pay: 5_000, xp: 210 } },
      { successPct: 60, success: { delayMs: -0.4 * TRIP_MS }, failure: { delayMs: 0.2 * TRIP_MS } },
    ]);
  });

  it.each([0, 1, MINUTE_MS, HOUR_MS])(
    'keeps a Priority premium under its default, with %i ms to spare',
    (slackMs) => {
      const { game, ship } = advanceToEvent('debris');
      const [contract] = ship.trip.contracts;
      contract.priority = { deadlineMs: ship.trip.arrivalMs + slackMs, premium: 5_000 };
      const [stakes] = listStakes(game, listOpenCalls(game)[0]);
      expect(stakes.success).toMatchObject({ delayMs: Math.min(slackMs, 0.1 * TRIP_MS), pay: 0 });
      advanceBy(game, 2 * TRIP_MS);
      expect(listEntries(game, 'event')).toMatchObject([
        { answered: false, effect: stakes.success },
      ]);
      expect(listEntries(game, 'delivery')).toMatchObject([{ payout: 15_000 }]);
    },
  );

  it('reports pay net of a hired pilot’s share', () => {
    const { game, ship, answer } = advanceToEvent('debris');
    game.state.pilots[0].avatar = false;
    const before = getTripProfit(game, ship, ship.trip);
    expect(listStakes(game, listOpenCalls(game)[0])[1].success.pay).toBe(4_000);
    executeOrThrow(game, answer('net'));
    expect(listEntries(game, 'event')[0].effect.pay).toBe(4_000);
    advanceToArrival(game, ship);
    expect(getEntryProfit(listEntries(game, 'delivery')[0])).toBe(before + 4_000);
  });

  it('counts the Priority pay that a delay would lose', () => {
    const { game, ship } = advanceToEvent('debris');
    ship.trip.contracts[0].priority = { deadlineMs: ship.trip.arrivalMs, premium: 700 };
    expect(listStakes(game, listOpenCalls(game)[0])[2].failure.pay).toBe(-700);
  });

  it('applies its default at the deadline, identically live and in catch-up', () => {
    const { game: live, answer } = advanceToEvent('debris');
    const away = copyGame(live);
    live.entries = [];
    advance(live, DEADLINE_MS - 1);
    expect(listOpenCalls(live)).toHaveLength(1);
    advanceBy(live, 1);
    expect(getRefusal(live, answer('net')).code).toBe('no-call');
    while (live.state.nowMs < START_MS + 3 * HOUR_MS) advanceBy(live, 7_000);
    advance(away, live.state.nowMs);
    expect([away.state, away.entries]).toEqual([live.state, live.entries]);
    expect(listEntries(away, 'event')).toMatchObject([
      { atMs: DEADLINE_MS, choiceId: 'around', answered: false },
    ]);
    expect(listEntries(away, 'delivery')).toMatchObject([
      { atMs: START_MS + TRIP_MS + TRIP_MS / 10 },
    ]);
  });

  it('is answered once, and the answer changes pay and XP', () => {
    const { game, ship, answer } = advanceToEvent('debris');
    expect(getRefusal(game, answer('panic')).code).toBe('unknown');
    executeOrThrow(game, answer('net'));
    expect(getRefusal(game, answer('net')).code).toBe('no-call');
    advanceToArrival(game, ship);
    expect(listEntries(game, 'delivery')).toMatchObject([{ payout: 15_000, xp: 420 }]);
  });

  it('succeeds at the rate set by the hull rank, regardless of when it is answered', () => {
    const isFailure = (seed, delayMs) => {
      const { game, answer } = advanceToEvent('debris', { seed });
      advanceBy(game, delayMs);
      executeOrThrow(game, answer('through'));
      return listEntries(game, 'event')[0].failed;
    };
    const seeds = Array.from({ length: 100 }, (_, seed) => seed);
    const failed = seeds.filter((seed) => isFailure(seed, 0));
    expect(Math.abs(failed.length - 40)).toBeLessThan(12);
    expect(seeds.filter((seed) => isFailure(seed, MINUTE_MS))).toEqual(failed);
  });

  it('on an Independent trip can be answered or left to its default', () => {
    const { game, ship } = createIndependentCrew({ rules: createEventRules('debris') });
    advanceBy(game, 4 * MINUTE_MS);
    expect(ship.trip.independent).toBe(true);
    executeOrThrow(game, {
      type: 'answerCall',
      tripId: listOpenCalls(game)[0].trip.id,
      choiceId: 'net',
    });
    advanceBy(game, 4 * MINUTE_MS);
    expect(listEntries(game, 'event')).toMatchObject([
      { choiceId: 'net', answered: true },
      { choiceId: 'around', answered: false },
    ]);
  });
});

describe('an incident', () => {
  it('takes extra fuel from the tank, and deducts any shortfall from the payout', () => {
    const { game, ship } = advanceToEvent('headwind', { units: 5_376 + 2_000 });
    advanceToArrival(game, ship);
    // 50% extra fuel is 2,688 units, 688 more than the tank holds.
    expect(ship.fuelUnits).toBe(0);
    expect(listEntries(game, 'delivery')).toMatchObject([
      { fuelCost: 7_376, payout: 9_312, flownMs: 1.2 * TRIP_MS },
    ]);
  });

  it('refunds saved fuel, and never moves the arrival into the past', () => {
    const { game, ship } = advanceToEvent('tailwind', { seed: 2 });
    expect(ship.fuelUnits).toBe(15_000 - 2_688);
    expect(ship.trip.arrivalMs).toBe(Math.max(game.state.nowMs + 1, START_MS + TRIP_MS / 10));
  });

  it('occurs only on matching routes and cargo', () => {
    const hasEvent = (eventId, command) => {
      const { game, ship, pilot } = createCompany({
        rules: createEventRules(eventId),
        modelId: 'freighter',
      });
      pilot.skills['heavy-cargo'] = 1;
      executeOrThrow(
        game,
        command === 'empty'
          ? createDeadhead(ship, 'moon')
          : createDispatch(ship, addContract(game, command)),
      );
      return ship.trip.event !== null;
    };
    const heavy = { classId: 'heavy', tier: 1 };
    expect([
      hasEvent('spill', heavy),
      hasEvent('spill', {}),
      hasEvent('spill', { ...heavy, destinationId: 'mars' }),
    ]).toEqual([true, false, false]);
    expect([
      hasEvent('tailwind', {}),
      hasEvent('headwind', 'empty'),
      hasEvent('debris', 'empty'),
    ]).toEqual([false, true, false]);
  });

  it.each([
    ['moon', 0.1],
    ['mars', 0.35],
  ])('or a call occurs on trips to %s at a rate of %f', (destinationId, rate) => {
    const rules = createFlatRules(({ tuning }) =>
      Object.assign(tuning.events, { hopPct: 10, longPct: 35 }),
    );
    const { game, ship } = createCompany({ rules, modelId: 'freighter' });
    setCredits(game, 1e8);
    let eventCount = 0;
    for (let trip = 0; trip < 2_000; trip++) {
      executeOrThrow(game, createDispatch(ship, addContract(game, { destinationId })));
      if (ship.trip.event) eventCount++;
      ship.trip = null;
    }
    expect(Math.abs(eventCount / 2_000 - rate)).toBeLessThan(0.03);
  });
});
