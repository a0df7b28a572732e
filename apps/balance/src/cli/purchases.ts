import type { Rules } from '@deadhead/sim';
import { getForecastGain, getForecastProfit, playPurchases } from '../measure/purchases.ts';
import type { Purchase } from '../measure/purchases.ts';
import { followerFlagsHelp, parseFollowerRuns, printStatistics } from './follow.ts';

export const help = `Usage: pnpm balance purchases [--seed N] [--start ISO] [--runs N]

Follows the goals from the Office to the first Freighter, and prints what each adds to the forecast.

${followerFlagsHelp}`;

const METRICS: [name: string, getValue: (purchase: Purchase) => number][] = [
  ['price', ({ price }) => price],
  ['forecast before', ({ before }) => getForecastProfit(before)],
  ['gain once bought', ({ before, unstaffed }) => getForecastGain(before, unstaffed)],
  ['gain once at work', ({ before, staffed }) => getForecastGain(before, staffed)],
];

export function runCommand(args: string[], rules: Rules): void {
  const allPurchases = parseFollowerRuns(args).flatMap(({ seed, startMs }) =>
    playPurchases(rules, seed, startMs),
  );
  printStatistics(
    [...Map.groupBy(allPurchases, ({ goalId }) => goalId)].flatMap(([goalId, purchases]) =>
      METRICS.map(([name, getValue]): [string, number[]] => [
        `${goalId}: ${name}`,
        purchases.map(getValue),
      ]),
    ),
  );
}
