import { HOUR_MS } from '@deadhead/sim';
import type { Rules } from '@deadhead/sim';
import { getVisit, VISITS_PER_DAY } from '../bots/check-in.ts';
import { sum } from '../sum.ts';
import { getAwayPct } from './away.ts';
import { evaluateCallRepeats } from './call-repeats.ts';
import {
  createDayCriterion,
  createRangeCriterion,
  evaluateTarget,
  getTruePct,
} from './criteria.ts';
import type { Criterion, TargetResult } from './criteria.ts';
import { evaluateLateGame } from './late-targets.ts';
import { evaluateMatching } from './pilot-matching.ts';
import { evaluatePolicies } from './policy-targets.ts';
import { MEASURED_DAYS } from './run-metrics.ts';
import { AWAY_STAGES, RUN_DAYS } from './run.ts';
import type { AwayStage, Run } from './run.ts';
import { evaluateSittings } from './sitting.ts';

const EARLY_DAYS = 14;
const EXPECT_ZERO: Criterion = { target: 'none', unit: 'count', isMet: (count) => count === 0 };
const AWAY_NAMES: Record<AwayStage, string> = {
  office: 'the Office’s first day',
  day3: 'day 3',
  day7: 'day 7',
  day14: 'day 14',
};

function evaluatePace(
  { metrics: { milestoneHours }, runsWithoutLoan, seed }: Run,
  rules: Rules,
): TargetResult[] {
  const getHours = (key: string): number => milestoneHours[key] ?? NaN;
  const getDay = (key: string): number => getHours(key) / 24 + 1;
  const runs = createRangeCriterion(13, 24, 'runs', '13–24 runs');
  const moonMinutes = getHours('bay:moon:1') * 60;
  const firstDayEndHours = getVisit(seed, VISITS_PER_DAY - 1).untilMs / HOUR_MS;
  const ownShipKey = `ship:${rules.tuning.tutorial.modelId}`;
  // prettier-ignore
  return [
    evaluateTarget('own-ship', 'Own ship, with the loan', getHours(ownShipKey) * 60, createRangeCriterion(0, 10, 'minutes', 'within 10 min')),
    evaluateTarget('no-loan-best', 'Own ship, no loan, heaviest jobs', runsWithoutLoan.heaviest, runs),
    evaluateTarget('no-loan-any', 'Own ship, no loan, any jobs', runsWithoutLoan.any, runs),
    evaluateTarget('moon-hq', 'Moon HQ', moonMinutes, createRangeCriterion(0, 45, 'minutes', 'within 45 min')),
    evaluateTarget('rosa', 'Rosa', getHours('veteran') * 60, createRangeCriterion(moonMinutes, 45, 'minutes', 'after it, within 45 min')),
    evaluateTarget('office', 'Dispatch Office', getHours('office:1'), createRangeCriterion(0, firstDayEndHours, 'hours', 'before the first night')),
    evaluateTarget('freighter', 'First Freighter', getDay('ship:freighter'), createDayCriterion(1, 2)),
    evaluateTarget('mars', 'Mars', getDay('discovery:mars'), createDayCriterion(1, 3, 'by day 3')),
    evaluateTarget('ceres', 'Ceres', getDay('discovery:ceres-station'), createDayCriterion(2, 5)),
    evaluateTarget('jupiter', 'Jupiter', getDay('discovery:jupiter-cloud-platform'), createDayCriterion(4, 9)),
    evaluateTarget('thirty-ships', '30 ships', getDay('many-ships'), createDayCriterion(6, 35, 'not before day 6')),
    evaluateTarget('ending', 'The Far Beacon', getDay('built:far-beacon'), createDayCriterion(21, 35)),
  ];
}

function evaluateAwayRatios({ away }: Run): TargetResult[] {
  const criterion = createRangeCriterion(40, 80, 'percent', '40–80%');
  return AWAY_STAGES.map((stage) =>
    evaluateTarget(
      `away-${stage}`,
      `Away ÷ Active, ${AWAY_NAMES[stage]}`,
      getAwayPct(away[stage]),
      criterion,
    ),
  );
}

function evaluateVisits({ visits }: Run): TargetResult[] {
  const earlyVisits = visits.slice(0, EARLY_DAYS * VISITS_PER_DAY);
  const choicePct = getTruePct(earlyVisits.map(({ hadChoice }) => hadChoice));
  const jobPct = getTruePct(earlyVisits.map(({ avatarHadJob }) => avatarHadJob));
  // prettier-ignore
  return [
    evaluateTarget('choices', 'Visits with something to buy, spend or decide', choicePct, createRangeCriterion(90, 100, 'percent', '90% or more')),
    evaluateTarget('avatar-job', 'Visits with a job for an idle avatar', jobPct, createRangeCriterion(80, 100, 'percent', '80% or more')),
  ];
}

function evaluateShipModels(
  { metrics: { models } }: Run,
  { content: { ships } }: Rules,
): TargetResult[] {
  const getHourlyProfit = (id: string): number =>
    (models[id]?.roleProfit ?? NaN) / (models[id]?.ownedHours ?? NaN);
  const aboveOne: Criterion = { target: 'over 1×', unit: 'times', isMet: (times) => times > 1 };
  return ships.flatMap(({ id, name, price, requires }, index) => {
    // A model with requirements is a specialist, and need not out-earn the one before it.
    const previousModel = requires ? undefined : ships[index - 1];
    const paybackHours = price / getHourlyProfit(id);
    const payback = evaluateTarget(
      `${id}-repays`,
      `${name} repays its price`,
      paybackHours,
      createRangeCriterion(3, 72, 'hours', '3–72 h'),
    );
    if (!previousModel) return payback;
    const profitRatio = getHourlyProfit(id) / getHourlyProfit(previousModel.id);
    return [
      evaluateTarget(
        `${id}-earns`,
        `${name} ÷ ${previousModel.name}, an hour`,
        profitRatio,
        aboveOne,
      ),
      payback,
    ];
  });
}

function evaluateIncome({ metrics: { routeProfits, dailyProfits } }: Run): TargetResult[] {
  const profits = Object.values(routeProfits);
  const bestPct = (100 * Math.max(...profits)) / sum(profits);
  const weeks = Array.from({ length: Math.floor(RUN_DAYS / 7) }, (_, week) =>
    sum(dailyProfits.slice(week * 7, week * 7 + 7)),
  );
  const lastPct = (100 * (weeks.at(-1) ?? 0)) / Math.max(...weeks.slice(0, -1));
  // prettier-ignore
  return [
    evaluateTarget('best-route', `Best route’s share of ${MEASURED_DAYS} days’ profit`, bestPct, { target: 'under 40%', unit: 'percent', isMet: (pct) => pct < 40 }),
    evaluateTarget('no-stall', 'Last week’s profit ÷ the best before', lastPct, createRangeCriterion(50, Infinity, 'percent', 'no stall: 50% or more')),
  ];
}

function evaluateSafety({ belowFloorCount, refusedCount, strandedCount }: Run): TargetResult[] {
  return [
    evaluateTarget(
      'below-floor',
      'Independent purchases below the floor',
      belowFloorCount,
      EXPECT_ZERO,
    ),
    evaluateTarget('refused', 'Independent commands refused', refusedCount, EXPECT_ZERO),
    evaluateTarget('stranded', 'Pilots stranded', strandedCount, EXPECT_ZERO),
  ];
}

export function evaluateTargets(run: Run, rules: Rules): TargetResult[] {
  return [
    ...evaluatePace(run, rules),
    ...evaluateAwayRatios(run),
    ...evaluateVisits(run),
    evaluateSittings(run.sittingLandings),
    evaluateCallRepeats(run.callRepeats),
    ...evaluateShipModels(run, rules),
    ...evaluateIncome(run),
    ...evaluateSafety(run),
    ...evaluatePolicies(run),
    ...evaluateLateGame(run, rules),
    ...evaluateMatching(run.matchingTrials),
  ];
}
