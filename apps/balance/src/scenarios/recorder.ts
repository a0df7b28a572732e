import { advance, copyGame, execute } from '@deadhead/sim';
import type { Command, Game } from '@deadhead/sim';
import { getScore } from '@deadhead/sim/scenarios';
import type { Move, ScenarioSetup, Score } from '@deadhead/sim/scenarios';

export interface Outcome {
  moves: Move[];
  score: Score;
}

/** Plays a scenario on one mutable game, and records the accepted commands as moves. */
export interface Recorder {
  setup: ScenarioSetup;
  game: Game;
  /** Returns false, and records nothing, if `command` is refused. */
  tryCommand: (command: Command) => boolean;
  /** `atMs` is a game time, and is limited to the scenario's end. Returns false at the end. */
  advanceTo: (atMs: number) => boolean;
  finishRun: () => Outcome;
}

export function createRecorder(setup: ScenarioSetup): Recorder {
  const { scenario, startMs, durationMs } = setup;
  const game = copyGame(setup.game);
  const moves: Move[] = [];

  function advanceTo(atMs: number): boolean {
    advance(game, Math.min(atMs, startMs + durationMs));
    return game.state.nowMs < startMs + durationMs;
  }

  function tryCommand(command: Command): boolean {
    // A replay processes the events that are due before each move.
    if (!advanceTo(game.state.nowMs) || !execute(game, command).ok) return false;
    moves.push({ atMs: game.state.nowMs - startMs, commands: [command] });
    return true;
  }

  function finishRun(): Outcome {
    advanceTo(Infinity);
    return { moves, score: getScore(scenario, game.entries) };
  }

  return { setup, game, tryCommand, advanceTo, finishRun };
}
