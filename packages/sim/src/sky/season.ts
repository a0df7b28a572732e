import type { Port } from '@deadhead/content';
import { KM_PER_AU } from 'astronomy-engine';
import type { Point } from './ephemeris.ts';

/** A maximal interval of real time in which a port stays open, or stays closed. */
export interface Season {
  readonly isOpen: boolean;
  /** `-Infinity` and `Infinity` if the port's state never changes. */
  readonly fromMs: number;
  readonly untilMs: number;
}

export const ALWAYS_OPEN: Season = { isOpen: true, fromMs: -Infinity, untilMs: Infinity };

export function isOpenAtPosition({ season }: Port, { xKm, yKm }: Point): boolean {
  return !season || Math.sqrt(xKm * xKm + yKm * yKm) <= season.maxSunDistanceAu * KM_PER_AU;
}

/**
 * Returns a memoized lookup of the season at a time. `isOpenAt` is sampled at multiples of `stepMs`,
 * so seasons change only then. A state that lasts `orbitMs` is treated as permanent.
 */
export function createSeasonLookup(
  isOpenAt: (atMs: number) => boolean,
  stepMs: number,
  orbitMs: number,
): (atMs: number) => Season {
  const seasons: Season[] = [];

  function measureSeason(startMs: number): Season {
    const isOpen = isOpenAt(startMs);
    const findChangeMs = (byMs: number): number => {
      for (let offsetMs = byMs; Math.abs(offsetMs) <= orbitMs; offsetMs += byMs)
        if (isOpenAt(startMs + offsetMs) !== isOpen) return startMs + offsetMs;
      return byMs * Infinity;
    };
    return { isOpen, fromMs: findChangeMs(-stepMs) + stepMs, untilMs: findChangeMs(stepMs) };
  }

  return (atMs) => {
    for (const season of seasons) if (season.fromMs <= atMs && atMs < season.untilMs) return season;
    const season = measureSeason(Math.floor(atMs / stepMs) * stepMs);
    seasons.unshift(season);
    return season;
  };
}
