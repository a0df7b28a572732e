import { HOUR_MS } from '@deadhead/sim';
import { advanceRun, createRun } from '@deadhead/sim/scenarios';
import {
  executeOrFail,
  firstLoop,
  playFirstLoop,
} from '../../../../packages/sim/test/scenario-setup.ts';
import { readRecords } from '../../src/engine/scenario-records.ts';

export { firstLoop, LOOP_COMMAND } from '../../../../packages/sim/test/scenario-setup.ts';

export const createAcceptCommand = (charterId: number) =>
  ({ type: 'acceptCharter', charterId }) as const;

export const goldRun = playFirstLoop();
export const bronzeRun = playFirstLoop(28 * HOUR_MS);
export const unfinishedRun = advanceRun(
  executeOrFail(createRun(firstLoop), createAcceptCommand(1)),
  HOUR_MS,
);

export const listRecords = ({ database }) => database.read(readRecords);
