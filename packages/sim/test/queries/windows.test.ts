import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/index.ts';
import {
  findCraft,
  findNextWindow,
  getRouteFigures,
  getShipSpec,
  getStockFitting,
  listCrafts,
  listLaunchWindows,
} from '../../src/queries/index.ts';
import { buyShip, createCompany, liveRules, createTestRules, START_MS } from '../setup.ts';

const toJupiter = { fromId: 'earth', toId: 'jupiter' };
const toMars = { fromId: 'earth', toId: 'mars' };
const getJupiterDistanceKm = (atMs) => liveRules.sky.getDistanceKm('earth', 'jupiter', atMs);
const createGameOnDay = (day, modelId = 'freighter', rules = liveRules) =>
  createCompany({ rules, modelId, bays: ['earth', 'earth'], nowMs: START_MS + day * DAY_MS }).game;

describe('launch windows', () => {
  it('cover exactly the hours in which a range-limited ship can reach the port', () => {
    const kinds = new Set();
    for (let day = 0; day < 80; day += 9) {
      const game = createGameOnDay(day);
      const windows = listLaunchWindows(game, toJupiter, getStockFitting('freighter'));
      const usable = windows.filter(({ kind }) => kind === 'only');
      for (let hour = 0; hour < 14 * 24; hour++) {
        const atMs = game.state.nowMs + hour * HOUR_MS;
        const isOpen = usable.some(({ opensMs, closesMs }) => opensMs <= atMs && atMs <= closesMs);
        expect(isOpen).toBe(getJupiterDistanceKm(atMs) <= 650e6);
      }
      for (const { kind, closestKm, tanksLevel, closesMs } of windows) {
        kinds.add(kind);
        if (kind === 'only')
          expect(getJupiterDistanceKm(closesMs + MINUTE_MS)).toBeGreaterThan(650e6);
        else expect([closestKm > 650e6, tanksLevel]).toEqual([true, 1]);
      }
    }
    expect(kinds).toEqual(new Set(['only', 'missed']));
  });

  it('surround each closest approach for a ship that is always in range', () => {
    const windows = listLaunchWindows(
      createGameOnDay(0),
      toJupiter,
      getStockFitting('bulk-hauler'),
    );
    expect(windows.length).toBeGreaterThanOrEqual(2);
    expect((windows[1].closestMs - windows[0].closestMs) / DAY_MS).toBeCloseTo(6.6, 0);
    for (const { kind, opensMs, closesMs, closestMs, closestKm } of windows) {
      expect(kind).toBe('best');
      expect(getJupiterDistanceKm(closestMs - HOUR_MS)).toBeGreaterThan(closestKm);
      expect(getJupiterDistanceKm(closestMs + HOUR_MS)).toBeGreaterThan(closestKm);
      expect((closesMs - opensMs) / DAY_MS).toBeCloseTo(2, 0);
    }
  });

  it('keep their times until they close', () => {
    const getFirstWindow = (game) =>
      listLaunchWindows(game, toMars, getStockFitting('freighter'))[0];
    const window = getFirstWindow(createGameOnDay(0));
    const later = createGameOnDay(0);
    later.state.nowMs = window.closesMs - 1;
    expect(getFirstWindow(later)).toEqual(window);
    later.state.nowMs++;
    expect(getFirstWindow(later).opensMs).toBeGreaterThan(window.closesMs);
  });

  it('are empty for the Moon, and when planetsMove is false', () => {
    const staticGame = createGameOnDay(
      0,
      'freighter',
      createTestRules(({ tuning }) => (tuning.clock.planetsMove = false)),
    );
    expect(
      listLaunchWindows(
        createGameOnDay(0),
        { fromId: 'earth', toId: 'moon' },
        getStockFitting('courier'),
      ),
    ).toEqual([]);
    expect(listLaunchWindows(staticGame, toMars, getStockFitting('freighter'))).toEqual([]);
    expect(findNextWindow(staticGame)).toBeUndefined();
  });

  it('suggest no tank refit if none would give enough range', () => {
    const [window] = listLaunchWindows(createGameOnDay(0), toMars, getStockFitting('courier'));
    expect(window).toMatchObject({ kind: 'missed', tanksLevel: undefined });
  });
});

describe('route queries', () => {
  it('groups identically fitted ships, then lists the models not owned', () => {
    const game = createGameOnDay(0);
    const secondShip = buyShip(game, 'freighter');
    const summarizeCrafts = () =>
      listCrafts(game).map(({ spec, ships }) => [spec.model.id, ships.length]);
    expect(summarizeCrafts()).toEqual([
      ['freighter', 2],
      ['courier', 0],
      ['lighter', 0],
      ['bulk-hauler', 0],
    ]);
    secondShip.refits.tanks = 1;
    expect(summarizeCrafts().slice(0, 2)).toEqual([
      ['freighter', 1],
      ['freighter', 1],
    ]);
    expect(findCraft(game, toMars).ships).toEqual([secondShip]);
  });

  it('prices a hop for a full hold of combined jobs', () => {
    const spec = getShipSpec(liveRules, getStockFitting('freighter'));
    const figures = getRouteFigures(
      createGameOnDay(0),
      { fromId: 'earth', toId: 'moon' },
      spec,
      START_MS,
    );
    // 100 t × 100 cr × 0.384 Mkm, in 4.192 minutes.
    expect(figures).toEqual({
      distanceKm: 384_000,
      durationMs: 251_520,
      loadT: 100,
      payPerHour: 54_962,
      cargoClass: liveRules.classes.get('standard'),
      obstacle: undefined,
    });
  });

  it('finds the earliest usable window, or else the model that can reach Mars', () => {
    const game = createGameOnDay(0);
    const next = findNextWindow(game);
    const openings = ['mars', 'ceres', 'jupiter']
      .flatMap((toId) =>
        listLaunchWindows(game, { fromId: 'earth', toId }, getStockFitting('freighter')),
      )
      .filter(({ kind }) => kind !== 'missed')
      .map(({ opensMs }) => Math.max(opensMs, START_MS));
    expect(Math.max(next.opensMs, START_MS)).toBe(Math.min(...openings));
    expect(findNextWindow(createGameOnDay(0, 'courier'))).toMatchObject({
      toId: 'mars',
      craft: { ships: [], fitting: { modelId: 'freighter' } },
    });
  });
});
