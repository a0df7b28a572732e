import type { Rules } from '@deadhead/sim';
import { evaluateVariants } from '../measure/variants.ts';
import { buildResultRows, formatTable } from '../report/format.ts';
import { parseFlags } from './flags.ts';
import { listCompanies, RUN_FLAGS, runFlagsHelp } from './report.ts';

export const help = `Usage: pnpm balance variants [--seed N] [--start ISO] [--runs N]

Plays each company again without each late ship model, and at one visit a day. It takes minutes.
Exits 0 if all of these targets hold, 1 on a miss, and 2 on a bad flag or bad content.

${runFlagsHelp}`;

export function runCommand(args: string[], rules: Rules): void {
  const results = listCompanies(parseFlags(args, RUN_FLAGS)).map(({ seed, startMs, label }) =>
    evaluateVariants(rules, seed, startMs, (name) => console.error(`${label}: ${name}`)),
  );
  console.log(formatTable(buildResultRows(results)));
  if (results.flat().some(({ pass }) => !pass)) process.exitCode = 1;
}
