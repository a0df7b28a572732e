import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance, copyGame, createRng, DAY_MS, execute, HOUR_MS, MINUTE_MS } from '../src/index.ts';
import {
  createLineDraft,
  createShuttleDraft,
  getCounter,
  listLineCandidates,
  listStalls,
  runForecast,
  sumEntries,
  sumLineTotals,
  toLineDraft,
} from '../src/queries/index.ts';
import { chooseLineAction } from '../src/simulation/line-choice.ts';
import { addCharter, addLine, createCharteredGame, createLineCrew } from './charter-setup.ts';
import {
  addContract,
  advanceBy,
  buyShip,
  clearBoards,
  createBusyGame,
  createDispatch,
  createTestRules,
  executeOrThrow,
  getRefusal,
  hirePilot,
  leaseBay,
  listEntries,
  liveRules,
  reloadGame,
  setCredits,
  START_MS,
} from './setup.ts';
import { createRandomCommand } from './stress/random-player.ts';

const listFlights = (game) =>
  game.entries.filter(({ kind }) => kind === 'delivery' || kind === 'deadhead');
const listRoutes = (game) => listFlights(game).map(({ fromId, toId }) => `${fromId}>${toId}`);

/** A crew on an Earth–Mars shuttle, with empty boards. */
function createShuttle(charterFields = {}, lineFields = {}) {
  const crew = createLineCrew();
  clearBoards(crew.game);
  const charter = addCharter(crew.game, { supplyTPerHour: 100, ...charterFields });
  const line = addLine(crew.game, ['earth', 'mars'], [crew.pilot], lineFields);
  return {
    ...crew,
    charter,
    line,
    choose: () => chooseLineAction(crew.game, crew.pilot, crew.ship),
  };
}

describe('a pilot with no line', () => {
  it.each([1, 2, 3])(
    'flies exactly as without charters, and takes no charter cargo (seed %i)',
    (seed) => {
      const chartered = createCharteredGame(seed);
      const pilotIds = chartered.state.pilots.slice(1).map(({ id }) => id);
      executeOrThrow(chartered, { type: 'setLine', pilotIds, lineId: null });
      const plain = copyGame(chartered);
      Object.assign(plain.state, { charters: [], lines: [] });
      for (const game of [chartered, plain]) advanceBy(game, 2 * DAY_MS - 1);
      const summarize = (game) => listFlights(game).map((entry) => ({ ...entry, seq: 0 }));
      expect(summarize(chartered).length).toBeGreaterThan(50);
      expect(summarize(chartered)).toEqual(summarize(plain));
      expect(chartered.state.charters.map(({ loadedT }) => loadedT)).toEqual(
        chartered.state.charters.map(() => 0),
      );
    },
  );

  it('is refused charter cargo and combined loads', () => {
    const { game, ship } = createLineCrew();
    const charterLoads = [{ charterId: addCharter(game).id, massT: 1 }];
    const command = { ...createDispatch(ship), isLineLeg: true };
    expect(getRefusal(game, { ...command, charterLoads }, 'pilot')).toEqual({
      code: 'player-only',
    });
    const contractIds = [addContract(game).id, addContract(game).id];
    expect(getRefusal(game, { ...command, contractIds }, 'pilot')).toEqual({
      code: 'too-many-contracts',
      max: 1,
    });
  });
});

describe('a pilot on a line', () => {
  it('flies the loop in order, loaded where there is cargo and empty elsewhere', () => {
    const { game, pilot } = createLineCrew();
    const terms = { supplyTPerHour: 100, payPerT: 2_000 };
    addCharter(game, { ...terms, destinationId: 'ceres' });
    addCharter(game, { ...terms, originId: 'mars', destinationId: 'earth' });
    const line = addLine(game, ['earth', 'ceres', 'mars'], [pilot]);
    advanceBy(game, 16 * HOUR_MS);
    const lap = ['earth>ceres', 'ceres>mars', 'mars>earth'];
    expect(listRoutes(game).slice(0, 6)).toEqual([...lap, ...lap]);
    const flights = listFlights(game);
    expect(flights.slice(0, 3)).toMatchObject([
      { kind: 'delivery', charterT: 100, massT: 100, line: { id: line.id, holdT: 100 } },
      { kind: 'deadhead', line: { id: line.id } },
      { kind: 'delivery', charterT: 100 },
    ]);
    expect(sumLineTotals(flights.slice(0, 6)).get(line.id)).toEqual({
      profit: sumEntries(flights.slice(0, 6)).profit,
      legCount: 6,
      emptyLegCount: 2,
      carriedT: 400,
      capacityT: 600,
    });
  });

  it('follows a loop that visits one port twice', () => {
    const { game, pilot } = createLineCrew();
    addCharter(game, { supplyTPerHour: 100, payPerT: 2_000 });
    addLine(game, ['earth', 'mars', 'earth', 'ceres'], [pilot]);
    advanceBy(game, 16 * HOUR_MS);
    expect(listRoutes(game).slice(0, 5)).toEqual([
      'earth>mars',
      'mars>earth',
      'earth>ceres',
      'ceres>earth',
      'earth>mars',
    ]);
  });

  it('loads the best-paying mix of board jobs and charter cargo, with no full-hold bonus', () => {
    const { game, ship, charter } = createShuttle();
    const createJob = (massT, payout, fields = {}) =>
      addContract(game, { destinationId: 'mars', massT, payout, ...fields });
    const rich = [createJob(45, 20_000), createJob(45, 15_000)];
    createJob(10, 1_000);
    createJob(5, 50_000, { destinationId: 'ceres' });
    createJob(5, 50_000, { firstContact: true });
    game.heldIds = new Set([createJob(5, 50_000).id]);
    advanceBy(game, MINUTE_MS);
    expect(ship.trip).toMatchObject({ fullHold: false, expectedPayout: 37_000 });
    expect(ship.trip.contracts).toMatchObject([{ charterId: charter.id, massT: 10 }, ...rich]);
  });

  it('waits out a first look before leaving with room in the hold', () => {
    const { game, ship } = createShuttle({ supplyTPerHour: 20 });
    const job = addContract(game, { destinationId: 'mars', postedMs: START_MS, payout: 9_000 });
    advanceBy(game, 3 * MINUTE_MS);
    expect(ship.trip).toBeNull();
    advanceBy(game, MINUTE_MS);
    expect(ship.trip.contracts).toContain(job);
  });

  it.each([
    ['the hold is three quarters full', 50, 30, 75],
    ['the wait ends', 30, 45, 52],
  ])('waits at a stop until %s', (_, supplyTPerHour, minutes, massT) => {
    const { game, ship } = createShuttle({ supplyTPerHour }, { waitMinutes: 45 });
    advanceBy(game, minutes * MINUTE_MS);
    expect(ship.trip).toBeNull();
    expect(listStalls(game)).toEqual([]);
    advanceBy(game, 2 * MINUTE_MS);
    expect(ship.trip.contracts).toMatchObject([{ massT }]);
  });

  it('takes a job towards the line, or else deadheads to its nearest stop', () => {
    const { game, ship, pilot } = createLineCrew();
    clearBoards(game);
    addCharter(game, { originId: 'mars', destinationId: 'ceres', supplyTPerHour: 100 });
    addLine(game, ['ceres', 'mars'], [pilot]);
    addContract(game, { payout: 900_000 });
    expect(chooseLineAction(game, pilot, ship)).toMatchObject({
      action: 'fly',
      toId: 'mars',
      load: { contracts: [] },
    });
    const job = addContract(game, { destinationId: 'ceres', payout: 50_000 });
    expect(chooseLineAction(game, pilot, ship)).toMatchObject({
      action: 'fly',
      toId: 'ceres',
      load: { contracts: [job] },
    });
  });

  it.each([
    ['a skill that they lack', { classId: 'heavy', tier: 1 }],
    ['a lot larger than the hold', { condition: { kind: 'lot', minT: 101 } }],
    [
      'an end before they could reach it',
      { originId: 'mars', destinationId: 'earth', termHours: 1 },
    ],
  ])('uses default job choice if the only charter has %s', (_, fields) => {
    const { game, ship, choose } = createShuttle(fields);
    expect(choose()).toEqual({ action: 'suspend', reason: { code: 'line-no-charter' } });
    const job = addContract(game);
    advanceBy(game, MINUTE_MS);
    expect(ship.trip.contracts).toEqual([job]);
    expect(ship.trip).not.toHaveProperty('lineId');
  });

  it('keeps to a line with no charter if told to, but not with nothing to carry', () => {
    const { game, charter, choose } = createShuttle({}, { fliesWithoutCharters: true });
    executeOrThrow(game, { type: 'abandonCharter', charterId: charter.id });
    expect(choose()).toEqual({ action: 'suspend', reason: { code: 'line-no-cargo' } });
    addContract(game, { originId: 'mars', destinationId: 'earth', payout: 90_000 });
    expect(choose()).toMatchObject({ action: 'fly', toId: 'mars' });
  });

  it('buys no fuel below the spending floor, and resumes when credits return', () => {
    const { game, state, ship, choose } = createShuttle();
    executeOrThrow(game, { type: 'setSpendingFloor', amount: state.credits });
    expect(choose()).toMatchObject({ action: 'suspend', reason: { code: 'floor' } });
    advanceBy(game, 5 * HOUR_MS);
    expect(listFlights(game)).toEqual([]);
    setCredits(game, state.credits + 100_000);
    advanceBy(game, HOUR_MS);
    expect(ship.trip).toMatchObject({ toId: 'mars', lineId: 0 });
  });

  it('earns the same as with no line once its charter has ended', () => {
    const forgotten = createCharteredGame();
    advanceBy(forgotten, 4.5 * DAY_MS);
    expect(forgotten.state.charters).toEqual([]);
    expect(forgotten.state.pilots.some(({ line }) => line)).toBe(true);
    forgotten.entries = [];
    const plain = copyGame(forgotten);
    for (const pilot of plain.state.pilots) pilot.line = null;
    for (const game of [forgotten, plain]) advanceBy(game, 2 * DAY_MS);
    expect(forgotten.entries.length).toBeGreaterThan(50);
    expect(forgotten.entries).toEqual(plain.entries);
  });

  it('is never stranded as a window opens and closes', () => {
    const { game, state, ship, pilot } = createLineCrew({
      rules: liveRules,
      bays: ['earth', 'moon', 'mars', 'jupiter'],
    });
    addCharter(game, {
      destinationId: 'jupiter',
      supplyTPerHour: 50,
      payPerT: 2_000,
      termHours: 24 * 21,
    });
    addLine(game, ['earth', 'jupiter'], [pilot]);
    const reasons = new Set();
    let jupiterHours = 0;
    for (let hour = 0; hour < 24 * 21; hour++) {
      executeOrThrow(game, { type: 'backToWork' });
      advanceBy(game, HOUR_MS);
      if (!ship.trip) reasons.add(chooseLineAction(game, pilot, ship).reason?.code);
      jupiterHours = ship.portId === 'jupiter' && !ship.trip ? jupiterHours + 1 : 0;
      expect(jupiterHours).toBeLessThan(7);
    }
    expect(state.ports.jupiter.deliveries).toBeGreaterThan(0);
    expect(reasons).toContain('range');
  });
});

describe('saving a line', () => {
  const toStops = (...portIds) => portIds.map((portId) => ({ portId, waitMinutes: 0 }));

  it.each([
    [{ stops: toStops('earth') }, { code: 'line-stops', count: 1, min: 2, max: 6 }],
    [
      { stops: toStops(...Array(4).fill(['earth', 'mars']).flat()) },
      { code: 'line-stops', count: 8 },
    ],
    [{ stops: toStops('earth', 'mars', 'earth') }, { code: 'line-repeat', portId: 'earth' }],
    [{ stops: toStops('earth', 'jupiter') }, { code: 'no-bay', portId: 'jupiter' }],
    [{ stops: toStops('earth', 'pluto') }, { code: 'unknown', id: 'pluto' }],
    [
      { stops: [{ portId: 'earth', waitMinutes: 241 }, ...toStops('mars')] },
      { code: 'line-wait', maxMinutes: 240 },
    ],
    [{ name: ' ' }, { code: 'name-empty' }],
    [{ colorId: 'plaid' }, { code: 'unknown', id: 'plaid' }],
    [{ lineId: 7 }, { code: 'unknown', id: 7 }],
    [{ pilotIds: [0] }, { code: 'avatar' }],
    [
      { pilotIds: [1] },
      { code: 'line-range', fromId: 'earth', toId: 'mars', closestKm: 200e6, rangeKm: 5e6 },
    ],
  ])('refuses %j', (fields, refusal) => {
    const { game } = createLineCrew({ modelId: 'courier' });
    const command = { type: 'saveLine', ...createLineDraft(game, ['earth', 'mars']), ...fields };
    expect(getRefusal(game, command)).toMatchObject(refusal);
  });

  it('refuses more lines than the limit', () => {
    const { game } = createLineCrew();
    const { maxLines } = game.rules.tuning.lines;
    for (let index = 0; index < maxLines; index++) addLine(game, ['earth', 'mars'], []);
    const command = { type: 'saveLine', ...createLineDraft(game, ['earth', 'mars']) } as const;
    expect(getRefusal(game, command)).toEqual({ code: 'lines-full', max: maxLines });
  });

  it('lets a trip in flight finish, and then follows the edit', () => {
    const { game, line } = createShuttle();
    addCharter(game, { originId: 'ceres', destinationId: 'moon', supplyTPerHour: 100 });
    advanceBy(game, MINUTE_MS);
    executeOrThrow(game, {
      type: 'saveLine',
      ...toLineDraft(game, line),
      stops: toStops('moon', 'ceres'),
    });
    advanceBy(game, 9 * HOUR_MS);
    expect(listRoutes(game).slice(0, 3)).toEqual(['earth>mars', 'mars>ceres', 'ceres>moon']);
  });

  it('survives the sale of a ship and the deletion of the line', () => {
    const { game, ship, pilot, line } = createShuttle();
    executeOrThrow(game, { type: 'sellShip', shipId: ship.id });
    advanceBy(game, HOUR_MS);
    const courier = buyShip(game, 'courier');
    expect(chooseLineAction(game, pilot, courier)).toMatchObject({
      action: 'suspend',
      reason: { code: 'range' },
    });
    advanceBy(game, 2 * HOUR_MS);
    expect(listEntries(game, 'delivery').length).toBeGreaterThan(0);
    executeOrThrow(game, { type: 'deleteLine', lineId: line.id });
    expect(reloadGame(game).state).toMatchObject({
      lines: [],
      pilots: [{ line: null }, { line: null }],
    });
  });

  it('counts a closed loop only with three stops, a pilot and a charter on every leg', () => {
    const { game, state, pilot } = createLineCrew();
    state.reputation.guild = 1;
    addCharter(game);
    addCharter(game, { originId: 'mars', destinationId: 'ceres' });
    addLine(game, ['earth', 'mars', 'ceres'], [pilot]);
    expect(getCounter(game, 'closedLoops')).toBe(0);
    addCharter(game, { originId: 'ceres', destinationId: 'earth' });
    expect(getCounter(game, 'closedLoops')).toBe(1);
  });

  it('drops a removed port from saved lines and charters', () => {
    const { game, pilot } = createLineCrew();
    addCharter(game, { destinationId: 'ceres' });
    addLine(game, ['earth', 'mars', 'ceres'], []);
    addLine(game, ['earth', 'ceres'], [pilot]);
    const rules = createTestRules(
      (content) => (content.ports = content.ports.filter(({ id }) => id !== 'ceres')),
      game.rules.content,
    );
    const opened = reloadGame(game, rules);
    expect(opened.state).toMatchObject({
      charters: [],
      lines: [{ stops: toStops('earth', 'mars') }],
      pilots: [{}, { line: null }],
    });
    advanceBy(opened, DAY_MS);
  });
});

describe('a one-tap shuttle', () => {
  function createFleet() {
    const crew = createLineCrew();
    for (const modelId of ['courier', 'freighter', 'freighter', 'freighter']) {
      leaseBay(crew.game, 'moon');
      buyShip(crew.game, modelId);
      hirePilot(crew.game);
    }
    return crew.game;
  }

  it('takes as many suitable ships as the supply fills, and leaves other lines their pilots', () => {
    const game = createFleet();
    // A Freighter moves 100 t in a lap of 208 minutes flown and 104 at rest.
    const first = createShuttleDraft(game, addCharter(game, { supplyTPerHour: 40 }).id);
    expect(first).toMatchObject({
      pilotIds: [1, 3],
      stops: [
        { portId: 'earth', waitMinutes: 60 },
        { portId: 'mars', waitMinutes: 0 },
      ],
    });
    executeOrThrow(game, { type: 'saveLine', ...first });
    const second = createShuttleDraft(
      game,
      addCharter(game, { destinationId: 'ceres', supplyTPerHour: 900 }).id,
    );
    expect(second.pilotIds).toEqual([4, 5]);
    expect([second.name, second.colorId]).not.toEqual([first.name, first.colorId]);
  });

  it('puts a small ship on a hop, and is not offered if nobody can carry the cargo', () => {
    const game = createFleet();
    const hop = createShuttleDraft(game, addCharter(game, { destinationId: 'moon' }).id);
    expect(hop.pilotIds).toEqual([2]);
    expect(listLineCandidates(game, hop)).toHaveLength(5);
    expect(
      createShuttleDraft(game, addCharter(game, { classId: 'heavy', tier: 1 }).id),
    ).toBeUndefined();
  });
});

describe('a company with lines', () => {
  it('gives the same save for any split, across charter ends, fleet sleep and an edit', async () => {
    const spanMs = 9 * DAY_MS;
    const editMs = START_MS + 30 * HOUR_MS;
    const splits = fc.array(
      fc.record({ atMs: fc.nat(spanMs), maxEvents: fc.oneof(fc.constant(Infinity), fc.nat(60)) }),
      { minLength: 1, maxLength: 6 },
    );
    let charterT = 0;

    function runScenario(seed, splitPoints) {
      let game = createCharteredGame(seed);
      const rng = createRng(seed, 'edits');
      for (const untilMs of [editMs, START_MS + spanMs]) {
        for (const { atMs, maxEvents } of splitPoints.filter(
          ({ atMs }) => START_MS + atMs < untilMs,
        )) {
          advance(game, START_MS + atMs, { maxEvents });
          game = reloadGame(game);
        }
        advance(game, untilMs);
        const [line] = game.state.lines;
        if (line)
          execute(game, {
            type: 'saveLine',
            ...toLineDraft(game, line),
            stops: line.stops.toReversed(),
          });
        for (let index = 0; index < 15; index++) execute(game, createRandomCommand(game, rng));
      }
      charterT += listEntries(game, 'delivery').reduce(
        (sum, entry) => sum + (entry.charterT ?? 0),
        0,
      );
      return { state: game.state, entries: game.entries };
    }

    const property = fc.property(fc.nat(), splits, (seed, splitPoints) => {
      expect(
        runScenario(
          seed,
          splitPoints.toSorted((a, b) => a.atMs - b.atMs),
        ),
      ).toEqual(runScenario(seed, []));
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
    expect(charterT).toBeGreaterThan(1_000);
  });

  it.each([1, 2, 3])('does what the forecast says when no event occurs (seed %i)', (seed) => {
    const game = { ...createCharteredGame(seed), suppressesEvents: true };
    const steps = runForecast(game, [], 96);
    let step = steps.next();
    while (!step.done) step = steps.next();
    advance(game, step.value.toMs);
    expect(game.entries.some(({ status }) => status === 'quota-met')).toBe(true);
    expect(step.value.entries).toEqual(game.entries);
    expect(step.value.profit).toBe(sumEntries(game.entries).profit);
  });

  it('meets no trip event in a forecast', () => {
    const game = createBusyGame();
    const steps = runForecast(game, [], 24);
    let step = steps.next();
    while (!step.done) step = steps.next();
    advanceBy(game, DAY_MS);
    expect(listEntries(game, 'event').length).toBeGreaterThan(0);
    expect(listEntries(step.value, 'event')).toEqual([]);
  });
});
