import type { Orbit } from '@deadhead/content';
import {
  DEG2RAD,
  HelioVector,
  KM_PER_AU,
  PlanetOrbitalPeriod,
  RotateVector,
  Rotation_EQJ_ECL,
} from 'astronomy-engine';
import type { Body } from 'astronomy-engine';
import { memoize } from 'es-toolkit';
import { DAY_MS } from '../utilities/units.ts';

/** Heliocentric, in the J2000 ecliptic plane. */
export interface Point {
  readonly xKm: number;
  readonly yKm: number;
}

const J2000_MS = Date.UTC(2000, 0, 1, 12);
/** Coarse enough to remove last-bit differences between engines' trigonometric functions. */
const PRECISION_KM = 1_000;
const KEPLER_TOLERANCE_RAD = 1e-10;
const toEcliptic = Rotation_EQJ_ECL();
const parseTimeMs = memoize((time: string) => Date.parse(time));

function toRoundedPoint(xAu: number, yAu: number): Point {
  return {
    xKm: Math.round((xAu * KM_PER_AU) / PRECISION_KM) * PRECISION_KM,
    yKm: Math.round((yAu * KM_PER_AU) / PRECISION_KM) * PRECISION_KM,
  };
}

/** Solves Kepler's equation by Newton's method, which converges from π for any ellipse. */
function solveEccentricAnomaly(meanAnomaly: number, eccentricity: number): number {
  let anomaly = Math.PI;
  let correction = Infinity;
  while (Math.abs(correction) > KEPLER_TOLERANCE_RAD) {
    correction =
      (anomaly - eccentricity * Math.sin(anomaly) - meanAnomaly) /
      (1 - eccentricity * Math.cos(anomaly));
    anomaly -= correction;
  }
  return anomaly;
}

/** Converts a number of revolutions to radians from 0 to 2π. */
function toAngle(turns: number): number {
  return 2 * Math.PI * (turns - Math.floor(turns));
}

function computeEllipsePosition(orbit: Extract<Orbit, { kind: 'ellipse' }>, gameMs: number): Point {
  const { semiMajorAxisAu, eccentricity } = orbit;
  const turns = (gameMs - parseTimeMs(orbit.perihelionTime)) / DAY_MS / orbit.periodDays;
  const anomaly = solveEccentricAnomaly(toAngle(turns), eccentricity);
  const majorAu = semiMajorAxisAu * (Math.cos(anomaly) - eccentricity);
  const minorAu = semiMajorAxisAu * Math.sqrt(1 - eccentricity * eccentricity) * Math.sin(anomaly);
  const argument = orbit.perihelionArgumentDeg * DEG2RAD;
  const node = orbit.ascendingNodeDeg * DEG2RAD;
  // The components along and across the line of nodes, projected onto the ecliptic.
  const alongAu = majorAu * Math.cos(argument) - minorAu * Math.sin(argument);
  const acrossAu =
    (majorAu * Math.sin(argument) + minorAu * Math.cos(argument)) *
    Math.cos(orbit.inclinationDeg * DEG2RAD);
  return toRoundedPoint(
    alongAu * Math.cos(node) - acrossAu * Math.sin(node),
    alongAu * Math.sin(node) + acrossAu * Math.cos(node),
  );
}

export function getOrbitalPeriodMs(orbit: Orbit): number {
  const days = orbit.kind === 'body' ? PlanetOrbitalPeriod(orbit.body as Body) : orbit.periodDays;
  return Math.round(days * DAY_MS);
}

export function computePosition(orbit: Orbit, gameMs: number): Point {
  if (orbit.kind === 'ellipse') return computeEllipsePosition(orbit, gameMs);
  const days = (gameMs - J2000_MS) / DAY_MS;
  if (orbit.kind === 'body') {
    const { x, y } = RotateVector(toEcliptic, HelioVector(orbit.body as Body, days));
    return toRoundedPoint(x, y);
  }
  const angle = toAngle(orbit.longitudeAtJ2000Deg / 360 + days / orbit.periodDays);
  return toRoundedPoint(orbit.radiusAu * Math.cos(angle), orbit.radiusAu * Math.sin(angle));
}
