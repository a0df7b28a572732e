import { advance, HOUR_MS, openGame, toSave } from '@deadhead/sim';
import type { Rules } from '@deadhead/sim';
import { readSave, writeSave } from './files.ts';
import { getNumberFlag, parseFlags, requireArgument, getStringFlag } from './flags.ts';

const MAX_HOURS = 100_000;
const MAX_PIECES = 1_000_000;

export const help = `Usage: pnpm balance replay FILE --hours H [--pieces N] --out FILE

Opens an exported save as the game would, lets time pass from the save's own clock with no
player present, and writes the result in the same format.

  --hours   real hours to pass, from 0 to ${MAX_HOURS}; fractions are fine
  --pieces  pass them in this many equal steps (default 1); the result must not change
  --out     where to write it`;

export function runCommand(args: string[], rules: Rules): void {
  const flags = parseFlags(args, { hours: 'string', pieces: 'string', out: 'string' }, 1);
  const inputPath = requireArgument(flags.positionals[0], 'A save file');
  const hours = getNumberFlag(flags, 'hours', { min: 0, max: MAX_HOURS, isInteger: false });
  const durationMs = Math.round(requireArgument(hours, '--hours') * HOUR_MS);
  const stepCount =
    getNumberFlag(flags, 'pieces', { min: 1, max: MAX_PIECES, isInteger: true }) ?? 1;
  const outputPath = requireArgument(getStringFlag(flags, 'out'), '--out');

  const { state, logbook } = readSave(rules, inputPath);
  const game = openGame(rules, state);
  const fromMs = state.nowMs;
  for (let step = 1; step <= stepCount; step++) {
    advance(game, fromMs + Math.round(durationMs * (step / stepCount)));
  }
  writeSave(outputPath, toSave(rules, state, [...logbook, ...game.entries]));
}
