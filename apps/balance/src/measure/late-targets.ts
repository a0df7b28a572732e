import type { Rules } from '@deadhead/sim';
import { VISITS_PER_DAY } from '../bots/check-in.ts';
import { sum } from '../sum.ts';
import {
  createDayCriterion,
  createRangeCriterion,
  evaluateTarget,
  getTruePct,
} from './criteria.ts';
import type { TargetResult } from './criteria.ts';
import { LATE_DAY } from './run-metrics.ts';
import type { RunMetrics } from './run-metrics.ts';
import type { Run } from './run.ts';

const NOVELTY_DAYS = 30;
const NOVELTY_PATTERN = /^(discovery:|ship:|office:1$)/;
const MIN_MODEL_PCT = 5;

/** The 1-based day on which the last finale in content was built; NaN if it was not. */
export function getLastFinaleDay({ milestoneHours }: RunMetrics, { content }: Rules): number {
  const finale = content.projects.findLast((stage) => stage.finale);
  return (milestoneHours[`built:${finale?.id}`] ?? NaN) / 24 + 1;
}

/** The longest interval in the first `NOVELTY_DAYS` with no first contact, new model or Office. */
function getLongestWaitDays({ milestoneHours }: RunMetrics): number {
  const days = Object.entries(milestoneHours)
    .filter(([key]) => NOVELTY_PATTERN.test(key))
    .map(([, hours]) => hours / 24 + 1)
    .filter((day) => day < NOVELTY_DAYS)
    .sort((a, b) => a - b);
  return Math.max(...days.map((day, index) => (days[index + 1] ?? NOVELTY_DAYS) - day));
}

/** The targets for the pace and the fleet after the first weeks. */
export function evaluateLateGame({ metrics, visits }: Run, rules: Rules): TargetResult[] {
  const { profitByModel, pay, fuelCost } = metrics.late;
  const profits = Object.values(profitByModel);
  const sharesPct = profits.map((profit) => (100 * profit) / sum(profits));
  const finaleDay = getLastFinaleDay(metrics, rules);
  const visitsToFinale = visits.slice(0, Math.round((finaleDay - 1) * VISITS_PER_DAY) || undefined);
  // prettier-ignore
  return [
    evaluateTarget('top-model', `Best model’s share of profit, from day ${LATE_DAY}`, Math.max(...sharesPct), createRangeCriterion(0, 40, 'percent', 'at most 40%')),
    evaluateTarget('model-count', `Models with ${MIN_MODEL_PCT}% or more of it`, sharesPct.filter((pct) => pct >= MIN_MODEL_PCT).length, createRangeCriterion(5, Infinity, 'count', '5 or more')),
    evaluateTarget('fuel', `Fuel’s share of pay, from day ${LATE_DAY}`, (100 * fuelCost) / pay, createRangeCriterion(5, 20, 'percent', '5–20%')),
    evaluateTarget('longest-wait', `Longest wait for a new port or ship, to day ${NOVELTY_DAYS}`, getLongestWaitDays(metrics), createRangeCriterion(0, 4, 'days', 'at most 4 days')),
    evaluateTarget('second-finale', 'The second finale', finaleDay, createDayCriterion(45, 60)),
    evaluateTarget('late-choices', 'Visits before it with a purchase or a new plan', getTruePct(visitsToFinale.map(({ hadPurchaseOrPlan }) => hadPurchaseOrPlan)), createRangeCriterion(90, 100, 'percent', '90% or more')),
  ];
}
