import type { Port } from '@deadhead/content';
import { computePosition, getOrbitalPeriodMs } from './ephemeris.ts';
import type { Point } from './ephemeris.ts';
import { isOpenAtPosition } from './season.ts';

/** The distances between two ports over every combination of their places in their orbits. */
export interface RouteSurvey {
  readonly closestKm: number;
  readonly meanKm: number;
  readonly farthestKm: number;
}

/** Enough to find the closest distance between any two planets to within 0.2%. */
const SAMPLES_PER_ORBIT = 180;
/** A port with a season is open for a short arc, on which it also moves fastest. */
const SAMPLES_PER_SEASONAL_ORBIT = 1_440;

/** Positions of the port's body at equal time steps over one whole orbit, while the port is open. */
export function sampleOrbit(port: Port, fromGameMs: number): Point[] {
  const length = port.season ? SAMPLES_PER_SEASONAL_ORBIT : SAMPLES_PER_ORBIT;
  const stepMs = Math.round(getOrbitalPeriodMs(port.orbit) / length);
  const points = Array.from({ length }, (_, index) =>
    computePosition(port.orbit, fromGameMs + index * stepMs),
  );
  const openPoints = points.filter((point) => isOpenAtPosition(port, point));
  return openPoints.length > 0 ? openPoints : points;
}

/** `offsetKm` is added to the x coordinate of each of `ends`. */
export function measureRoute(
  starts: readonly Point[],
  ends: readonly Point[],
  offsetKm: number,
): RouteSurvey {
  let closestKm = Infinity;
  let farthestKm = 0;
  let sumKm = 0;
  const endXsKm = new Float64Array(ends.map(({ xKm }) => xKm + offsetKm));
  const endYsKm = new Float64Array(ends.map(({ yKm }) => yKm));
  for (const { xKm, yKm } of starts) {
    for (let index = 0; index < endXsKm.length; index++) {
      const dx = (endXsKm[index] as number) - xKm;
      const dy = (endYsKm[index] as number) - yKm;
      // A sum of integers is exact, so both directions of a route give the same mean.
      const distanceKm = Math.floor(Math.sqrt(dx * dx + dy * dy) + 0.5);
      if (distanceKm < closestKm) closestKm = distanceKm;
      if (distanceKm > farthestKm) farthestKm = distanceKm;
      sumKm += distanceKm;
    }
  }
  return { closestKm, farthestKm, meanKm: Math.round(sumKm / (starts.length * ends.length)) };
}
