// pnpm bench [row...] [--json] [--seed N] [--profile] [--no-build]; see memory-bank/performance.md.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { createBench, type Bench } from './support/bench.ts';
import { reportFailure, HEADING, formatFigure, type Figure } from './support/figures.ts';

const ROWS = [
  'catch-up',
  'growth',
  'long-absence',
  'forecast',
  'bytes',
  'first-load',
  'browser-catch-up',
  'reopen',
  'taps',
  'line-forecast',
  'scenario',
  'frames',
  'idle',
  'memory',
  'uploads',
];
const USAGE = `Usage: pnpm bench [row...] [--json] [--seed N] [--profile] [--no-build]
Rows: ${ROWS.join(', ')}`;

function exitWithUsage(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      allowNegative: true,
      options: {
        json: { type: 'boolean', default: false },
        seed: { type: 'string', default: String(randomInt(2 ** 31)) },
        profile: { type: 'boolean', default: false },
        build: { type: 'boolean', default: true },
      },
    });
  } catch (error) {
    return exitWithUsage((error as Error).message);
  }
}

const { values: options, positionals } = readArguments();
const seed = Number(options.seed);
if (!/^\d+$/.test(options.seed) || seed >= 2 ** 32)
  exitWithUsage(`--seed must be a whole number below 2^32, not "${options.seed}".`);
for (const row of positionals) if (!ROWS.includes(row)) exitWithUsage(`There is no row "${row}".`);

await using bench = createBench({ seed, profile: options.profile, build: options.build });
const results: (Figure & { row: string })[] = [];
if (!options.json) console.log(`Seed ${seed}\n\n${HEADING}`);
for (const row of positionals.length > 0 ? positionals : ROWS) {
  const benchmark = (await import(`./rows/${row}.ts`)) as {
    runBenchmark: (bench: Bench) => Promise<Figure[]>;
  };
  for (const figure of await benchmark
    .runBenchmark(bench)
    .catch((error: unknown) => [reportFailure(error)])) {
    results.push({ row, ...figure });
    if (!options.json) console.log(formatFigure(row, figure));
  }
}
if (options.json) console.log(JSON.stringify({ seed, results }, null, 2));
process.exitCode = results.some(({ result }) => result === 'miss') ? 1 : 0;
