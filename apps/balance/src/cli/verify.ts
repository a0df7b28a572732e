import { LINK_LIMITS, openResultLink } from '@deadhead/sim/scenarios';
import type { LinkProblem } from '@deadhead/sim/scenarios';
import { formatScore } from '../scenarios/assessment.ts';
import { catalog } from '../scenarios/catalog.ts';
import { readSmallFile } from './files.ts';
import { parseFlags, requireArgument, UsageError } from './flags.ts';

/** The most that one UTF-16 code unit of `LINK_LIMITS.textLength` takes in either encoding. */
const MAX_BYTES_PER_CHARACTER = 3;

const PROBLEM_TEXTS: Record<LinkProblem, string> = {
  'not-a-link': 'holds no result link',
  'too-large': `is over the limit of ${LINK_LIMITS.textLength} characters, or ${LINK_LIMITS.unpackedBytes} bytes unpacked`,
  'cut-short': 'holds a link that is cut short',
  damaged: 'holds a link that is altered or damaged',
  'too-many-commands': `holds more than ${LINK_LIMITS.commandCount} commands`,
  'too-long-span': 'holds commands from after the end of its scenario',
  illegal: 'holds a command or a name that the rules refuse',
  'unknown-scenario': 'is for a scenario that this version does not have',
  'other-rules': 'was played under other rules, so its score cannot be checked',
  mismatch: 'does not replay to the state that it records; it is altered, or from other rules',
};

export const help = `Usage: pnpm balance verify FILE

Replays the scenario result link in FILE, and prints its score and medal. The link may be wrapped,
quoted or surrounded by other text. Exits 0 if it replays, and 2 if it cannot be read or checked.`;

/** Windows PowerShell redirects output as UTF-16 with a byte order mark. */
function decodeText(bytes: Buffer): string {
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
}

export async function runCommand(args: string[]): Promise<void> {
  const path = requireArgument(parseFlags(args, {}, 1).positionals[0], 'A file with a result link');
  const bytes = readSmallFile(path, LINK_LIMITS.textLength * MAX_BYTES_PER_CHARACTER);
  if (!bytes) throw new UsageError(`${path} ${PROBLEM_TEXTS['too-large']}`);
  const opened = await openResultLink(decodeText(bytes), catalog.findSetup);
  if (!opened.ok) throw new UsageError(`${path} ${PROBLEM_TEXTS[opened.problem]}`);
  const { setup, playerName, score } = opened.result;
  const { title, id } = setup.scenario;
  const player = playerName === '' ? '' : `, by ${JSON.stringify(playerName)}`;
  console.log(`${title} (${id})${player}: ${formatScore(setup.scenario, score)}`);
}
