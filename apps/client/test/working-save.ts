import { advance, openGame, toSave } from '@deadhead/sim';
import type { Game, Save } from '@deadhead/sim';
import type { Stage } from '../../balance/src/stages.ts';
import { loadStageSave } from '../../balance/test/stage-cache.ts';
import { executeOrThrow, rules, START_MS } from './company.ts';

/** Advances a save with the sim alone, without the engine. */
export function editSave(save: Pick<Save, 'state' | 'logbook'>, edit: (game: Game) => void) {
  const game = openGame(rules, structuredClone(save.state));
  edit(game);
  return toSave(rules, game.state, [...save.logbook, ...game.entries]);
}

export function replaySave(save: Pick<Save, 'state' | 'logbook'>, toMs: number) {
  return editSave(save, (game) => advance(game, toMs));
}

/** A company whose pilots have just been set Independent. */
export function createWorkingSave(stage: Stage = 'office') {
  return editSave(loadStageSave(stage, 1, START_MS), (game) =>
    executeOrThrow(game, { type: 'backToWork' }),
  );
}
