import { join } from 'node:path';
import { assertDefined, type Save } from '@deadhead/sim';
import { findPilot, findSuggestedLoad, listShipsToLoad } from '@deadhead/sim/queries';
import { executeOrThrow } from '../../apps/balance/src/execute-or-throw.ts';
import type { Bench } from '../support/bench.ts';
import { checkMax, getMedian, reportFailure, type Figure } from '../support/figures.ts';
import { measureTap } from '../support/measure-tap.ts';
import { openSaveInTab } from '../support/mobile-context.ts';
import { REPORT_DIRECTORY } from '../support/profile.ts';
import { openSave, advanceToNextBoards, createUpdatedSave } from '../support/saves.ts';
import { listTourTaps, type Tap } from '../support/tour.ts';

const LIMIT_MS = 100;
const ROUND_COUNT = 5;
const MAX_FAILURES = 4;
const TIMEOUT_MS = 15_000;
/** One launch per round, plus spares. */
const SHIPS_TO_LOAD = ROUND_COUNT + 2;

/**
 * Sets some pilots to Manual, so that each round has an idle ship to launch and another to inspect.
 */
function prepareIdleShips(save: Save): { save: Save; idlePilotId: number } {
  const game = openSave(save);
  const pilotIds = game.state.pilots.slice(1, 2 * SHIPS_TO_LOAD).map(({ id }) => id);
  executeOrThrow(game, { type: 'setMode', pilotIds, mode: 'manual' });
  const listReadyShips = () =>
    listShipsToLoad(game).filter((ship) => !ship.trip && findSuggestedLoad(game, ship));
  for (let periods = 0; listReadyShips().length < SHIPS_TO_LOAD; periods++) {
    if (periods > 48) throw new Error('Too few ships find a job to launch');
    advanceToNextBoards(game);
  }
  const idleShip = listReadyShips().findLast(({ pilotId }) => !findPilot(game, pilotId)?.avatar);
  return {
    save: createUpdatedSave(game, save),
    idlePilotId: assertDefined(idleShip?.pilotId, 'parked pilot'),
  };
}

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const { save, idlePilotId } = prepareIdleShips(bench.getSave());
  await using tab = await openSaveInTab(bench, save);
  tab.page.setDefaultTimeout(TIMEOUT_MS);
  const taps = listTourTaps(tab.page, idlePilotId);
  const times = new Map<Tap, number[]>(taps.map((tap) => [tap, []]));
  const failures: Figure[] = [];
  rounds: for (let round = 1; round <= ROUND_COUNT; round++) {
    for (const tap of taps) {
      try {
        times.get(tap)?.push(await measureTap(bench, tab, tap, String(round)));
      } catch (error) {
        failures.push(reportFailure(error, `${tap.name}, round ${round},`));
        await tab.page.screenshot({
          path: join(REPORT_DIRECTORY, `failed-tap-${failures.length}.png`),
        });
        // Each tap depends on the previous screen, so failures cascade.
        if (failures.length >= MAX_FAILURES) break rounds;
      }
    }
  }
  const figures = [...times]
    .filter(([, rounds]) => rounds.length > 0)
    .map(([{ name }, rounds]) =>
      checkMax(LIMIT_MS, {
        what: `${name}: median / first`,
        unit: 'ms',
        measured: getMedian(rounds),
        baseline: rounds[0],
      }),
    );
  return [...figures, ...failures];
}
