import { content, releasedIds, validateContent } from '@deadhead/content';
import { createRules } from '@deadhead/sim';
import { findRuleProblems } from '@deadhead/sim/validation';
import type { Rules } from '@deadhead/sim';
import { UsageError } from './cli/flags.ts';
import * as follow from './cli/follow.ts';
import * as purchases from './cli/purchases.ts';
import * as replay from './cli/replay.ts';
import * as report from './cli/report.ts';
import * as save from './cli/save.ts';
import * as scenario from './cli/scenario.ts';
import * as variants from './cli/variants.ts';
import * as verify from './cli/verify.ts';

function loadValidatedRules(): Rules {
  const problems = validateContent(content, { releasedIds, findRuleProblems });
  if (problems.length > 0) throw new UsageError(problems.join('\n'));
  return createRules(content);
}

interface Subcommand {
  help: string;
  runCommand(args: string[], rules: Rules): void | Promise<void>;
}

const subcommands = new Map<string | undefined, Subcommand>([
  ['save', save],
  ['replay', replay],
  ['follow', follow],
  ['purchases', purchases],
  ['variants', variants],
  ['scenario', scenario],
  ['verify', verify],
]);

async function main(argv: string[]): Promise<void> {
  const command = subcommands.get(argv[0]) ?? report;
  const args = command === report ? argv : argv.slice(1);
  if (args.includes('--help') || args.includes('-h')) console.log(command.help);
  else await command.runCommand(args, loadValidatedRules());
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
