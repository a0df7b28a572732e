import { content } from '@deadhead/content';
import type { Scenario } from '@deadhead/content';
import { scenarios, validateScenarios } from '@deadhead/content/scenarios';
import { assertDefined } from '@deadhead/sim';
import {
  createResultToken,
  createSetup,
  findWeekStartMs,
  formatResultLink,
  WEEKLY_YEARS,
} from '@deadhead/sim/scenarios';
import type { ScenarioSetup } from '@deadhead/sim/scenarios';
import {
  assessScenario,
  formatAssessment,
  formatScore,
  isParCurrent,
  listFairnessProblems,
  listPlayabilityProblems,
  resetPar,
  WRITE_COMMAND,
} from '../scenarios/assessment.ts';
import type { Assessment } from '../scenarios/assessment.ts';
import { catalog } from '../scenarios/catalog.ts';
import { formatGeneratedFiles } from '../scenarios/generated-files.ts';
import { playPlan } from '../scenarios/play.ts';
import { solutions } from '../scenarios/solutions.ts';
import { listWeekIds } from '../scenarios/weeks.ts';
import { writeFileAtomically } from './files.ts';
import { createFlagError, getNumberFlag, getStringFlag, parseFlags, UsageError } from './flags.ts';
import type { Flags } from './flags.ts';

const DEFAULT_PAGE_URL = 'http://127.0.0.1:3000/';
const MAX_WEEK_COUNT = 1_000;
const PLAYER_NAME = 'The bot';
/** Lets a new scenario be scored. `resetPar` replaces it. */
const PLACEHOLDER_PAR = { idleScore: 0, bestScore: 1 };

export const help = `Usage: pnpm balance scenario --id ID [--out FILE] [--page URL]
       pnpm balance scenario --week 2027-W02 [--out FILE] [--page URL]
       pnpm balance scenario --week 2027-W01 --count N
       pnpm balance scenario --write

Has a bot solve a scenario, and prints the medal of doing nothing, of one-tap play and of its best
plan. The medals are fair if the first earns none, the second no gold, and the third gold.
Exits 0 if they are fair, 1 if not, and 2 on a bad flag or bad content.

  --id     a written scenario:
${scenarios.map(({ id }) => `             ${id}`).join('\n')}
  --week   the challenge of an ISO week, from ${WEEKLY_YEARS.min} to ${WEEKLY_YEARS.max}
  --out    where to write the best plan's result link
  --page   the game's address in that link (default ${DEFAULT_PAGE_URL})
  --count  check that this many weeks from --week are playable, up to ${MAX_WEEK_COUNT}:
           doing nothing earns no medal, and the bot finds a gold
  --write  solve every written scenario, and rewrite the stored solutions and pars`;

function createSetups(): ScenarioSetup[] {
  const rated = scenarios.map((each): Scenario => ({ ...each, par: each.par ?? PLACEHOLDER_PAR }));
  const problems = validateScenarios(rated, content);
  if (problems.length > 0) throw new UsageError(problems.join('\n'));
  return rated.map((scenario) => createSetup(content, scenario));
}

function findWrittenSetup(text: string): ScenarioSetup {
  const setup = createSetups().find(({ scenario }) => scenario.id === text.trim());
  if (setup) return setup;
  throw createFlagError('id', text, `one of ${scenarios.map(({ id }) => id).join(', ')}`);
}

function parseWeekId(text: string): string {
  const weekId = text
    .trim()
    .toUpperCase()
    .replace(/W(\d)$/, 'W0$1');
  if (findWeekStartMs(weekId) !== undefined) return weekId;
  const { min, max } = WEEKLY_YEARS;
  const expected = `an ISO week of the years ${min} to ${max}, such as 2027-W02; only some years have a W53`;
  throw createFlagError('week', text, expected);
}

function getWeekSetup(weekId: string): ScenarioSetup {
  return assertDefined(catalog.findSetup(weekId), 'weekId', weekId);
}

function getPageUrl(flags: Flags): string {
  const text = getStringFlag(flags, 'page') ?? DEFAULT_PAGE_URL;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname;
  throw createFlagError('page', text, 'an http or https address');
}

/** Judges a written scenario by the par that `--write` would store. */
function assessWritten(setup: ScenarioSetup): Assessment {
  return resetPar(assessScenario(setup, { knownPlan: solutions[setup.scenario.id] }));
}

function printAssessment(assessment: Assessment): void {
  console.log(formatAssessment(assessment));
  if (listFairnessProblems(assessment).length > 0) process.exitCode = 1;
}

function writeSolutions(): void {
  const assessments = createSetups().map((setup) => {
    const assessment = assessWritten(setup);
    printAssessment(assessment);
    return assessment;
  });
  for (const { path, text } of formatGeneratedFiles(assessments)) {
    writeFileAtomically(path, text);
    console.log(`Wrote ${path}`);
  }
}

function checkWeeks(firstId: string, count: number): void {
  const weekIds = listWeekIds(firstId, count);
  if (weekIds.some((id) => findWeekStartMs(id) === undefined))
    throw new UsageError(`--count is ${count}, which goes past the year ${WEEKLY_YEARS.max}`);
  let unplayableCount = 0;
  let oneTapGoldCount = 0;
  for (const weekId of weekIds) {
    const assessment = assessScenario(getWeekSetup(weekId), { stopsAtGold: true });
    const { scenario, oneTap, best } = assessment;
    const problems = listPlayabilityProblems(assessment);
    if (problems.length > 0) unplayableCount++;
    if (oneTap.medal === 'gold') oneTapGoldCount++;
    const verdict = problems.length > 0 ? `; UNPLAYABLE: ${problems.join('; ')}` : '';
    console.log(
      `${weekId} ${scenario.title}: bot ${formatScore(scenario, best.score)}; one-tap ${oneTap.medal ?? 'no medal'}${verdict}`,
    );
  }
  console.log(
    `${count - unplayableCount} of ${count} weeks are playable. One-tap play earns gold in ${oneTapGoldCount}.`,
  );
  if (unplayableCount > 0) process.exitCode = 1;
}

function isStale(setup: ScenarioSetup, { idle }: Assessment): boolean {
  const plan = solutions[setup.scenario.id];
  return !plan || !isParCurrent(setup.scenario, idle, playPlan(setup, plan).score);
}

async function playScenario(flags: Flags, setup: ScenarioSetup, isWeekly: boolean): Promise<void> {
  const pageUrl = getPageUrl(flags);
  const outputPath = getStringFlag(flags, 'out');
  const assessment = isWeekly ? assessScenario(setup) : assessWritten(setup);
  // The link is written first, so that a bad --out prints only its error.
  if (outputPath !== undefined) {
    const token = await createResultToken(setup, assessment.best.moves, PLAYER_NAME);
    writeFileAtomically(outputPath, `${formatResultLink(pageUrl, token)}\n`);
  }
  printAssessment(assessment);
  if (!isWeekly && isStale(setup, assessment))
    console.log(`  The stored par is missing or stale; run \`${WRITE_COMMAND}\`.`);
  if (outputPath !== undefined) console.log(`Wrote ${outputPath}`);
}

function rejectFlags({ values }: Flags, modeName: string, names: string[]): void {
  const name = names.find((each) => each in values);
  if (name) throw new UsageError(`--${name} cannot be used with --${modeName}`);
}

export async function runCommand(args: string[]): Promise<void> {
  const flags = parseFlags(args, {
    id: 'string',
    week: 'string',
    count: 'string',
    out: 'string',
    page: 'string',
    write: 'boolean',
  });
  const id = getStringFlag(flags, 'id');
  const week = getStringFlag(flags, 'week');
  if (flags.values.write) {
    rejectFlags(flags, 'write', ['id', 'week', 'count', 'out', 'page']);
    return writeSolutions();
  }
  if (id !== undefined) {
    rejectFlags(flags, 'id', ['week', 'count']);
    return playScenario(flags, findWrittenSetup(id), false);
  }
  if (week === undefined) throw new UsageError('--id, --week or --write is required; try --help');
  const weekId = parseWeekId(week);
  const count = getNumberFlag(flags, 'count', { min: 1, max: MAX_WEEK_COUNT, isInteger: true });
  if (count === undefined) return playScenario(flags, getWeekSetup(weekId), true);
  rejectFlags(flags, 'count', ['out', 'page']);
  checkWeeks(weekId, count);
}
