import type { Rules, ShipSpec } from '../../model/content-index.ts';
import type { Contract } from '../../model/state.ts';
import { getPayout, isFullHold, sumMassT } from './pay.ts';

/** The orders in which a greedy player takes jobs: by pay, by mass, and by pay per tonne. */
const GREEDY_KEYS: readonly ((job: Contract) => number)[] = [
  ({ payout }) => payout,
  ({ massT }) => massT,
  ({ payout, massT }) => payout / massT,
];

function canAddJob(rules: Rules, spec: ShipSpec, load: Contract[], job: Contract): boolean {
  return (
    load.length < rules.tuning.contracts.maxCombined && sumMassT(load) + job.massT <= spec.holdT
  );
}

function getLoadPayout(rules: Rules, spec: ShipSpec, load: readonly Contract[]): number {
  return getPayout(rules, load, isFullHold(rules, spec, load), 0);
}

/** The highest payout of a full hold of `jobs`, which share a destination; 0 if none fills it. */
function getBestFullHoldPayout(rules: Rules, spec: ShipSpec, jobs: readonly Contract[]): number {
  const loads: Contract[][] = [[]];
  for (const job of jobs) {
    const extensible = loads.filter((load) => canAddJob(rules, spec, load, job));
    loads.push(...extensible.map((load) => [...load, job]));
  }
  const fullHolds = loads.filter((load) => isFullHold(rules, spec, load));
  return Math.max(0, ...fullHolds.map((load) => getLoadPayout(rules, spec, load)));
}

/** True if a full hold of `jobs` pays `minGainPct` more than every greedy load. */
export function isPackingPuzzle(rules: Rules, spec: ShipSpec, jobs: readonly Contract[]): boolean {
  const bestPayout = getBestFullHoldPayout(rules, spec, jobs);
  return GREEDY_KEYS.every((getKey) => {
    const load: Contract[] = [];
    for (const job of jobs.toSorted((a, b) => getKey(b) - getKey(a)))
      if (canAddJob(rules, spec, load, job)) load.push(job);
    const greedyPayout = getLoadPayout(rules, spec, load);
    return bestPayout * 100 >= greedyPayout * (100 + rules.tuning.ownerJobs.minGainPct);
  });
}
