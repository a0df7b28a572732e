import { execute } from '../commands/execute.ts';
import type { Command } from '../commands/execute.ts';
import { copyGame, takeEntries } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Entry } from '../model/state.ts';
import { advance } from '../simulation/advance.ts';
import type { ScenarioSetup } from './setup.ts';

/** One step of a run: time runs to `atMs`, then `commands`, which may be empty, are executed. */
export interface Move {
  /** From the scenario's start. */
  readonly atMs: number;
  readonly commands: readonly Command[];
}

/** A point in a run. Neither field is ever mutated, except in a `Playback`. */
export interface Position {
  readonly game: Game;
  /** Every entry since the start. */
  readonly entries: readonly Entry[];
}

export interface Playback {
  /** Mutated by `seek`. */
  readonly position: Position;
  /**
   * Plays forwards to `atMs`, including the moves at that time. Stops at a refused command, and
   * returns its refusal.
   */
  readonly seek: (atMs: number) => Refusal | undefined;
}

export function getStartPosition({ game }: ScenarioSetup): Position {
  return { game, entries: [] };
}

export function getElapsedMs({ startMs }: ScenarioSetup, { game }: Position): number {
  return game.state.nowMs - startMs;
}

/** Plays `moves`, which are in order of time, on a copy of `from`. */
export function createPlayback(
  setup: ScenarioSetup,
  moves: readonly Move[],
  from = getStartPosition(setup),
): Playback {
  const game = copyGame(from.game);
  const entries = [...from.entries];
  let moveIndex = 0;

  function playMoves(atMs: number): Refusal | undefined {
    for (let move = moves[moveIndex]; move && move.atMs <= atMs; move = moves[++moveIndex]) {
      advance(game, setup.startMs + move.atMs);
      for (const command of move.commands) {
        if (move.atMs >= setup.durationMs) return { code: 'scenario-over' };
        const result = execute(game, command);
        if (!result.ok) return result.refusal;
      }
    }
    advance(game, setup.startMs + atMs);
    return undefined;
  }

  return {
    position: { game, entries },
    seek(atMs) {
      const refusal = playMoves(Math.min(atMs, setup.durationMs));
      for (const entry of takeEntries(game)) entries.push(entry);
      return refusal;
    },
  };
}

/** Plays `moves` from the start to the end of the scenario, or to the first refusal. */
export function replayMoves(
  setup: ScenarioSetup,
  moves: readonly Move[],
): Position & { refusal?: Refusal } {
  const { position, seek } = createPlayback(setup, moves);
  return { ...position, refusal: seek(setup.durationMs) };
}
