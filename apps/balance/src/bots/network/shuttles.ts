import { copyGame, execute } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { countCharterSlots, createShuttleDraft, listCharterListings } from '@deadhead/sim/queries';
import { executeOrThrow } from '../../execute-or-throw.ts';

/**
 * Accepts the offer that pays a ship the most an hour, as the app lists them, among those that a free
 * pilot can carry and that are not marked as far. Starts its one-tap shuttle. Returns false if there is
 * no such offer or no free slot.
 */
export function startNextShuttle(game: Game): boolean {
  if (game.state.charters.length >= countCharterSlots(game)) return false;
  for (const { charter, appraisal } of listCharterListings(game, 'payPerFlownHour')) {
    if (appraisal.trend === 'far') continue;
    const charterId = charter.id;
    const preview = copyGame(game);
    execute(preview, { type: 'acceptCharter', charterId });
    const draft = createShuttleDraft(preview, charterId);
    if (!draft) continue;
    executeOrThrow(game, { type: 'acceptCharter', charterId });
    executeOrThrow(game, { type: 'saveLine', ...draft });
    return true;
  }
  return false;
}
