import { planAll } from '../commands/execute.ts';
import type { CommandBatch, CommandResult } from '../commands/execute.ts';
import { rejectCommand } from '../model/refusal.ts';
import { assertDefined } from '../utilities/assert.ts';
import { parseCommand } from './command-schema.ts';
import { LINK_LIMITS } from './limits.ts';
import { createPlayback, getElapsedMs, getStartPosition } from './replay.ts';
import type { Move, Position } from './replay.ts';
import type { ScenarioSetup } from './setup.ts';
import type { RunningClock } from './stops.ts';

/** Immutable: each function returns a new run, so a caller can store it before showing it. */
export interface Run {
  readonly setup: ScenarioSetup;
  /** Those from `moveCount` on are undone, and can be redone. */
  readonly moves: readonly Move[];
  readonly moveCount: number;
  /** The result of the first `moveCount` moves. */
  readonly position: Position;
  /** Positions by move count: all that are near `moveCount`, and every `CHECKPOINT_INTERVAL`th. */
  readonly checkpoints: ReadonlyMap<number, Position>;
}

const CHECKPOINT_INTERVAL = 24;

/** Replays from the nearest checkpoint. A refused move is removed, with all that follow it. */
function seekMove(run: Run, moveCount: number): Run {
  const { setup, moves } = run;
  const isRetained = (count: number): boolean =>
    count % CHECKPOINT_INTERVAL === 0 || Math.abs(count - moveCount) < CHECKPOINT_INTERVAL;
  const checkpoints = new Map([...run.checkpoints].filter(([count]) => isRetained(count)));
  let count = Math.max(...[...checkpoints.keys()].filter((each) => each <= moveCount));
  let position = assertDefined(checkpoints.get(count), 'checkpoint', count);
  for (const move of moves.slice(count, moveCount)) {
    const playback = createPlayback(setup, [move], position);
    if (playback.seek(move.atMs))
      return { setup, moves: moves.slice(0, count), moveCount: count, position, checkpoints };
    position = playback.position;
    if (isRetained(++count)) checkpoints.set(count, position);
  }
  return { setup, moves, moveCount: count, position, checkpoints };
}

/** Starts a run, or resumes one. If the rules have changed, it keeps the moves up to a refusal. */
export function createRun(
  setup: ScenarioSetup,
  moves: readonly Move[] = [],
  moveCount = moves.length,
): Run {
  const position = getStartPosition(setup);
  const checkpoints = new Map([[0, position]]);
  return seekMove({ setup, moves, moveCount: 0, position, checkpoints }, moveCount);
}

/** The moves that are not undone. */
export function listMoves({ moves, moveCount }: Run): readonly Move[] {
  return moves.slice(0, moveCount);
}

export function isFinished({ setup, position }: Run): boolean {
  return getElapsedMs(setup, position) >= setup.durationMs;
}

/** `result` is the position after `move`, if the caller has computed it. */
function appendMove(run: Run, move: Move, result?: Position): Run {
  const checkpoints = new Map([...run.checkpoints].filter(([count]) => count <= run.moveCount));
  if (result) checkpoints.set(run.moveCount + 1, result);
  return seekMove({ ...run, moves: [...listMoves(run), move], checkpoints }, run.moveCount + 1);
}

/** Executes `batch` as one move. If it is refused, the returned run is `run`. */
export function executeMove(run: Run, batch: CommandBatch): { run: Run; result: CommandResult } {
  if (isFinished(run)) return { run, result: rejectCommand({ code: 'scenario-over' }) };
  const commandCount = listMoves(run).reduce(
    (sum, move) => sum + move.commands.length,
    batch.length,
  );
  if (commandCount > LINK_LIMITS.commandCount)
    return { run, result: rejectCommand({ code: 'scenario-full' }) };
  const result = planAll(run.position.game, batch);
  if (!result.ok) return { run, result };
  // The run executes exactly what its link will hold.
  const commands = batch.map((command) =>
    assertDefined(parseCommand(command), 'schema for command', command.type),
  );
  return {
    run: appendMove(run, { atMs: getElapsedMs(run.setup, run.position), commands }),
    result,
  };
}

/** Runs time to `atMs` from the start, or to the end if that is sooner, as one move. */
export function advanceRun(run: Run, atMs: number): Run {
  const untilMs = Math.min(atMs, run.setup.durationMs);
  const isLater = untilMs > getElapsedMs(run.setup, run.position);
  return isLater ? appendMove(run, { atMs: untilMs, commands: [] }) : run;
}

/** `advanceRun` to a clock that was started at `run.position`. Do not `seek` that clock again. */
export function stopClock(run: Run, { position }: RunningClock): Run {
  const atMs = getElapsedMs(run.setup, position);
  const isLater = atMs > getElapsedMs(run.setup, run.position);
  return isLater ? appendMove(run, { atMs, commands: [] }, position) : run;
}

export function undoMove(run: Run): Run {
  return run.moveCount > 0 ? seekMove(run, run.moveCount - 1) : run;
}

export function redoMove(run: Run): Run {
  return run.moveCount < run.moves.length ? seekMove(run, run.moveCount + 1) : run;
}

/** A run that has been replayed to its end, at `position`. It is not replayed again. */
export function toFinishedRun({
  setup,
  moves,
  position,
}: Pick<Run, 'setup' | 'moves' | 'position'>): Run {
  const allMoves = [...moves, { atMs: setup.durationMs, commands: [] }];
  const checkpoints = new Map([
    [0, getStartPosition(setup)],
    [allMoves.length, position],
  ]);
  return { setup, moves: allMoves, moveCount: allMoves.length, position, checkpoints };
}
