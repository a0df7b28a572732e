import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { findNextSighting } from '../rules/trips/finds.ts';
import { acceptCommand } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planScoop(game: Game): CommandPlan<Priced> {
  const { state } = game;
  const sighting = findNextSighting(game);
  if (!sighting || sighting.fromMs > state.nowMs) return rejectCommand({ code: 'nothing-adrift' });
  const { id: findId, fee } = sighting.find;
  return acceptCommand({ price: 0 - fee }, () => {
    state.findIds.push(findId);
    state.lastFindMs = state.nowMs;
    appendLogbookEntry(game, { kind: 'find', credits: fee, findId });
  });
}
