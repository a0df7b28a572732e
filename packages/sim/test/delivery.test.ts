import { describe, expect, it } from 'vitest';
import { HOUR_MS, plan } from '../src/index.ts';
import { getBilledMkm, getLongHaulRank, getTripProgress } from '../src/queries/index.ts';
import {
  createCompany,
  createDispatch,
  listEntries,
  flatRules,
  flyLoad,
  hirePilot,
  HOP_MS,
  advanceToArrival,
  liveRules,
  addContract,
  executeOrThrow,
  START_MS,
  advanceBy,
} from './setup.ts';

// Expected values are calculated from the documented rules, independently of the code.

describe('distance', () => {
  it.each([
    [0.384, 0.384],
    [1, 1],
    [51, 2],
    [100, 2.98],
    [200, 4.48],
    [700, 11.98],
  ])('of %f Mkm is billed as %f', (mkm, billed) => {
    expect(getBilledMkm(flatRules, mkm * 1e6)).toBeCloseTo(billed, 9);
  });

  it('requires one Long Haul rank for each cutoff that it exceeds', () => {
    const ranks = [100e6, 100e6 + 1, 250e6, 401e6, 700e6, 801e6].map((km) =>
      getLongHaulRank(flatRules, km),
    );
    expect(ranks).toEqual([0, 1, 1, 3, 4, 5]);
  });

  it('is fixed at departure, and progress is linear', () => {
    const { game, ship } = createCompany({ rules: liveRules, modelId: 'freighter' });
    const job = addContract(game, { destinationId: 'mars' });
    advanceBy(game, HOUR_MS / 2);
    executeOrThrow(game, createDispatch(ship, job));
    const { distanceKm } = ship.trip;
    expect(distanceKm).toBe(liveRules.sky.getDistanceKm('earth', 'mars', START_MS + HOUR_MS / 2));
    expect(distanceKm).not.toBe(liveRules.sky.getDistanceKm('earth', 'mars', START_MS));
    const trip = { departureMs: 100, arrivalMs: 500 };
    expect([0, 100, 200, 500, 900].map((atMs) => getTripProgress(trip, atMs))).toEqual([
      0, 0, 0.25, 1, 1,
    ]);
    expect(getTripProgress({ departureMs: 100, arrivalMs: 100 }, 100)).toBe(1);
  });
});

describe('a delivery', () => {
  it('burns 230 units to the Moon and 38 back, and pays once, exactly at arrival', () => {
    const { game, state, ship, pilot } = createCompany();
    executeOrThrow(game, createDispatch(ship, addContract(game, { payout: 768 })));
    expect(ship.trip).toMatchObject({
      distanceKm: 384_000,
      fuelUnits: 230,
      fuelCost: 230,
      expectedPayout: 768,
      arrivalMs: START_MS + HOP_MS,
    });
    advanceBy(game, HOP_MS - 1);
    expect(state.credits).toBe(9_999_770);
    advanceBy(game, 1);
    advanceBy(game, 0);
    advanceBy(game, HOUR_MS);
    expect([state.credits, pilot.xp, ship.portId]).toEqual([10_000_538, 10, 'moon']);
    expect(listEntries(game, 'delivery')).toHaveLength(1);
    const returnQuote = flyLoad(
      game,
      ship,
      addContract(game, { originId: 'moon', destinationId: 'earth' }),
    );
    expect(returnQuote).toMatchObject({ leg: { fuelUnits: 38 }, price: 46 });
  });

  it('to Mars gives a hired pilot a fifth of the profit, XP and a discovery', () => {
    const { game, state, ship } = createCompany({ modelId: 'freighter' });
    const pilot = hirePilot(game);
    executeOrThrow(game, { type: 'assign', pilotId: pilot.id, shipId: ship.id });
    pilot.skills = { 'long-haul': 1, 'heavy-cargo': 2 };
    const quote = flyLoad(
      game,
      ship,
      addContract(game, {
        destinationId: 'mars',
        classId: 'heavy',
        tier: 2,
        longHaul: 1,
        payout: 50_000,
      }),
    );
    // Fuel 400 × 4.48 × 3; share (50,000 − 5,376) ÷ 5; time 4 + 200 ÷ 2; XP 10 + 200 + 5 × 2.
    const expected = { payout: 50_000, fuelCost: 5_376, share: 8_925, xp: 220 };
    expect(quote).toMatchObject({ ...expected, profit: 35_699 });
    expect(listEntries(game, 'delivery')).toMatchObject([
      { ...expected, credits: 41_075, flownMs: 104 * 60_000, goodIds: ['mail'] },
    ]);
    expect(listEntries(game, 'level')).toMatchObject([{ level: 1 }]);
    expect(listEntries(game, 'discovery')).toMatchObject([{ portId: 'mars' }]);
    expect(state.credits).toBe(10_000_000 - 2_000 + 35_699);
  });

  it('gives the pilot no share of a loss', () => {
    const { game, ship } = createCompany();
    executeOrThrow(game, { type: 'assign', pilotId: hirePilot(game).id, shipId: ship.id });
    expect(flyLoad(game, ship, addContract(game, { payout: 100 }))).toMatchObject({
      share: 0,
      profit: -130,
    });
  });

  it.each([
    [[20], 1_000],
    [[9, 8], 2_000],
    [[9, 9], 2_500],
    [[5, 5, 5, 5], 5_000],
  ])('of %j t in a 20 t hold pays %i', (masses, payout) => {
    const { game, ship } = createCompany();
    flyLoad(game, ship, ...masses.map((massT) => addContract(game, { massT })));
    expect(listEntries(game, 'delivery')).toMatchObject([{ payout, fuelCost: 230 }]);
  });

  it('counts the distance once in a combined load’s XP', () => {
    const { game, ship, pilot } = createCompany({ modelId: 'freighter' });
    flyLoad(
      game,
      ship,
      addContract(game, { destinationId: 'mars' }),
      addContract(game, { destinationId: 'mars' }),
    );
    expect(pilot.xp).toBe(220);
  });

  it.each([
    [0, 1_500],
    [1, 1_000],
  ])('%i ms past a Priority deadline is quoted and paid %i', (lateMs, payout) => {
    const { game, ship } = createCompany();
    const job = addContract(game, {
      priority: { deadlineMs: START_MS + HOP_MS - lateMs, premium: 500 },
    });
    expect(plan(game, createDispatch(ship, job)).quote.payout).toBe(payout);
    executeOrThrow(game, createDispatch(ship, job));
    advanceToArrival(game, ship);
    expect(listEntries(game, 'delivery')).toMatchObject([{ payout }]);
  });
});
