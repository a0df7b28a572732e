import { sumBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { copyGame, DAY_MS, executeAll, HOUR_MS, MINUTE_MS, takeEntries } from '../../src/index.ts';
import type { Game } from '../../src/index.ts';
import * as queries from '../../src/queries/index.ts';
import { getRangeOutlook } from '../../src/queries/line-legs.ts';
import { addCharter, addLine, addOffer, createLineCrew } from '../charter-setup.ts';
import {
  advanceBy,
  buyShip,
  clearBoards,
  createNewGame,
  executeOrThrow,
  hirePilot,
  liveRules,
  serializeGame,
} from '../setup.ts';

const LOOP = ['earth', 'moon', 'mars'];

const createStops = (...portIds: string[]) =>
  portIds.map((portId) => ({ portId, waitMinutes: null }));
const listPortIds = (stops) => stops.map(({ portId }) => portId);
const createEdit = (portIds: string[], fields = {}) => ({
  ...queries.createLineEdit(undefined, portIds),
  ...fields,
});

function runToEnd<Result>(steps: queries.Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Four Freighters, and a charter on each leg of `LOOP`, each with a one-ship shuttle. */
function createShuttleCompany() {
  const { game, state } = createLineCrew();
  state.reputation.guild = 100;
  for (const portId of ['moon', 'mars', 'ceres']) {
    executeOrThrow(game, { type: 'leaseBay', portId });
    buyShip(game, 'freighter');
    hirePilot(game);
  }
  const pilots = state.pilots.filter(({ avatar }) => !avatar);
  const shuttles = LOOP.map((originId, index) => {
    const destinationId = LOOP[(index + 1) % LOOP.length];
    addCharter(game, { originId, destinationId, supplyTPerHour: 400 });
    return addLine(game, [originId, destinationId], [pilots[index]]);
  });
  takeEntries(game);
  return { game, state, pilots, shuttles };
}

describe('editing stops', () => {
  const { game } = createLineCrew();
  const tapPorts = (...portIds: string[]) =>
    portIds.reduce((stops, portId) => queries.toggleStop(game, stops, portId), []);

  test('tapping the first port closes the loop, and drawing can continue from it', () => {
    expect(listPortIds(queries.normalizeStops(tapPorts(...LOOP, 'earth')))).toEqual(LOOP);
    const figureEight = ['earth', 'moon', 'earth', 'mars'];
    expect(listPortIds(queries.normalizeStops(tapPorts(...figureEight)))).toEqual(figureEight);
  });

  test('tapping the last port removes it', () => {
    expect(listPortIds(tapPorts(...LOOP, 'mars'))).toEqual(['earth', 'moon']);
  });

  test('a port with no HQ and a seventh stop are refused, but closing six stops is not', () => {
    expect(tapPorts('jupiter')).toMatchObject({ portId: 'jupiter' });
    expect(tapPorts(...LOOP, ...LOOP, 'ceres')).toEqual({
      code: 'line-stops',
      count: 7,
      min: 2,
      max: 6,
    });
    expect(tapPorts(...LOOP, ...LOOP, 'earth')).toHaveLength(7);
  });

  test('removing, moving and reversing never leave a port next to itself', () => {
    const stops = createStops('earth', 'moon', 'earth', 'mars');
    expect(listPortIds(queries.removeStop(stops, 1))).toEqual(['earth', 'mars']);
    expect(listPortIds(queries.removeStop(stops, 3))).toEqual(['earth', 'moon']);
    expect(listPortIds(queries.moveStopEarlier(stops, 2))).toEqual(LOOP);
    expect(listPortIds(queries.reverseStops(createStops(...LOOP)))).toEqual([
      'earth',
      'mars',
      'moon',
    ]);
  });
});

describe('planLineEdit', () => {
  test('a loop replaces the shuttles that it covers and takes their ships, without mutating the game', () => {
    const { game, state, pilots, shuttles } = createShuttleCompany();
    const serialized = serializeGame(game);
    const plan = queries.planLineEdit(game, createEdit(LOOP));
    queries.listLegPreviews(game, plan);
    expect(serializeGame(game)).toBe(serialized);
    expect(plan.replacedLines).toEqual(shuttles);
    expect(plan.transfers).toEqual([]);

    expect(executeAll(game, plan.commands).ok).toBe(true);
    expect(state.lines.map(({ id }) => id)).toEqual([plan.lineId]);
    expect(pilots.map(({ line }) => line?.lineId)).toEqual(pilots.map(() => plan.lineId));
  });

  test('a line with a charter that the route lacks is kept, and so are its ships', () => {
    const { game, pilots, shuttles } = createShuttleCompany();
    const plan = queries.planLineEdit(game, createEdit(['earth', 'moon', 'ceres']));
    expect(plan.replacedLines).toEqual([shuttles[0]]);
    expect(plan.draft.pilotIds).not.toContain(pilots[1].id);
  });

  test('the stepper takes free pilots first, and reports those who leave another line', () => {
    const { game, pilots } = createShuttleCompany();
    const edit = createEdit(LOOP, { replacesCoveredLines: false });
    const plan = queries.planLineEdit(game, edit);
    expect(plan.draft.pilotIds).toEqual([pilots[3].id]);
    const larger = queries.planLineEdit(game, { ...edit, pilotIds: queries.resizeCrew(plan, 2) });
    expect(larger.draft.pilotIds).toContain(pilots[3].id);
    expect(larger.transfers).toMatchObject([{ count: 1, remainingCount: 0 }]);
  });

  test('adding a ship and removing one restores the crew, however unsuitable it was', () => {
    const { game } = createShuttleCompany();
    const { candidates } = queries.planLineEdit(game, createEdit(LOOP));
    const resize = (pilotIds: number[], count: number) =>
      queries.resizeCrew(queries.planLineEdit(game, createEdit(LOOP, { pilotIds })), count);
    const pilotIds = [candidates.at(-1).pilot.id];
    expect(resize(resize(pilotIds, 2), 1)).toEqual(pilotIds);
  });

  test('opening a line and saving it changes nothing, even if it covers another', () => {
    const { game, state, pilots } = createShuttleCompany();
    const line = addLine(game, LOOP, [pilots[3]], { waitMinutes: 15 });
    const lines = structuredClone(state.lines);
    const plan = queries.planLineEdit(game, queries.createLineEdit(line), line.id);
    executeAll(game, plan.commands);
    expect(plan.coveredLines).toHaveLength(3);
    expect(plan.draft.pilotIds).toEqual([pilots[3].id]);
    expect(state.lines).toEqual(lines);
  });

  test('the default wait follows the charters, and a chosen wait does not', () => {
    const { game } = createLineCrew();
    const edit = createEdit(LOOP);
    edit.stops[1].waitMinutes = 15;
    const listWaits = () =>
      queries.planLineEdit(game, edit).draft.stops.map((stop) => stop.waitMinutes);
    expect(listWaits()).toEqual([0, 15, 0]);
    addCharter(game, { originId: 'mars', destinationId: 'earth' });
    expect(listWaits()).toEqual([0, 15, game.rules.tuning.lines.defaultWaitMinutes]);
  });

  test('a chosen pilot whose ship cannot fly the route is left out, with the refusal', () => {
    const { game, pilot, ship } = createLineCrew({ modelId: 'lighter' });
    const plan = queries.planLineEdit(game, createEdit(LOOP, { pilotIds: [pilot.id] }));
    expect(plan.crew).toEqual([]);
    expect(plan.crewRefusals).toMatchObject([{ shipId: ship.id }]);
  });

  test('the forecast input ignores the name, and is absent when no line can be added', () => {
    const { game } = createLineCrew();
    const getChange = (name: string) =>
      queries.getForecastChange(game, queries.planLineEdit(game, createEdit(LOOP, { name })));
    expect(getChange('')).toEqual(getChange('Blue'));
    expect(getChange('')).toHaveLength(1);
    while (game.state.lines.length < game.rules.tuning.lines.maxLines) addLine(game, LOOP, []);
    expect(getChange('Blue')).toBeUndefined();
  });
});

describe('listLegPreviews', () => {
  const listLegs = (game: Game) =>
    queries.listLegPreviews(game, queries.planLineEdit(game, createEdit(LOOP)));

  test('a leg with no charter names the most valuable offer that the company can carry', () => {
    const { game, state } = createLineCrew();
    state.charterOffers = [];
    const route = { originId: 'mars', destinationId: 'earth' };
    addOffer(game, { ...route, payPerT: 100 });
    const expected = addOffer(game, { ...route, payPerT: 300 });
    addOffer(game, { ...route, payPerT: 900, classId: 'dangerous', tier: 3 });
    expect(listLegs(game).map(({ offer }) => offer)).toEqual([undefined, undefined, expected]);
  });

  test('a charter that none of the crew can carry has a refusal', () => {
    const { game } = createLineCrew();
    addCharter(game, { destinationId: 'moon', classId: 'dangerous', tier: 3 });
    expect(listLegs(game)[0].charters).toMatchObject([
      { refusal: { code: 'cargo-skill', needs: 3 } },
    ]);
  });

  test('the time that a leg leaves range is exact to the minute', () => {
    const game = createNewGame(liveRules);
    const route = { fromId: 'earth', toId: 'mars' };
    const getKm = (atMs: number) => liveRules.sky.getDistanceKm('earth', 'mars', atMs);
    const rangeKm = getKm(game.state.nowMs + DAY_MS + 90 * MINUTE_MS);
    const { isInRange, changesAtMs } = getRangeOutlook(game, route, rangeKm);
    expect(getKm(changesAtMs - MINUTE_MS) <= rangeKm).toBe(isInRange);
    expect(getKm(changesAtMs) <= rangeKm).toBe(!isInRange);
    expect(getRangeOutlook(game, route, Infinity)).toEqual({ isInRange: true, changesAtMs: null });
  });
});

describe('runLineForecast', () => {
  test('equals what then happens, with trips in flight counted by their progress', () => {
    const { game } = createShuttleCompany();
    advanceBy(game, 3 * HOUR_MS + 7 * MINUTE_MS);
    takeEntries(game);
    const plan = queries.planLineEdit(game, createEdit(LOOP));
    const forecast = runToEnd(queries.runLineForecast(game, queries.getForecastChange(game, plan)));

    const played = { ...copyGame(game), suppressesEvents: true };
    const accruedBefore = queries.sumAccruedProfit(played);
    executeAll(played, plan.commands);
    advanceBy(played, DAY_MS);
    const entries = takeEntries(played);
    const accruedAfter = queries.sumAccruedProfit(played);
    expect(Math.min(accruedBefore, accruedAfter)).toBeGreaterThan(0);
    expect(forecast.profit).toBe(
      sumBy(entries, queries.getEntryProfit) + accruedAfter - accruedBefore,
    );
    const legsInFlight = played.state.ships.filter(({ trip }) => trip?.lineId === plan.lineId);
    expect(forecast.flights).toHaveLength(
      queries.sumLineTotals(entries).get(plan.lineId).legCount + legsInFlight.length,
    );
  });

  test('summarizes flights by line and by leg', () => {
    const out = { lineId: 1, fromId: 'earth', toId: 'mars', holdT: 100, massT: 80, charterT: 60 };
    const back = { ...out, fromId: 'mars', toId: 'earth', massT: 0, charterT: 0 };
    const forecast = { flights: [out, back, { ...out, lineId: 2 }] };
    expect(queries.summarizeFlights(forecast, [1])).toEqual({
      emptyShare: 0.5,
      loadFactor: 0.4,
      charterLoadFactor: 0.3,
    });
    expect(queries.summarizeFlights(forecast, [1], back).emptyShare).toBe(1);
    expect(queries.summarizeFlights(forecast, [3])).toBeUndefined();
  });
});

describe('statuses', () => {
  test('a pilot waits at a stop until the stated time, and then flies the line', () => {
    const { game, pilot, ship } = createLineCrew();
    addCharter(game, { supplyTPerHour: 1, payPerT: 100_000 });
    const line = addLine(game, ['earth', 'mars'], [pilot], { waitMinutes: 15 });
    clearBoards(game);
    advanceBy(game, MINUTE_MS);
    const status = queries.getPilotLineStatus(game, pilot);
    expect(status).toMatchObject({ kind: 'waiting', line });
    advanceBy(game, status.untilMs - game.state.nowMs);
    expect(ship.trip.departureMs).toBe(status.untilMs);
    expect(queries.getPilotLineStatus(game, pilot).kind).toBe('active');
  });

  test('a line with no charter is suspended, until it has one', () => {
    const { game, pilot } = createLineCrew();
    const line = addLine(game, ['earth', 'mars'], [pilot]);
    const reason = { code: 'line-no-charter' };
    expect(queries.getLineStatus(game, line).suspension).toEqual({ reason, pilotCount: 1 });
    expect(queries.getPilotLineStatus(game, pilot)).toMatchObject({ kind: 'suspended', reason });
    expect(queries.isFollowingLine(game, pilot)).toBe(false);
    addCharter(game, { supplyTPerHour: 400 });
    expect(queries.getLineStatus(game, line).suspension).toBeUndefined();
    expect(queries.isFollowingLine(game, pilot)).toBe(true);
  });
});

test('the map has one route for each direction with a charter, an offer or a drawn leg', () => {
  const { game, state } = createLineCrew();
  state.charterOffers = [];
  const charter = addCharter(game);
  const offer = addOffer(game, { destinationId: 'moon' });
  const stops = queries.createStops(game, ['earth', 'mars']);
  expect(queries.listCargoRoutes(game, stops)).toEqual([
    { fromId: 'earth', toId: 'moon', charters: [], offers: [offer], isDrawn: false },
    { fromId: 'earth', toId: 'mars', charters: [charter], offers: [], isDrawn: true },
    { fromId: 'mars', toId: 'earth', charters: [], offers: [], isDrawn: true },
  ]);
});
