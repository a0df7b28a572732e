import { content } from '@deadhead/content';
import { advance, createRules, DAY_MS, MINUTE_MS, openGame, toSave } from '@deadhead/sim';
import type { Game, Save } from '@deadhead/sim';
import { executeOrThrow } from '../../apps/balance/src/execute-or-throw.ts';
import { createStageSave } from '../../apps/balance/src/stages.ts';

export const WEEK_MS = 7 * DAY_MS;
const FIRST_START_MS = Date.UTC(2027, 0, 1);
const MINUTES_PER_YEAR = 525_600;

export function openSave(save: Save): Game {
  return openGame(createRules(content), structuredClone(save.state));
}

export function createUpdatedSave(game: Game, previousSave: Save): Save {
  return toSave(game.rules, game.state, [...previousSave.logbook, ...game.entries]);
}

/** Advances to the start of a board period, so that boards do not refresh during a benchmark. */
export function advanceToNextBoards(game: Game): void {
  advance(game, game.state.boardsUntilMs + MINUTE_MS);
}

/**
 * `seed` also sets the start date. `backToWork` resets the fleet's sleep timer, so that pilots work
 * for the whole week.
 */
export function createMaxSave(seed: number): Save {
  const save = createStageSave('max', seed, FIRST_START_MS + (seed % MINUTES_PER_YEAR) * MINUTE_MS);
  const game = openSave(save);
  advanceToNextBoards(game);
  executeOrThrow(game, { type: 'backToWork' });
  return createUpdatedSave(game, save);
}
