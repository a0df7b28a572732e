import { content } from '@deadhead/content';
import { maxBy, mean, range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { createRules, DAY_MS } from '../src/index.ts';
import { findParentPort, getShipSpec, getStockFitting, isSoldAt } from '../src/queries/index.ts';
import { getBilledMkm } from '../src/rules/contracts/tariff.ts';
import { canReach } from '../src/rules/fleet/reach.ts';
import { createNewGame, liveRules, createTestRules, START_MS } from './setup.ts';

const REAL_EPOCH_MS = Date.UTC(2026, 0, 1);
const AU_KM = 149_597_870.7;
const toRealMs = (gameMs) => REAL_EPOCH_MS + (gameMs - Date.UTC(2100, 0, 1)) / 60;
const { sky } = liveRules;

function getLongitudeDeg(portId, gameMs) {
  const { xKm, yKm } = sky.getPosition(portId, toRealMs(gameMs));
  return (Math.atan2(yKm, xKm) * 180) / Math.PI;
}

describe('the sky', () => {
  it('advances one game hour per real minute, starting in 2100', () => {
    expect(sky.toGameTimeMs(REAL_EPOCH_MS + 60_000)).toBe(Date.UTC(2100, 0, 1, 1));
  });

  // Dates and minimum distances as published by SEDS (Mars) and EarthSky (Jupiter).
  it.each([
    ['mars', '2003-08-28', 56],
    ['mars', '2012-03-03', 101],
    ['mars', '2018-07-27', 58],
    ['mars', '2020-10-13', 62],
    ['jupiter', '2023-11-03', 595],
    ['jupiter', '2026-01-10', 633],
  ])('has %s at opposition on %s, %i Mkm away', (portId, date, mkm) => {
    const dayMs = Date.parse(date);
    const getEarthLeadDeg = (gameMs) =>
      getLongitudeDeg('earth', gameMs) - getLongitudeDeg(portId, gameMs);
    expect(getEarthLeadDeg(dayMs)).toBeLessThan(0);
    expect(getEarthLeadDeg(dayMs + DAY_MS)).toBeGreaterThan(0);
    // Positions are projected to 2D, which shortens the distance to Mars by up to 1.6 Mkm.
    const distanceKm = sky.getDistanceKm('earth', portId, toRealMs(dayMs));
    expect(Math.abs(distanceKm / 1e6 - mkm)).toBeLessThan(2);
  });

  it('keeps the Moon 384,000 km from Earth along +x', () => {
    const earth = sky.getPosition('earth', START_MS);
    expect(sky.getPosition('moon', START_MS)).toEqual({ xKm: earth.xKm + 384_000, yKm: earth.yKm });
    expect(sky.getDistanceKm('moon', 'earth', START_MS)).toBe(384_000);
  });

  it('moves Ceres along its circular orbit', () => {
    const j2000Ms = Date.UTC(2000, 0, 1, 12);
    expect(getLongitudeDeg('ceres', j2000Ms)).toBeCloseTo(160, 2);
    expect(getLongitudeDeg('ceres', j2000Ms + (1_680.5 / 4) * DAY_MS)).toBeCloseTo(-110, 2);
    const { xKm, yKm } = sky.getPosition('ceres', START_MS);
    expect(Math.hypot(xKm, yKm) / AU_KM).toBeCloseTo(2.7675, 4);
  });

  it('is fixed at the epoch when planetsMove is false', () => {
    const staticSky = createTestRules(({ tuning }) => (tuning.clock.planetsMove = false)).sky;
    const atEpochKm = sky.getDistanceKm('earth', 'mars', REAL_EPOCH_MS);
    expect(staticSky.getDistanceKm('earth', 'mars', START_MS)).toBe(atEpochKm);
    expect(staticSky.getClosestKm('earth', 'mars')).toBe(atEpochKm);
  });
});

describe('the shipped orbits', () => {
  const { sky } = createRules(content);
  const getPoint = (portId, gameMs) => sky.getPosition(portId, toRealMs(gameMs));
  const getSunAu = (portId, gameMs) =>
    Math.hypot(...Object.values(getPoint(portId, gameMs))) / AU_KM;

  /** The offset in days from `date`, within 60, at which `getValue` is greatest. */
  function findPeakOffsetDays(date, getValue) {
    const noonMs = Date.parse(date) + DAY_MS / 2;
    return maxBy(range(-60, 61), (days) => getValue(noonMs + days * DAY_MS));
  }

  /** The angle at Earth between the Sun and a port, in degrees. */
  function getElongationDeg(portId, gameMs) {
    const earth = getPoint('earth', gameMs);
    const port = getPoint(portId, gameMs);
    const angle =
      Math.atan2(port.yKm - earth.yKm, port.xKm - earth.xKm) - Math.atan2(-earth.yKm, -earth.xKm);
    return (Math.acos(Math.cos(angle)) * 180) / Math.PI;
  }

  // Dates from Wikipedia's tables of each body. A fixed ellipse ignores Jupiter's pull, so the error
  // grows with each orbit from the elements' epoch. Psyche's minimum is shallow, and projection
  // onto the ecliptic moves it by two days.
  it.each([
    ['comet-encke', '2013-11-21', 0.34, 3],
    ['comet-encke', '2017-03-10', 0.34, 1],
    ['comet-encke', '2023-10-22', 0.34, 0],
    ['comet-encke', '2027-02-10', 0.34, 1],
    ['psyche', '2015-04-17', 2.53, 14],
    ['psyche', '2025-04-27', 2.53, 6],
  ])('have %s at perihelion on %s, at %f AU', (portId, date, au, toleranceDays) => {
    const offsetDays = findPeakOffsetDays(date, (gameMs) => -getSunAu(portId, gameMs));
    expect(Math.abs(offsetDays)).toBeLessThanOrEqual(toleranceDays);
    expect(getSunAu(portId, Date.parse(date) + offsetDays * DAY_MS)).toBeCloseTo(au, 2);
  });

  // JPL Horizons gives RA 16.364°, Dec 20.445° at 1.2862 AU, which is this ecliptic offset.
  it('have Encke where Horizons has it on 2026-09-23, to 2 Mkm', () => {
    const [ra, dec, tilt] = [16.36366, 20.44533, 23.43928].map((deg) => (deg * Math.PI) / 180);
    const rangeKm = 1.28624917 * AU_KM;
    const xKm = rangeKm * Math.cos(dec) * Math.cos(ra);
    const yKm =
      rangeKm * (Math.cos(dec) * Math.sin(ra) * Math.cos(tilt) + Math.sin(dec) * Math.sin(tilt));
    const [earth, encke] = ['earth', 'comet-encke'].map((id) =>
      getPoint(id, Date.UTC(2026, 8, 23)),
    );
    expect(Math.hypot(encke.xKm - earth.xKm - xKm, encke.yKm - earth.yKm - yKm)).toBeLessThan(2e6);
  });

  // As published by EarthSky. Projection onto the ecliptic changes the angle by under 0.2°.
  it.each([
    ['2020-03-24', 46.1],
    ['2020-08-13', 45.8],
  ])('have Venus at greatest elongation on %s, %f° from the Sun', (date, degrees) => {
    const offsetDays = findPeakOffsetDays(date, (gameMs) => getElongationDeg('venus', gameMs));
    expect(Math.abs(offsetDays)).toBeLessThanOrEqual(1);
    expect(Math.abs(getElongationDeg('venus', Date.parse(date)) - degrees)).toBeLessThan(0.2);
  });

  // As published by EarthSky.
  it.each(['2018-06-27', '2020-07-20', '2022-08-14', '2023-08-27', '2024-09-08'])(
    'have Saturn at opposition on %s',
    (date) => {
      expect(findPeakOffsetDays(date, (gameMs) => getElongationDeg('titan', gameMs))).toBe(0);
    },
  );

  it('give the extremes and the mean that 120 game years of distances have', () => {
    const timesMs = range(0, 120 * 365, 6).map((day) => REAL_EPOCH_MS + (day * DAY_MS) / 60);
    for (const portId of ['venus', 'mars', 'ceres-station', 'titan']) {
      const distancesKm = timesMs.map((atMs) => sky.getDistanceKm('earth', portId, atMs));
      const getErrorPct = (km, actualKm) => Math.abs(km / actualKm - 1) * 100;
      expect(
        getErrorPct(sky.getClosestKm('earth', portId), Math.min(...distancesKm)),
        portId,
      ).toBeLessThan(1);
      expect(getErrorPct(sky.getMeanKm(portId, 'earth'), mean(distancesKm)), portId).toBeLessThan(
        1,
      );
      expect(
        getErrorPct(sky.getFarthestKm('earth', portId), Math.max(...distancesKm)),
        portId,
      ).toBeLessThan(1);
    }
    // Psyche's period is almost exactly five years, so its extremes are bounds that take centuries to reach.
    const psycheKm = timesMs.map((atMs) => sky.getDistanceKm('earth', 'psyche', atMs));
    expect(sky.getClosestKm('earth', 'psyche')).toBeLessThan(Math.min(...psycheKm));
    expect(sky.getFarthestKm('earth', 'psyche')).toBeGreaterThan(Math.max(...psycheKm));
    expect(Math.abs(sky.getClosestKm('earth', 'titan') / 1e6 - 1_201)).toBeLessThan(3);
  });

  it('open Encke for 3 real days in 20, whatever the order of the lookups', () => {
    const closed = sky.getSeason('comet-encke', Date.UTC(2027, 0, 8));
    const open = sky.getSeason('comet-encke', closed.untilMs);
    expect([closed.isOpen, open.isOpen]).toEqual([false, true]);
    expect((open.untilMs - open.fromMs) / DAY_MS).toBeCloseTo(3, 0);
    expect((open.untilMs - closed.fromMs) / DAY_MS).toBeCloseTo(20, 0);
    const freshSky = createRules(content).sky;
    expect(freshSky.getSeason('comet-encke', open.untilMs - 1)).toEqual(open);
    expect(freshSky.getSeason('comet-encke', closed.fromMs)).toEqual(closed);
  });

  it('bill the hop to Phobos like the Moon run', () => {
    const rules = createRules(content);
    const getBilled = (fromId, toId) =>
      getBilledMkm(rules, sky.getDistanceKm(fromId, toId, START_MS));
    expect(getBilled('mars', 'phobos')).toBe(getBilled('earth', 'moon'));
    expect(findParentPort(content, rules.ports.get('phobos')).id).toBe('mars');
    expect(findParentPort(content, rules.ports.get('titan'))).toBeUndefined();
  });
});

describe('the shipped ships, from Earth over 12 game years', () => {
  const rules = createRules(content);
  const game = createNewGame(rules);
  const days = Array.from({ length: 12 * 365 }, (_, day) => REAL_EPOCH_MS + (day * DAY_MS) / 60);

  function classifyReach(modelId, portId) {
    const spec = getShipSpec(rules, getStockFitting(modelId));
    const reachableDays = days.filter((atMs) =>
      canReach(game, spec, 'earth', rules.ports.get(portId), atMs),
    );
    return reachableDays.length === 0
      ? 'never'
      : reachableDays.length === days.length
        ? 'always'
        : 'sometimes';
  }

  it.each([
    ['courier', ['always', 'never', 'never', 'never']],
    ['lighter', ['always', 'never', 'never', 'never']],
    ['freighter', ['always', 'always', 'always', 'sometimes']],
    ['bulk-hauler', ['always', 'always', 'always', 'always']],
  ])('a %s reaches the Moon, Mars, Ceres and Jupiter: %j', (modelId, expected) => {
    const portIds = ['moon', 'mars', 'ceres-station', 'jupiter-cloud-platform'];
    expect(portIds.map((portId) => classifyReach(modelId, portId))).toEqual(expected);
  });

  it('are sold only at ports that they can leave', () => {
    expect(isSoldAt(game, 'courier', 'mars')).toBe(false);
    expect(isSoldAt(game, 'freighter', 'jupiter-cloud-platform')).toBe(true);
  });
});
