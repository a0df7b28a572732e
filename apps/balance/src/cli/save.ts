import { STAGES, createStageSave } from '../stages.ts';
import { writeSave } from './files.ts';
import {
  createFlagError,
  parseFlags,
  requireArgument,
  getSeedFlag,
  getStartFlag,
  getStringFlag,
} from './flags.ts';

export const help = `Usage: pnpm balance save --stage STAGE --out FILE [--seed N] [--start ISO]

Writes a save that the game can import, played by the Check-in bot with nothing granted.

  --stage  tutorial  one flight made in the loaner
           office    the first visit after the Dispatch Office opened
           day3      three days in
           day14     fourteen days in
           max       every bay, a ship in each, every hired pilot Independent,
                     the last Office upgrade and a full logbook
  --out    where to write it
  --seed   the world seed (default 1)
  --start  when the company is founded (default: so that its own time ends now)`;

export function runCommand(args: string[]): void {
  const flags = parseFlags(args, {
    stage: 'string',
    out: 'string',
    seed: 'string',
    start: 'string',
  });
  const name = requireArgument(getStringFlag(flags, 'stage'), '--stage');
  const stage = STAGES.find((each) => each === name);
  if (!stage) throw createFlagError('stage', name, `one of ${STAGES.join(', ')}`);
  const outputPath = requireArgument(getStringFlag(flags, 'out'), '--out');
  writeSave(outputPath, createStageSave(stage, getSeedFlag(flags), getStartFlag(flags)));
}
