import { mean, sumBy } from 'es-toolkit';
import { execute } from '../commands/execute.ts';
import { takeEntries } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getEntryProfit } from '../rules/logbook/totals.ts';
import { deriveSeed } from '../utilities/random.ts';
import { DAY_MS, HOUR_MS } from '../utilities/units.ts';
import { advanceInSteps, prepareForecast } from './forecast.ts';
import type { Steps } from './forecast.ts';
import { createInvestmentScenario } from './investment-scenarios.ts';
import type { Investment, InvestmentScenario } from './investment-scenarios.ts';
import { sumAccruedProfit } from './line-forecast.ts';
import { applyOrderedRefits } from './queued-orders.ts';

export interface Appraisal {
  /** The mean change in profit a day; 0 if it is within `margin` of 0. */
  dailyGain: number;
  /** Two standard errors of the mean. */
  margin: number;
}

/** Flight profit a day, of the scenario's ships and of the rest of the fleet. */
interface DailyProfit {
  own: number;
  others: number;
}

interface Estimate {
  mean: number;
  standardError: number;
}

const MIN_SAMPLE_COUNT = 8;
const MAX_SAMPLE_COUNT = 32;
/** Sampling stops once the standard error is at most this fraction of the mean. */
const TARGET_RELATIVE_ERROR = 0.1;
/** The effect on other ships counts only if it is this many standard errors from 0. */
const MIN_SIDE_EFFECT_ERRORS = 3;

function estimateMean(samples: readonly number[]): Estimate {
  const average = mean(samples);
  const squareSum = sumBy(samples, (sample) => (sample - average) * (sample - average));
  return {
    mean: average,
    standardError: Math.sqrt(squareSum / (samples.length - 1) / samples.length),
  };
}

/** Forecasts a day with the boards of `sampleIndex`, after `applyScenario` has edited the copy. */
function* sampleDailyProfit(
  original: Game,
  { shipIds }: InvestmentScenario,
  applyScenario: (copy: Game) => void,
  sampleIndex: number,
): Steps<DailyProfit> {
  const { forecastHours } = original.rules.tuning.lines;
  const { game, fromMs, toMs } = prepareForecast(original, { type: 'backToWork' }, forecastHours);
  const { state } = game;
  state.seed = deriveSeed(state.seed, `appraisal:${sampleIndex}`);
  // Pending refits are applied at once, so that no sample loses time in the shop.
  for (const ship of state.ships) {
    ship.refits = applyOrderedRefits(ship).refits;
    ship.shop = null;
    ship.queuedOrders = [];
  }

  const sumAccrued = (isOwn: boolean): number => {
    const ships = state.ships.filter(({ id }) => shipIds.has(id) === isOwn);
    return sumAccruedProfit({ ...game, state: { ...state, ships } });
  };
  applyScenario(game);
  // Schedules the decisions of the pilots that the edits made available.
  execute(game, { type: 'backToWork' });
  const profit = { own: -sumAccrued(true), others: -sumAccrued(false) };
  yield* advanceInSteps(game, toMs);
  for (const entry of takeEntries(game))
    if ('flownMs' in entry)
      profit[shipIds.has(entry.shipId) ? 'own' : 'others'] += getEntryProfit(entry);
  const dayCount = (toMs - fromMs) / DAY_MS;
  return {
    own: (profit.own + sumAccrued(true)) / dayCount,
    others: (profit.others + sumAccrued(false)) / dayCount,
  };
}

/**
 * The ships' own gain, less the part that is measurably taken from the rest of the fleet. The rest's
 * profit is otherwise left out, because its variance is far larger than one ship's gain.
 */
function estimateNetGain(differences: readonly DailyProfit[]): Estimate {
  const own = estimateMean(differences.map((each) => each.own));
  const others = estimateMean(differences.map((each) => each.others));
  const isOffset =
    own.mean * others.mean < 0 &&
    Math.abs(others.mean) > MIN_SIDE_EFFECT_ERRORS * others.standardError;
  return isOffset ? estimateMean(differences.map((each) => each.own + each.others)) : own;
}

function toAppraisal(estimate: Estimate): Appraisal {
  const margin = Math.round(2 * estimate.standardError);
  return { dailyGain: Math.abs(estimate.mean) > margin ? Math.round(estimate.mean) : 0, margin };
}

/**
 * The change in daily profit that `investment` makes. One forecast would measure mostly noise, since
 * any change to the fleet changes every later board, so this averages pairs of forecasts over
 * different seeds. `onFirstEstimate` receives the result of the minimum number of pairs. Undefined
 * unless `canAppraiseInvestment`.
 */
export function* appraiseInvestment(
  game: Game,
  investment: Investment,
  onFirstEstimate?: (appraisal: Appraisal) => void,
): Steps<Appraisal | undefined> {
  const scenario = createInvestmentScenario(game, investment);
  if (!scenario) return undefined;
  const { applyBaseline, applyChange, multiple } = scenario;
  const differences: DailyProfit[] = [];
  let estimate: Estimate;
  do {
    const before = yield* sampleDailyProfit(game, scenario, applyBaseline, differences.length);
    const after = yield* sampleDailyProfit(game, scenario, applyChange, differences.length);
    differences.push({
      own: (after.own - before.own) / multiple,
      others: (after.others - before.others) / multiple,
    });
    estimate = estimateNetGain(differences);
    if (differences.length === MIN_SAMPLE_COUNT) onFirstEstimate?.(toAppraisal(estimate));
  } while (
    differences.length < MIN_SAMPLE_COUNT ||
    (differences.length < MAX_SAMPLE_COUNT &&
      estimate.standardError > TARGET_RELATIVE_ERROR * Math.abs(estimate.mean))
  );
  return toAppraisal(estimate);
}

/** The time for `dailyGain` to repay `price`, in whole hours or days; undefined if it never does. */
export function getPaybackMs({ dailyGain }: Appraisal, price: number): number | undefined {
  if (dailyGain <= 0) return undefined;
  const days = price / dailyGain;
  return days > 2 ? Math.round(days) * DAY_MS : Math.max(1, Math.round(days * 24)) * HOUR_MS;
}
