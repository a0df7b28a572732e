import { uniqBy } from 'es-toolkit';
import type { Rules } from '../model/content-index.ts';
import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { getFlightModifiers, getPayPct, getPilotEffects } from '../rules/pilots/effects.ts';
import type { PilotProfile } from '../rules/pilots/effects.ts';
import { applyPercentChange, HOUR_MS } from '../utilities/units.ts';
import { createWorkEstimator } from './work-estimates.ts';
import type { WorkEstimate } from './work-estimates.ts';

export interface WorkFit {
  work: WorkEstimate;
  /** See `getPilotFit`. */
  fit: number;
}

/** A smaller fit than this, of either sign, is within the estimate's error. */
const MIN_NOTABLE_FIT = 0.02;

/** A rest starts only on landing, so a run of short flights exceeds the duty limit by half a flight on average. */
function addMeanRestMs({ dutyLimitMs }: Rules, flownMs: number, restMs: number): number {
  const restCount = flownMs > dutyLimitMs ? 1 : flownMs / (dutyLimitMs + flownMs / 2);
  return flownMs + restCount * restMs;
}

/** The company's hourly profit from `work` with a hired pilot of `profile`, or one with no traits. */
export function estimateHourlyProfit(
  rules: Rules,
  work: WorkEstimate,
  profile?: PilotProfile,
): number {
  const effects = getPilotEffects(rules, profile);
  let margin = 0;
  let durationMs = 0;
  for (const { fromId, toId, route, flownMs, fuelCost, cargo, weight } of work.legs) {
    const modifiers = getFlightModifiers(rules, effects, work.model, fromId, toId, route);
    for (const { classId, isCharter, pay } of cargo)
      margin += weight * applyPercentChange(pay, getPayPct(modifiers, classId, isCharter));
    margin -= weight * applyPercentChange(fuelCost, modifiers.fuelPct);
    // Hops are limited by the supply of jobs, so speed and rest do not change how many are flown.
    const legMs =
      route === 'hop'
        ? addMeanRestMs(rules, flownMs, rules.restMs)
        : addMeanRestMs(rules, applyPercentChange(flownMs, modifiers.timePct), effects.restMs);
    durationMs += weight * (legMs + rules.turnaroundMs);
  }
  return durationMs && (applyPercentChange(margin, -effects.sharePct) * HOUR_MS) / durationMs;
}

/**
 * The change that the traits and specialities of `profile` make to the hourly profit of `work`: 0.1
 * is a tenth more. It ignores skills, and is 0 if the work makes no profit.
 */
export function getPilotFit(rules: Rules, work: WorkEstimate, profile: PilotProfile): number {
  const baseProfit = estimateHourlyProfit(rules, work);
  return baseProfit > 0 ? estimateHourlyProfit(rules, work, profile) / baseProfit - 1 : 0;
}

export function getFitRating(fit: number): 'good' | 'even' | 'poor' {
  if (Math.abs(fit) < MIN_NOTABLE_FIT) return 'even';
  return fit > 0 ? 'good' : 'poor';
}

/** Orders good fits before even or unknown ones, and those before poor ones. */
export function compareFitRatings(a = 0, b = 0): number {
  const getOrder = (fit: number): number => (getFitRating(fit) === 'even' ? 0 : Math.sign(fit));
  return getOrder(b) - getOrder(a);
}

export function hasAptitudes({ rules }: Game, profile: PilotProfile): boolean {
  return getPilotEffects(rules, profile).aptitudes.length > 0;
}

/** One `WorkEstimate` for each model on each line that it flies, and one for each model on the boards. */
export function listCompanyWork(game: Game): WorkEstimate[] {
  const estimator = createWorkEstimator(game);
  const crews = game.state.ships.map((ship) => ({ ship, pilot: findPilot(game, ship.pilotId) }));
  const onLines = uniqBy(
    crews.filter(({ pilot }) => pilot?.line),
    ({ ship, pilot }) => `${ship.modelId}:${pilot?.line?.lineId}`,
  ).map(({ ship, pilot }) => estimator.estimateWork(ship, pilot));
  const onBoards = uniqBy(game.state.ships, ({ modelId }) => modelId).map((ship) =>
    estimator.estimateBoards(ship),
  );
  return [...onLines.filter(({ line }) => line), ...onBoards].filter(({ legs }) => legs.length > 0);
}

/** `works` with the fit of `profile`, best first. */
export function rankWork(
  { rules }: Game,
  works: readonly WorkEstimate[],
  profile: PilotProfile,
): WorkFit[] {
  return works
    .map((work) => ({ work, fit: getPilotFit(rules, work, profile) }))
    .sort((a, b) => b.fit - a.fit);
}

/**
 * Returns a function that gives a pilot's fit in a ship, on the work that they would do in her: a
 * pilot takes their line and orders with them. It gives undefined for a pilot with no aptitudes.
 */
export function createSeatFitLookup(game: Game): (pilot: Pilot, ship: Ship) => number | undefined {
  const estimator = createWorkEstimator(game);
  return (pilot, ship) =>
    hasAptitudes(game, pilot)
      ? getPilotFit(game.rules, estimator.estimateWork(ship, pilot), pilot)
      : undefined;
}
