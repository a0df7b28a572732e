import type { Rules } from './content-index.ts';
import { DAY_MS, MINUTE_MS } from '../utilities/units.ts';

export interface Route {
  fromId: string;
  toId: string;
}

export interface Approach {
  closestMs: number;
  closestKm: number;
  /** Maximum minus minimum distance, approximated by the diameter of the inner orbit. */
  swingKm: number;
}

/** The search step in game time. It is much shorter than any pair's synodic period. */
const STEP_GAME_MS = 15 * DAY_MS;
/** Bounds the search for a pair whose distance changes too slowly to reach an extremum. */
const MAX_STEPS = 200;

function getStepMs(rules: Rules): number {
  return Math.ceil(STEP_GAME_MS / rules.tuning.clock.gameSpeed / MINUTE_MS) * MINUTE_MS;
}

/**
 * Binary search for the last whole minute from `fromMs` towards `toMs` at which `predicate` is
 * true.
 */
export function findLastMinute(
  fromMs: number,
  toMs: number,
  predicate: (atMs: number) => boolean,
): number {
  while (Math.abs(toMs - fromMs) > MINUTE_MS) {
    const middleMs = Math.round((fromMs + toMs) / 2 / MINUTE_MS) * MINUTE_MS;
    if (predicate(middleMs)) fromMs = middleMs;
    else toMs = middleMs;
  }
  return fromMs;
}

/**
 * The distance minima from `fromMs` to `toMs`, including one just outside if the interval overlaps
 * its slope.
 */
export function findApproaches(
  rules: Rules,
  route: Route,
  fromMs: number,
  toMs: number,
): Approach[] {
  const { sky } = rules;
  const stepMs = getStepMs(rules);
  const getDistanceKm = (atMs: number): number => sky.getDistanceKm(route.fromId, route.toId, atMs);
  const findLocalMinimumMs = (atMs: number, byMs: number): number => {
    for (let step = 0; step < MAX_STEPS && getDistanceKm(atMs + byMs) < getDistanceKm(atMs); step++)
      atMs += byMs;
    return atMs;
  };
  // Steps are aligned to a fixed grid, so the result does not depend on `fromMs`.
  const firstMs = findLocalMinimumMs(Math.floor(fromMs / stepMs) * stepMs, -stepMs);
  const lastMs = findLocalMinimumMs(Math.ceil(toMs / stepMs) * stepMs, stepMs);
  const found: Approach[] = [];
  for (let atMs = firstMs; atMs <= lastMs; atMs += stepMs) {
    if (
      getDistanceKm(atMs) >= getDistanceKm(atMs - stepMs) ||
      getDistanceKm(atMs) > getDistanceKm(atMs + stepMs)
    )
      continue;
    const closestMs = findLastMinute(
      atMs - stepMs,
      atMs + stepMs,
      (ms) => getDistanceKm(ms) < getDistanceKm(ms - MINUTE_MS),
    );
    const radiiKm = [route.fromId, route.toId].map((portId) => {
      const { xKm, yKm } = sky.getPosition(portId, closestMs);
      return Math.sqrt(xKm * xKm + yKm * yKm);
    });
    found.push({
      closestMs,
      closestKm: getDistanceKm(closestMs),
      swingKm: 2 * Math.min(...radiiKm),
    });
  }
  return found;
}

/**
 * The interval around `closestMs` in which the distance is at most `limitKm`. `isBounded` is false
 * if it never exceeds that.
 */
export function findSpanWithin(
  rules: Rules,
  route: Route,
  closestMs: number,
  limitKm: number,
): { span: { opensMs: number; closesMs: number }; isBounded: boolean } {
  const stepMs = getStepMs(rules);
  const getDistanceKm = (atMs: number): number =>
    rules.sky.getDistanceKm(route.fromId, route.toId, atMs);
  const isWithin = (atMs: number): boolean => getDistanceKm(atMs) <= limitKm;
  let isBounded = false;
  const findEdgeMs = (byMs: number): number => {
    let atMs = closestMs;
    for (
      let step = 0;
      step < MAX_STEPS && getDistanceKm(atMs + byMs) > getDistanceKm(atMs);
      step++
    ) {
      if (!isWithin(atMs + byMs)) {
        isBounded = true;
        return findLastMinute(atMs, atMs + byMs, isWithin);
      }
      atMs += byMs;
    }
    return atMs;
  };
  return { span: { opensMs: findEdgeMs(-stepMs), closesMs: findEdgeMs(stepMs) }, isBounded };
}
