import { describe, expect, it } from 'vitest';
import { advance, copyGame, createRules, DAY_MS, HOUR_MS, MINUTE_MS, plan } from '../src/index.ts';
import {
  findNextWindow,
  findPortSeason,
  getBoardAdvice,
  getPilotLineStatus,
  getStockFitting,
  listLaunchWindows,
} from '../src/queries/index.ts';
import { addLine } from './charter-setup.ts';
import {
  advanceToArrival,
  createDeadhead,
  executeOrThrow,
  getRefusal,
  listEntries,
  serializeGame,
} from './setup.ts';
import { addVeteranCrew, createWideCompany, SEASON, wideRules } from './wide-setup.ts';

const { fromMs: opensMs, untilMs: closesMs } = SEASON;
const isCometRoute = ({ originId, destinationId }) => [originId, destinationId].includes('comet');
const createCometCompany = (nowMs) => createWideCompany(['moon', 'mars', 'ceres', 'comet'], nowMs);

describe('a port with a season', () => {
  it('has jobs in and out only while it is open', () => {
    const game = createCometCompany(opensMs - 12 * HOUR_MS);
    addVeteranCrew(game, 'bulk-hauler', 'earth', 'manual');
    expect(getBoardAdvice(game, 'comet')).toEqual({ kind: 'season', untilMs: opensMs });
    const tradingMs = [];
    for (let atMs = opensMs - 11 * HOUR_MS; atMs < closesMs + 12 * HOUR_MS; atMs += HOUR_MS) {
      advance(game, atMs);
      if (Object.values(game.state.ports).some(({ contracts }) => contracts.some(isCometRoute)))
        tradingMs.push(atMs);
    }
    expect([tradingMs[0], tradingMs.at(-1)]).toEqual([opensMs, closesMs - HOUR_MS]);
  });

  it('posts first contact only while it is open', () => {
    const game = createWideCompany(
      ['moon', 'mars', 'ceres', 'jupiter', 'depot'],
      opensMs - 2 * HOUR_MS,
    );
    addVeteranCrew(game, 'bulk-hauler', 'earth', 'manual');
    const listJobs = () => game.state.ports.earth.contracts.filter(isCometRoute);
    advance(game, opensMs - 1);
    expect(listJobs()).toEqual([]);
    advance(game, opensMs);
    expect(listJobs()).toMatchObject([{ firstContact: true }]);
  });

  it('lands a flight that left in season, refuses the next, and lets a ship leave', () => {
    const game = createCometCompany(closesMs - MINUTE_MS);
    const early = addVeteranCrew(game, 'bulk-hauler', 'earth', 'manual').ship;
    const late = addVeteranCrew(game, 'bulk-hauler', 'earth', 'manual').ship;
    executeOrThrow(game, createDeadhead(early, 'comet'));
    advanceToArrival(game, early);
    expect(early.portId).toBe('comet');
    const untilMs = findPortSeason(game, wideRules.ports.get('comet')).opensMs;
    expect(getRefusal(game, createDeadhead(late, 'comet'))).toEqual({
      code: 'out-of-season',
      portId: 'comet',
      untilMs,
    });
    advance(game, closesMs + 8 * DAY_MS);
    expect(plan(game, createDeadhead(early, 'earth')).ok).toBe(true);
  });

  it('has a ship towed off it once she is out of range', () => {
    const game = createWideCompany(['moon', 'comet'], closesMs + 8 * DAY_MS);
    const [ship] = game.state.ships;
    ship.portId = game.state.pilots[0].portId = 'comet';
    expect(plan(game, { type: 'tow', shipId: ship.id }).ok).toBe(true);
  });

  it('sends its pilots away when it closes, although it is their home and on their line', () => {
    const game = createCometCompany(closesMs - 10 * MINUTE_MS);
    const { ship, pilot } = addVeteranCrew(game, 'freighter', 'comet');
    game.state.ports.comet.contracts = [];
    addLine(game, ['comet', 'earth'], [pilot], { fliesWithoutCharters: true });
    expect(pilot.orders.homeId).toBe('comet');
    advance(game, closesMs + 5 * MINUTE_MS);
    expect(ship.trip.fromId).toBe('comet');
    expect(getPilotLineStatus(game, pilot)).toMatchObject({
      kind: 'suspended',
      reason: { code: 'out-of-season' },
    });
    advance(game, closesMs + 2 * DAY_MS);
    expect(listEntries(game, 'delivery').length).toBeGreaterThan(5);
    expect(listEntries(game, 'delivery').map(({ toId }) => toId)).not.toContain('comet');
  });

  it('announces rush charters both ways, which end with the season', () => {
    const game = createCometCompany(opensMs - 4 * DAY_MS);
    addVeteranCrew(game, 'bulk-hauler', 'earth', 'manual');
    advance(game, opensMs - 2 * DAY_MS);
    const offers = game.state.charterOffers.filter(isCometRoute);
    expect(offers.map(({ originId }) => originId === 'comet')).toEqual([true, false, true, false]);
    for (const offer of offers)
      expect(offer).toMatchObject({
        kindId: 'rush',
        opensMs,
        termHours: (closesMs - opensMs) / HOUR_MS,
        expiresMs: closesMs - DAY_MS,
      });
    executeOrThrow(game, { type: 'acceptCharter', charterId: offers[0].id });
    advance(game, opensMs + DAY_MS);
    executeOrThrow(game, { type: 'acceptCharter', charterId: offers[1].id });
    expect(game.state.charters).toMatchObject([
      { startMs: opensMs, endMs: closesMs },
      { startMs: opensMs + DAY_MS, endMs: closesMs },
    ]);
    advance(game, closesMs - DAY_MS);
    expect(game.state.charterOffers.filter(isCometRoute)).toEqual([]);
    expect(game.state.charterOffers.map(({ kindId }) => kindId)).not.toContain('rush');
  });

  it('has its season as its launch window, even beyond the horizon', () => {
    const game = createCometCompany(opensMs - 16 * DAY_MS);
    const route = { fromId: 'earth', toId: 'comet' };
    const listWindows = (modelId) => listLaunchWindows(game, route, getStockFitting(modelId));
    expect(listWindows('freighter')).toMatchObject([{ kind: 'season', opensMs, closesMs }]);
    expect(listWindows('courier')).toMatchObject([{ kind: 'missed' }]);
    addVeteranCrew(game, 'freighter', 'earth', 'manual');
    advance(game, opensMs - DAY_MS);
    expect(findNextWindow(game)).toMatchObject({ toId: 'comet', kind: 'season' });
  });

  it.each([7 * HOUR_MS + 13, 47 * MINUTE_MS])(
    'gives the same game in steps of %i ms as in one',
    (stepMs) => {
      const game = createCometCompany(opensMs - 3 * DAY_MS);
      for (const modelId of ['freighter', 'bulk-hauler', 'lander'])
        addVeteranCrew(game, modelId, 'earth');
      game.entries = [];
      const split = { ...copyGame(game), rules: createRules(wideRules.content) };
      const endMs = closesMs + 2 * DAY_MS;
      advance(game, endMs);
      while (split.state.nowMs < endMs) advance(split, Math.min(endMs, split.state.nowMs + stepMs));
      expect(listEntries(game, 'delivery').map(({ toId }) => toId)).toContain('comet');
      expect(serializeGame(split)).toBe(serializeGame(game));
    },
  );
});
