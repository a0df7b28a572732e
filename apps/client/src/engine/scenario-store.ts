import {
  createRun,
  getScore,
  isFinished,
  listMoves,
  MEDALS,
  packMoves,
  unpackMoves,
} from '@deadhead/sim/scenarios';
import type { Move, Run, ScenarioSetup } from '@deadhead/sim/scenarios';
import type { Database } from './database.ts';
import {
  mergeRecords,
  readRecord,
  recordsChanged,
  type ScenarioRecord,
} from './scenario-records.ts';

/** Returns no moves if `movesJson` is damaged. */
export function parseMoves(movesJson: string): Move[] {
  try {
    const moves = unpackMoves(JSON.parse(movesJson));
    return typeof moves === 'string' ? [] : moves;
  } catch {
    return [];
  }
}

/** `isTruncated` is true if the present rules refuse one of the stored moves. */
export async function loadRun(
  database: Database,
  setup: ScenarioSetup,
): Promise<{ run: Run; isTruncated: boolean }> {
  const stored = (await database.read((tables) => readRecord(tables, setup.scenario.id)))?.run;
  const run = createRun(setup, stored && parseMoves(stored.movesJson), stored?.moveCount);
  return { run, isTruncated: run.moveCount < (stored?.moveCount ?? 0) };
}

function createResult(run: Run): ScenarioRecord['best'] {
  const { scenario, rulesVersion } = run.setup;
  const { medal, sortKey, value, missingT } = getScore(scenario, run.position.entries);
  const medalRank = medal ? MEDALS.indexOf(medal) + 1 : 0;
  const movesJson = JSON.stringify(packMoves(listMoves(run)));
  return { medalRank, sortKey, value, missingT, rulesVersion, movesJson };
}

/** Stores `run` and, if it is finished, its result, in one transaction. */
export async function storeRun(database: Database, run: Run): Promise<void> {
  const scenarioId = run.setup.scenario.id;
  const best = isFinished(run) ? createResult(run) : undefined;
  const progress = {
    moveCount: run.moveCount,
    isFinished: isFinished(run),
    movesJson: JSON.stringify(packMoves(run.moves)),
  };
  try {
    await database.write(async (tables) => {
      // A move supersedes the stored run even if the device's clock was set back.
      const previousMs = (await readRecord(tables, scenarioId))?.run?.savedAtMs ?? 0;
      const savedAtMs = Math.max(Date.now(), previousMs + 1);
      await mergeRecords(tables, [{ scenarioId, best, run: { savedAtMs, ...progress } }]);
    });
  } catch (error) {
    // A connection can fail silently while a phone sleeps. The next write opens a new one.
    database.close();
    throw error;
  }
  recordsChanged.emit();
}
