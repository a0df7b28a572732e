import { MINUTE_MS } from '@deadhead/sim';
import type { Rules } from '@deadhead/sim';
import { createCompany } from '../bots/check-in.ts';
import { playFollower } from '../bots/follower.ts';
import type { Step } from '../bots/follower.ts';
import { sum } from '../sum.ts';

export const FIRST_HOUR_MINUTES = 60;
export const OPENING_MINUTES = 10;
/** Intervals [from, until), in minutes, over which load statistics are computed. */
export const SPANS = [
  [10, 23],
  [23, 35],
  [35, 46],
] as const;

/** Results of the Follower bot's first hour. A milestone that was not reached is null. */
export interface FirstHourMetrics {
  milestoneMinutes: Record<
    'ship' | 'rosa' | 'second' | 'refit' | 'third' | 'office',
    number | null
  >;
  /** Longest interval between consecutive milestones, up to the Office or the end of the hour. */
  maxGapMinutes: number;
  /** Flights in the first `OPENING_MINUTES` during which the Bridge suggested no action. */
  idleFlightCount: number;
  spans: {
    profitPerMinute: number;
    meanProfit: number;
    combinedPct: number;
    maxBoardJobs: number;
  }[];
}

export function measureFirstHour(rules: Rules, seed: number, startMs: number): FirstHourMetrics {
  const game = createCompany(rules, seed, startMs);
  const { state } = game;
  const steps: (Step & { minute: number })[] = [];
  let rosa: number | null = null;
  playFollower(game, startMs + FIRST_HOUR_MINUTES * MINUTE_MS, (step) => {
    const minute = (state.nowMs - startMs) / MINUTE_MS;
    steps.push({ ...step, minute });
    if (state.pilots.length > 1) rosa ??= minute;
  });
  const findStepMinute = (kind: Step['kind'], occurrence = 0): number | null =>
    steps.filter((step) => step.kind === kind)[occurrence]?.minute ?? null;
  const milestoneMinutes = {
    ship: findStepMinute('loan'),
    rosa,
    second: findStepMinute('buyShip'),
    refit: findStepMinute('refit'),
    third: findStepMinute('buyShip', 1),
    office: findStepMinute('office'),
  };
  const endMinute = milestoneMinutes.office ?? FIRST_HOUR_MINUTES;
  const reachedMinutes = Object.values(milestoneMinutes).flatMap((minute) => minute ?? []);
  const openingSteps = steps.slice(
    0,
    steps.findIndex(({ minute }) => minute > OPENING_MINUTES) + 1,
  );
  const isLaunch = (step?: Step): boolean => step?.kind === 'load' || step?.kind === 'move';
  // A claim follows a landing, so it does not count as an action during the preceding flight.
  const choices = openingSteps.filter(({ kind }) => kind !== 'claim');
  return {
    milestoneMinutes,
    maxGapMinutes: getMaxGap([...reachedMinutes.filter((minute) => minute < endMinute), endMinute]),
    idleFlightCount: choices.filter(
      (step, index) => isLaunch(step) && (choices[index + 1]?.minute ?? 0) - step.minute > 2,
    ).length,
    spans: SPANS.map(([from, until]) => {
      const loads = steps.flatMap((step) =>
        step.kind === 'load' && step.minute >= from && step.minute < until ? step : [],
      );
      const profit = sum(loads.map((load) => load.profit));
      const loadCount = Math.max(1, loads.length);
      return {
        profitPerMinute: profit / (until - from),
        meanProfit: profit / loadCount,
        combinedPct: (100 * loads.filter(({ jobCount }) => jobCount > 1).length) / loadCount,
        maxBoardJobs: Math.max(0, ...loads.map(({ boardJobCount }) => boardJobCount)),
      };
    }),
  };
}

function getMaxGap(minutes: number[]): number {
  const sorted = minutes.toSorted((a, b) => a - b);
  return Math.max(...sorted.map((minute, index) => minute - (sorted[index - 1] ?? 0)));
}
