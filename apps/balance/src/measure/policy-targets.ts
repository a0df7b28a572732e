import { sum } from '../sum.ts';
import { createRangeCriterion, evaluateTarget } from './criteria.ts';
import type { Criterion, TargetResult } from './criteria.ts';
import { getEmptyPct } from './policies.ts';
import type { Policy, PolicyTrial } from './policies.ts';
import type { Run } from './run.ts';

/** Before this day the company has too few slots for loops to pull ahead of shuttles. */
const LOOP_ADVANTAGE_DAY = 14;

function createMinRatioCriterion(min: number): Criterion {
  return createRangeCriterion(min, Infinity, 'ratio', `${min.toFixed(2)} or more`);
}

/** Each value is the mean over the trial days, so that the richest day does not outweigh the others. */
export function evaluatePolicies({ policyTrials }: Run): TargetResult[] {
  function getMean(getValue: (trial: PolicyTrial) => number, firstDay = 0): number {
    const values = policyTrials.filter(({ day }) => day >= firstDay).map(getValue);
    return sum(values) / values.length;
  }
  const getRatio = (policy: Policy, baseline: Policy, firstDay?: number): number =>
    getMean(({ results }) => results[policy].profit / results[baseline].profit, firstDay);
  const weekRatio = getMean(
    ({ weekEndProfits }) => weekEndProfits.planned / weekEndProfits.default,
  );
  const emptyPct = getMean(({ results }) => getEmptyPct(results.planned));
  const skyLossPct = 100 * (1 - getRatio('skyIgnored', 'planned'));
  // prettier-ignore
  return [
    evaluateTarget('shuttles', 'One-tap shuttles ÷ default orders', getRatio('oneTap', 'default'), createMinRatioCriterion(1.1)),
    evaluateTarget('planned', 'Planned lines ÷ default orders', getRatio('planned', 'default'), createMinRatioCriterion(1.35)),
    evaluateTarget('planned-shuttles', `Planned lines ÷ best shuttles, from day ${LOOP_ADVANTAGE_DAY}`, getRatio('planned', 'bestShuttles', LOOP_ADVANTAGE_DAY), createMinRatioCriterion(1.1)),
    evaluateTarget('plan-left', 'A plan left a week ÷ default orders', weekRatio, createRangeCriterion(0.95, 1.15, 'ratio', '0.95–1.15')),
    evaluateTarget('planned-active', 'Planned lines ÷ Active, same charters', getRatio('planned', 'active'), { target: 'under 0.90', unit: 'ratio', isMet: (ratio) => ratio < 0.9 }),
    evaluateTarget('empty-legs', 'Long legs flown empty, planned', emptyPct, createRangeCriterion(5, 20, 'percent', '5–20%')),
    evaluateTarget('sky-ignored', 'Loss from ignoring the sky', skyLossPct, createRangeCriterion(10, 100, 'percent', '10% or more')),
  ];
}
