import { describe, expect, it } from 'vitest';
import { advance, DAY_MS, holdContracts, HOUR_MS, MINUTE_MS } from '../src/index.ts';
import { findHomeId, getSleepAtMs, isFleetAsleep } from '../src/queries/index.ts';
import {
  createBusyGame,
  buyShip,
  clearBoards,
  createDeadhead,
  createDispatch,
  listEntries,
  createFlatRules,
  hirePilot,
  HOP_MS,
  advanceToArrival,
  addContract,
  getRefusal,
  reloadGame,
  executeOrThrow,
  setCredits,
  START_MS,
  advanceBy,
  createIndependentCrew,
} from './setup.ts';

const TURNAROUND_MS = 15_000;
const FIRST_DECISION_MS = 3 * MINUTE_MS + TURNAROUND_MS;
const listDepartureTimes = (game) =>
  [...listEntries(game, 'delivery'), ...listEntries(game, 'deadhead')].map(
    ({ atMs, flownMs }) => atMs - flownMs,
  );

describe('an Independent pilot', () => {
  it('departs one turnaround after first look and after each landing, buying only the fuel shortfall', () => {
    const { game, ship } = createIndependentCrew();
    executeOrThrow(game, { type: 'buyFuel', shipId: ship.id, units: 30 });
    advanceBy(game, FIRST_DECISION_MS - 1);
    expect(ship.trip).toBeNull();
    advanceBy(game, 1 + HOP_MS + TURNAROUND_MS);
    expect(listDepartureTimes(game)).toEqual([START_MS + FIRST_DECISION_MS]);
    expect(ship.trip).toMatchObject({
      departureMs: game.state.nowMs,
      fromId: 'moon',
      independent: true,
    });
    expect(listEntries(game, 'fuel').map(({ units }) => units)).toEqual([30, 200, 38]);
  });

  it('refuels by policy only down to the spending floor', () => {
    const { game, state, ship } = createIndependentCrew();
    executeOrThrow(game, {
      type: 'setRefuelPolicy',
      shipIds: [ship.id],
      policy: { kind: 'arrival' },
    });
    setCredits(game, 730);
    clearBoards(game);
    addContract(game, { payout: 230 });
    advanceBy(game, TURNAROUND_MS + HOP_MS);
    expect([state.credits, ship.fuelUnits]).toEqual([500, 191]);
  });

  it('decides again when a held job is released, and when a new job’s first look ends', () => {
    const { game, ship, pilot } = createIndependentCrew();
    clearBoards(game);
    holdContracts(game, [addContract(game).id]);
    advanceBy(game, 10 * MINUTE_MS);
    expect(reloadGame(game).heldIds.size).toBe(0);
    expect(ship.trip).toBeNull();
    holdContracts(game, []);
    advanceBy(game, TURNAROUND_MS + HOP_MS + 5 * MINUTE_MS);
    expect(listDepartureTimes(game)).toEqual([START_MS + 10 * MINUTE_MS + TURNAROUND_MS]);

    pilot.xp = 40;
    executeOrThrow(game, { type: 'train', pilotId: pilot.id, skillId: 'heavy-cargo' });
    advanceBy(game, FIRST_DECISION_MS);
    expect(ship.trip).toMatchObject({
      departureMs: game.state.nowMs,
      contracts: [{ classId: 'heavy' }],
    });
  });

  it('accepts a player command between trips, and stops after the current trip when set to Manual', () => {
    const { game, ship, pilot } = createIndependentCrew();
    executeOrThrow(game, createDeadhead(ship, 'moon'));
    advanceBy(game, FIRST_DECISION_MS);
    executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'manual' });
    advanceBy(game, DAY_MS);
    expect(listDepartureTimes(game)).toEqual([START_MS + FIRST_DECISION_MS, START_MS]);
  });

  it('rests after exceeding the duty limit, then resumes', () => {
    const { game } = createIndependentCrew({
      rules: createFlatRules(({ tuning }) => (tuning.pilots.dutyLimitHours = 4)),
    });
    advanceBy(game, 2.5 * HOUR_MS);
    const [rest] = listEntries(game, 'rest');
    expect(rest.atMs).toBe(START_MS + FIRST_DECISION_MS + 2 * HOP_MS + TURNAROUND_MS);
    expect(listDepartureTimes(game)[2]).toBe(rest.atMs + 2 * HOUR_MS + TURNAROUND_MS);
  });
});

describe('a job that two pilots can take', () => {
  it.each([
    ['the lower id, at one instant', 0, 1],
    ['the earlier decision', 5_000, 2],
  ])('goes to %s', (_, laterMs, winnerId) => {
    const { game, state, pilot } = createIndependentCrew({ bays: ['earth', 'earth', 'moon'] });
    buyShip(game, 'courier');
    executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'manual' });
    executeOrThrow(game, { type: 'setMode', pilotIds: [hirePilot(game).id], mode: 'independent' });
    advanceBy(game, laterMs);
    executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'independent' });
    clearBoards(game);
    addContract(game);
    advanceBy(game, MINUTE_MS);
    expect(state.ships.filter(({ trip }) => trip).map(({ pilotId }) => pilotId)).toEqual([
      winnerId,
    ]);
  });
});

describe('with no eligible job', () => {
  /** An Independent crew on the Moon, which has no board, ten minutes into a period. */
  function createCrewWithoutBoard() {
    const crew = createIndependentCrew({ bays: ['earth', 'earth'] });
    executeOrThrow(crew.game, createDispatch(crew.ship, addContract(crew.game)));
    advance(crew.game, START_MS + 10 * MINUTE_MS);
    return crew;
  }

  it('a pilot returns home in the third empty period, regardless of extra decisions', () => {
    const { game, ship } = createCrewWithoutBoard();
    for (let index = 0; index < 10; index++) {
      executeOrThrow(game, { type: 'backToWork' });
      advanceBy(game, MINUTE_MS);
    }
    advance(game, START_MS + 2 * HOUR_MS + FIRST_DECISION_MS);
    expect(ship.trip).toMatchObject({
      kind: 'deadhead',
      toId: 'earth',
      departureMs: game.state.nowMs,
    });
  });

  it('a pilot who cannot afford the fuel home waits, and retries each period', () => {
    const { game, ship } = createCrewWithoutBoard();
    setCredits(game, 545);
    advanceBy(game, 6 * HOUR_MS);
    expect(ship).toMatchObject({ trip: null, portId: 'moon' });
    setCredits(game, 546);
    advanceBy(game, HOUR_MS);
    expect(listEntries(game, 'deadhead')).toMatchObject([
      { atMs: START_MS + 7 * HOUR_MS + FIRST_DECISION_MS + HOP_MS },
    ]);
  });

  it('a pilot at home stays there', () => {
    const { game, pilot } = createIndependentCrew();
    pilot.orders.minProfit = 1e6;
    advanceBy(game, 12 * HOUR_MS);
    expect(game.entries).toEqual([]);
  });

  it('a pilot whose ship can never reach home uses the nearest workable HQ', () => {
    const { game, ship, pilot } = createIndependentCrew({ bays: ['earth', 'moon', 'mars'] });
    pilot.orders.homeId = 'mars';
    expect(findHomeId(game, pilot, ship)).toBe('earth');
  });

  it('a pilot counts no empty periods while the fleet sleeps', () => {
    const rules = createFlatRules(({ tuning }) => (tuning.independents.office[0].awakeHours = 1));
    const { game, ship } = createIndependentCrew({ rules, bays: ['earth', 'earth'] });
    executeOrThrow(game, createDispatch(ship, addContract(game)));
    advanceBy(game, 10.5 * HOUR_MS);
    executeOrThrow(game, { type: 'backToWork' });
    advanceBy(game, 10 * MINUTE_MS);
    expect(ship).toMatchObject({ trip: null, portId: 'moon' });
  });
});

describe('fleet sleep', () => {
  it.each([
    [1, 1],
    [2, 3],
    [3, 7],
  ])(
    'at Office level %i stops new work after %i days, and completes work in progress',
    (level, days) => {
      const game = createBusyGame();
      while (game.state.officeLevel < level) executeOrThrow(game, { type: 'buyOffice' });
      const sleepMs = START_MS + days * DAY_MS;
      advance(game, sleepMs - 1);
      expect(isFleetAsleep(game)).toBe(false);
      expect(game.state.ships.some(({ trip }) => trip)).toBe(true);
      advance(game, START_MS + 30 * DAY_MS);
      expect(isFleetAsleep(game)).toBe(true);
      expect(Math.max(...listDepartureTimes(game))).toBeLessThan(sleepMs);
      expect(Math.max(...listDepartureTimes(game))).toBeGreaterThan(sleepMs - 2 * HOUR_MS);
      expect(game.state.ships.filter(({ trip, shop }) => trip || shop)).toEqual([]);
      expect(game.state.pilots.filter(({ restUntilMs }) => restUntilMs)).toEqual([]);
    },
  );

  it.each([
    [1, true],
    [0, false],
  ])('starting %i ms after a decision is due allows that decision: %s', (marginMs, flies) => {
    const awakeHours = (FIRST_DECISION_MS + marginMs) / HOUR_MS;
    const { game } = createIndependentCrew({
      rules: createFlatRules(
        ({ tuning }) => (tuning.independents.office[0].awakeHours = awakeHours),
      ),
    });
    advanceBy(game, HOUR_MS);
    expect(listDepartureTimes(game)).toHaveLength(flies ? 1 : 0);
  });

  it('does not interrupt a refit', () => {
    const { game, ship } = createIndependentCrew({
      rules: createFlatRules(({ ships }) => (ships[0].refitMinutes = 2_000)),
    });
    executeOrThrow(game, { type: 'refit', shipId: ship.id, part: 'hold' });
    advanceBy(game, 2 * DAY_MS);
    expect([ship.refits.hold, listDepartureTimes(game)]).toEqual([1, []]);
  });

  it('ends on an accepted command without retroactive income, but not on a refusal or reload', () => {
    const crew = createIndependentCrew();
    advanceBy(crew.game, 3 * DAY_MS + 10 * MINUTE_MS);
    const game = reloadGame(crew.game);
    getRefusal(game, { type: 'repayLoan', amount: 1 });
    expect(isFleetAsleep(game)).toBe(true);
    const { nowMs, credits } = game.state;
    executeOrThrow(game, { type: 'backToWork' });
    expect([getSleepAtMs(game), game.state.credits]).toEqual([nowMs + DAY_MS, credits]);
    game.entries = [];
    advanceBy(game, TURNAROUND_MS);
    advanceToArrival(game, game.state.ships[1]);
    expect(listDepartureTimes(game)).toEqual([nowMs + TURNAROUND_MS]);
  });

  it('starts after at most seven days, whatever awakeHours is', () => {
    const { game } = createIndependentCrew({
      rules: createFlatRules(({ tuning }) => (tuning.independents.office[0].awakeHours = 999)),
    });
    expect(getSleepAtMs(game)).toBe(START_MS + 7 * DAY_MS);
  });
});
