// Targets that each need a whole run of their own, with other content or another schedule.
import { advance, createRules, DAY_MS, takeEntries } from '@deadhead/sim';
import type { Rules } from '@deadhead/sim';
import { createCompany, getVisit, playVisit, VISITS_PER_DAY } from '../bots/check-in.ts';
import { sum } from '../sum.ts';
import { createDayCriterion, createRangeCriterion, evaluateTarget } from './criteria.ts';
import type { TargetResult } from './criteria.ts';
import { getLastFinaleDay } from './late-targets.ts';
import { LATE_DAY, RunMetrics } from './run-metrics.ts';
import { RUN_DAYS } from './run.ts';

const DAILY_VISIT_DAYS = 90;

/** Plays every `visitStep`th visit of Check-in's schedule, and runs no trials. */
function playRun(
  rules: Rules,
  seed: number,
  startMs: number,
  days: number,
  visitStep = 1,
): RunMetrics {
  const game = createCompany(rules, seed, startMs);
  const metrics = new RunMetrics();
  for (let index = 0; index < days * VISITS_PER_DAY; index += visitStep) {
    playVisit(game, index, { visitStep });
    advance(game, startMs + Math.min(getVisit(seed, index + visitStep).fromMs, days * DAY_MS));
    metrics.recordEntries(game, takeEntries(game));
  }
  return metrics;
}

/** The model stays in content, which refers to it by id, at a price that no company reaches. */
function strikeModel({ content }: Rules, modelId: string): Rules {
  const ships = content.ships.map((model) =>
    model.id === modelId ? { ...model, price: Number.MAX_SAFE_INTEGER } : model,
  );
  return createRules({ ...content, ships });
}

/** `onRun` is called with the name of each run before it is played. */
export function evaluateVariants(
  rules: Rules,
  seed: number,
  startMs: number,
  onRun: (name: string) => void,
): TargetResult[] {
  function measureLateProfit(name: string, variant: Rules): number {
    onRun(name);
    return sum(Object.values(playRun(variant, seed, startMs, RUN_DAYS).late.profitByModel));
  }
  const baseline = measureLateProfit('every model', rules);
  const strikes = rules.content.ships
    .filter(({ requires }) => requires)
    .map(({ id, name }) => {
      const profit = measureLateProfit(`no ${name}`, strikeModel(rules, id));
      return evaluateTarget(
        `strike-${id}`,
        `Loss from day ${LATE_DAY} with no ${name}`,
        100 * (1 - profit / baseline),
        createRangeCriterion(3, 100, 'percent', '3% or more'),
      );
    });
  onRun('one visit a day');
  const daily = playRun(rules, seed, startMs, DAILY_VISIT_DAYS, VISITS_PER_DAY);
  const criterion = createDayCriterion(1, DAILY_VISIT_DAYS, `by day ${DAILY_VISIT_DAYS}`);
  return [
    ...strikes,
    evaluateTarget(
      'daily-finale',
      'The second finale, at one visit a day',
      getLastFinaleDay(daily, rules),
      criterion,
    ),
  ];
}
