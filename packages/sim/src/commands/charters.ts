import { findCharter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { countCharterSlots, endCharter, startCharter } from '../rules/charters/term.ts';
import { recordClosedLoops } from '../rules/lines/legs.ts';
import { acceptFree } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planAcceptCharter(
  game: Game,
  { charterId }: { charterId: number },
): CommandPlan<Priced> {
  const { state } = game;
  if (state.officeLevel === 0) return rejectCommand({ code: 'no-office' });
  if (findCharter(game, charterId)) return rejectCommand({ code: 'charter-held' });
  const offer = state.charterOffers.find(({ id }) => id === charterId);
  if (!offer || offer.expiresMs <= state.nowMs) return rejectCommand({ code: 'charter-gone' });
  const max = countCharterSlots(game);
  if (state.charters.length >= max) return rejectCommand({ code: 'charter-slots', max });
  return acceptFree(() => {
    startCharter(game, offer);
    recordClosedLoops(game);
  });
}

/** The offer does not return, so abandoning a charter cannot restart its term or its stock. */
export function planAbandonCharter(
  game: Game,
  { charterId }: { charterId: number },
): CommandPlan<Priced> {
  const charter = findCharter(game, charterId);
  if (!charter) return rejectCommand({ code: 'charter-not-held' });
  return acceptFree(() => endCharter(game, charter, 'abandoned'));
}
