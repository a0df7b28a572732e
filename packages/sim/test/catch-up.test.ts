import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  advance,
  createRng,
  DAY_MS,
  execute,
  getNextEventMs,
  HOUR_MS,
  MINUTE_MS,
  readClock,
  toDeviceTimeMs,
} from '../src/index.ts';
import { EventKind } from '../src/simulation/schedule.ts';
import {
  createBusyGame,
  createCompany,
  createDispatch,
  listEntries,
  createFlatRules,
  HOP_MS,
  addContract,
  reloadGame,
  executeOrThrow,
  START_MS,
  advanceBy,
  createIndependentCrew,
} from './setup.ts';
import { addCharter } from './charter-setup.ts';
import { createRandomCommand } from './stress/random-player.ts';

const getOutcome = ({ state, entries }) => ({ state, entries });

function advanceInSteps(game, stepCount, stepMs) {
  for (let step = 0; step < stepCount; step++) advanceBy(game, stepMs);
  return getOutcome(game);
}

describe('advancing in steps', () => {
  it('gives the same result for 8 hours at once, hourly and by the second', () => {
    const atOnce = advanceInSteps(createBusyGame(), 1, 8 * HOUR_MS);
    expect(atOnce.entries.length).toBeGreaterThan(100);
    expect(advanceInSteps(createBusyGame(), 8, HOUR_MS)).toEqual(atOnce);
    expect(advanceInSteps(createBusyGame(), 28_800, 1_000)).toEqual(atOnce);
  });

  it('gives the same result for 14 days as for 7 + 7, at the highest Office level', () => {
    const [once, twice] = [createBusyGame(), createBusyGame()];
    for (const game of [once, once, twice, twice]) executeOrThrow(game, { type: 'buyOffice' });
    expect(JSON.stringify(advanceInSteps(twice, 2, 7 * DAY_MS))).toBe(
      JSON.stringify(advanceInSteps(once, 1, 14 * DAY_MS)),
    );
  });

  it('gives the same state and logbook for any split, with a reload at each step', async () => {
    const kinds = new Set();
    const spanMs = 30 * HOUR_MS;
    // Splits fall at any time, on a period boundary, or between two possibly simultaneous events.
    const atMs = fc.oneof(
      fc.nat(spanMs),
      fc.nat(30).map((hours) => hours * HOUR_MS),
    );
    const splitsArbitrary = fc.array(
      fc.record({ atMs, maxEvents: fc.oneof(fc.constant(Infinity), fc.nat(60)) }),
      { minLength: 1, maxLength: 8 },
    );
    const property = fc.property(fc.nat(), splitsArbitrary, (seed, splitPoints) => {
      const unsplit = createBusyGame(seed);
      addCharter(unsplit, { termHours: 20 });
      const rng = createRng(seed, 'commands');
      for (let index = 0; index < 25; index++) execute(unsplit, createRandomCommand(unsplit, rng));
      const order = { kind: 'refit', part: 'hold', level: 2 } as const;
      // An order that waits for credits is checked again after the command.
      execute(unsplit, { type: 'setSpendingFloor', amount: unsplit.state.credits });
      execute(unsplit, { type: 'queueShipOrder', shipId: unsplit.state.ships[3].id, order });
      execute(unsplit, { type: 'setSpendingFloor', amount: 500 });
      let split = reloadGame(unsplit);
      advance(unsplit, START_MS + spanMs, { onEvent: ({ kind }) => kinds.add(kind) });
      for (const splitPoint of splitPoints.toSorted((a, b) => a.atMs - b.atMs)) {
        advance(split, START_MS + splitPoint.atMs, splitPoint);
        split = reloadGame(split);
      }
      advance(split, START_MS + spanMs);
      expect(getOutcome(split)).toEqual(getOutcome(unsplit));
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
    expect(kinds).toEqual(new Set(Object.values(EventKind)));
  });

  it('gives the same result with a reload after every event', () => {
    let game = createBusyGame();
    while (!advance(game, START_MS + 70 * MINUTE_MS, { maxEvents: 1 }).done)
      game = reloadGame(game);
    expect(getOutcome(game)).toEqual(advanceInSteps(createBusyGame(), 1, 70 * MINUTE_MS));
  });
});

describe('the event queue', () => {
  it('orders simultaneous events: arrival, rest, refit, period, decision', () => {
    const rules = createFlatRules(({ tuning }) => (tuning.contracts.slots = 1));
    const { game, state, ship, pilot } = createIndependentCrew({
      rules,
      bays: ['earth', 'earth', 'moon'],
    });
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
    executeOrThrow(game, { type: 'hire', portId: 'earth' });
    executeOrThrow(game, createDispatch(state.ships[0], addContract(game)));
    executeOrThrow(game, { type: 'refit', shipId: state.ships[2].id, part: 'hold' });
    const atMs = START_MS + HOUR_MS;
    state.ships[0].trip.arrivalMs =
      state.ships[2].shop.untilMs =
      state.pilots[2].restUntilMs =
      pilot.decideAtMs =
        atMs;
    expect(getNextEventMs(game)).toBe(atMs);
    const kinds = [];
    advance(game, atMs, { onEvent: ({ kind }) => kinds.push(kind) });
    const { arrival, restEnd, refitEnd, period, decision } = EventKind;
    expect(kinds).toEqual([arrival, restEnd, refitEnd, period, decision]);
    expect(ship.trip).toBeNull();
  });

  it('processes the same events for a ten-year absence as for eight days', () => {
    const [week, decade] = [createBusyGame(), createBusyGame()];
    const tenYearsMs = START_MS + 3_653 * DAY_MS;
    expect(advance(decade, tenYearsMs)).toEqual(advance(week, START_MS + 8 * DAY_MS));
    expect(decade.entries).toEqual(week.entries);
    expect(reloadGame(decade).state).toMatchObject({
      nowMs: tenYearsMs,
      boardsUntilMs: tenYearsMs + HOUR_MS,
    });
    expect(decade.state.ports.earth.contracts[0].postedMs).toBe(tenYearsMs);
  });

  it('throws on non-integer times, and ignores past times', () => {
    const { game, state } = createCompany();
    for (const toMs of [NaN, Infinity, START_MS + 0.5])
      expect(() => advance(game, toMs)).toThrow(RangeError);
    advance(game, START_MS - HOUR_MS);
    expect(state.nowMs).toBe(START_MS);
  });
});

describe('a device clock', () => {
  it('that is corrected after running a year ahead neither rewinds nor freezes the game', () => {
    const before = createCompany();
    executeOrThrow(before.game, createDispatch(before.ship, addContract(before.game)));
    const aheadMs = START_MS + 365 * DAY_MS;
    advance(before.game, readClock(before.state, aheadMs));
    const game = reloadGame(before.game);
    const { state } = game;
    expect(readClock(state, START_MS)).toBe(aheadMs);

    const [ship] = state.ships;
    executeOrThrow(game, createDispatch(ship, state.ports.moon.contracts[0]));
    expect(toDeviceTimeMs(state, ship.trip.arrivalMs)).toBe(START_MS + HOP_MS);
    advance(game, readClock(state, START_MS + HOP_MS));
    expect(listEntries(game, 'delivery').map(({ atMs }) => atMs)).toEqual([
      START_MS + HOP_MS,
      aheadMs + HOP_MS,
    ]);
    expect(reloadGame(game).state.clockOffsetMs).toBe(365 * DAY_MS);
  });
});

describe('a device clock that was reset', () => {
  it.each([
    ['to 1970', 0, 0, 2 * HOUR_MS],
    ['to 1970, east of Greenwich', -8 * HOUR_MS, 0, 2 * HOUR_MS],
    ['under a game that was already days ahead', 0, 3 * DAY_MS, 3 * DAY_MS],
  ])('%s does not count its correction as an absence', (_, resetToMs, aheadMs, expectedMs) => {
    const { game } = createCompany();
    advance(game, readClock(game.state, START_MS + aheadMs));
    expect(readClock(game.state, resetToMs)).toBe(START_MS + aheadMs);
    expect(readClock(reloadGame(game).state, START_MS + 2 * HOUR_MS)).toBe(START_MS + expectedMs);
  });

  it('and never corrected still measures an absence', () => {
    const { state } = createCompany();
    readClock(state, 0);
    expect(readClock(state, 90 * DAY_MS)).toBe(START_MS + 90 * DAY_MS);
  });
});
