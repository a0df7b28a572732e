import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { assertDefined, DAY_MS, MINUTE_MS } from '@deadhead/sim';
import type { Rules } from '@deadhead/sim';
import { measureRun, RUN_DAYS } from '../measure/run.ts';
import { evaluateTargets } from '../measure/targets.ts';
import { buildResultRows, formatTable } from '../report/format.ts';
import { renderReportPage } from '../report/page.ts';
import { runFileOperation, writeFileAtomically } from './files.ts';
import { getNumberFlag, parseFlags, getSeedFlag, getStartFlag } from './flags.ts';
import type { Flags } from './flags.ts';

const DEFAULT_START = '2027-01-06T09:00Z';
const MAX_RUNS = 200;
/** Not a multiple of any launch window or board period, so start times sample all their phases. */
const START_INTERVAL_MS = 4 * DAY_MS + 551 * MINUTE_MS;
const REPORT_DIRECTORY = join(import.meta.dirname, '../../../../reports');

export const RUN_FLAGS = { seed: 'string', start: 'string', runs: 'string' } as const;
export const runFlagsHelp = `  --seed   the world seed (default 1)
  --start  when the company is founded (default ${DEFAULT_START})
  --runs   how many companies to play (default 1); each takes the next seed and
           starts about four and a half days after the last`;

export const help = `Usage: pnpm balance [--seed N] [--start ISO] [--runs N] [--json]
       pnpm balance save --help
       pnpm balance replay --help
       pnpm balance follow --help
       pnpm balance purchases --help
       pnpm balance variants --help
       pnpm balance scenario --help
       pnpm balance verify --help

Plays ${RUN_DAYS} days with the bots, judges every balance target and draws reports/balance.html.
Exits 0 if all hold, 1 on a miss, and 2 on a bad flag or bad content.

${runFlagsHelp}
  --json   print the results as JSON`;

/** Writes to stderr: one updating line on a TTY, otherwise one line per run. */
function showProgress(label: string, day: number): void {
  const text = `${label}: day ${day} of ${RUN_DAYS}`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${day < RUN_DAYS ? text : ''}`);
  else if (day === 1) process.stderr.write(`${label}\n`);
}

/** The companies that `RUN_FLAGS` select. */
export function listCompanies(
  flags: Flags,
): { seed: number; startMs: number; start: string; label: string }[] {
  const firstSeed = getSeedFlag(flags) ?? 1;
  const firstStartMs = getStartFlag(flags) ?? Date.parse(DEFAULT_START);
  const length = getNumberFlag(flags, 'runs', { min: 1, max: MAX_RUNS, isInteger: true }) ?? 1;
  return Array.from({ length }, (_, index) => {
    const seed = (firstSeed + index) >>> 0;
    const startMs = firstStartMs + index * START_INTERVAL_MS;
    const start = new Date(startMs).toISOString();
    return {
      seed,
      startMs,
      start,
      label: `Playing ${index + 1} of ${length}, seed ${seed} from ${start}`,
    };
  });
}

export function runCommand(args: string[], rules: Rules): void {
  const flags = parseFlags(args, { ...RUN_FLAGS, json: 'boolean' });
  const completedRuns = listCompanies(flags).map(({ seed, startMs, start, label }) => {
    const measured = measureRun(rules, seed, startMs, { onDay: (day) => showProgress(label, day) });
    const results = evaluateTargets(measured, rules);
    return { seed, start, pass: results.every(({ pass }) => pass), results, measured };
  });

  const pass = completedRuns.every((each) => each.pass);
  const rows = buildResultRows(completedRuns.map(({ results }) => results));
  const reportPath = join(REPORT_DIRECTORY, 'balance.html');
  runFileOperation(`make ${REPORT_DIRECTORY}`, () =>
    mkdirSync(REPORT_DIRECTORY, { recursive: true }),
  );
  writeFileAtomically(
    reportPath,
    renderReportPage(rules.content, rows, assertDefined(completedRuns[0], 'run').measured),
  );
  if (flags.values.json) {
    const runs = completedRuns.map(({ seed, start, pass, results }) => ({
      seed,
      start,
      pass,
      results,
    }));
    console.log(JSON.stringify({ pass, runs }, null, 2));
  } else {
    const passCount = rows.filter((row) => row.at(-1) === 'pass').length;
    console.log(
      `${formatTable(rows)}\n\n${passCount} of ${rows.length} targets hold. Charts: ${reportPath}`,
    );
  }
  if (!pass) process.exitCode = 1;
}
