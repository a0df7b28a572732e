import { MINUTE_MS } from '@deadhead/sim';
import type { Rules } from '@deadhead/sim';
import { measureFirstHour, OPENING_MINUTES, SPANS } from '../measure/first-hour.ts';
import type { FirstHourMetrics } from '../measure/first-hour.ts';
import { formatTable } from '../report/format.ts';
import { getNumberFlag, parseFlags, getSeedFlag, getStartFlag } from './flags.ts';

const DEFAULT_START = '2027-01-06T09:00Z';
const DEFAULT_RUNS = 12;
/** With `DEFAULT_RUNS`, the start times cover one hourly board period. */
const START_INTERVAL_MS = 5 * MINUTE_MS;

export const followerFlagsHelp = `  --seed   the world seed (default 1)
  --start  when the company is founded (default ${DEFAULT_START})
  --runs   how many companies to play (default ${DEFAULT_RUNS}); each takes the next seed and
           starts five minutes after the last`;

export const help = `Usage: pnpm balance follow [--seed N] [--start ISO] [--runs N]

Plays the first hour as someone who does only what the Bridge suggests, and prints its pace.

${followerFlagsHelp}`;

type Metric = [name: string, getValue: (result: FirstHourMetrics) => number | null | undefined];

const METRICS: Metric[] = [
  ['Own ship, minute', ({ milestoneMinutes }) => milestoneMinutes.ship],
  ['Rosa, minute', ({ milestoneMinutes }) => milestoneMinutes.rosa],
  ['Second ship, minute', ({ milestoneMinutes }) => milestoneMinutes.second],
  ['First refit, minute', ({ milestoneMinutes }) => milestoneMinutes.refit],
  ['A hire and a third ship, minute', ({ milestoneMinutes }) => milestoneMinutes.third],
  ['Dispatch Office, minute', ({ milestoneMinutes }) => milestoneMinutes.office],
  ['Most minutes between those', ({ maxGapMinutes }) => maxGapMinutes],
  [
    `Flights with nothing to do, first ${OPENING_MINUTES} min`,
    ({ idleFlightCount }) => idleFlightCount,
  ],
  ...SPANS.flatMap(([from, until], spanIndex): Metric[] => [
    [`Profit a minute, minutes ${from}–${until}`, ({ spans }) => spans[spanIndex]?.profitPerMinute],
    [`Profit a load, minutes ${from}–${until}`, ({ spans }) => spans[spanIndex]?.meanProfit],
    [`% combined, minutes ${from}–${until}`, ({ spans }) => spans[spanIndex]?.combinedPct],
    [
      `Most jobs on a board, minutes ${from}–${until}`,
      ({ spans }) => spans[spanIndex]?.maxBoardJobs,
    ],
  ]),
];

export function parseFollowerRuns(args: string[]): { seed: number; startMs: number }[] {
  const flags = parseFlags(args, { seed: 'string', start: 'string', runs: 'string' });
  const seed = getSeedFlag(flags) ?? 1;
  const startMs = getStartFlag(flags) ?? Date.parse(DEFAULT_START);
  const length =
    getNumberFlag(flags, 'runs', { min: 1, max: 200, isInteger: true }) ?? DEFAULT_RUNS;
  return Array.from({ length }, (_, index) => ({
    seed: (seed + index) >>> 0,
    startMs: startMs + index * START_INTERVAL_MS,
  }));
}

/** Prints the minimum, median and maximum of each metric. */
export function printStatistics(metrics: [name: string, values: number[]][]): void {
  const rows = metrics.map(([name, values]) => {
    const sorted = values.toSorted((a, b) => a - b);
    const statistics = [sorted[0], sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
    return [
      name,
      ...statistics.map((value = NaN) => (isFinite(value) ? value.toFixed(0) : 'never')),
    ];
  });
  console.log(formatTable(rows, ['What', 'Lowest', 'Median', 'Highest']));
}

export function runCommand(args: string[], rules: Rules): void {
  const results = parseFollowerRuns(args).map(({ seed, startMs }) =>
    measureFirstHour(rules, seed, startMs),
  );
  printStatistics(
    METRICS.map(([name, getValue]) => [
      name,
      results.map((result) => getValue(result) ?? Infinity),
    ]),
  );
}
