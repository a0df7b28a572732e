import { incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { State } from '../model/state.ts';
import type { Priced } from '../model/transaction.ts';
import { acceptFree, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planSetLivery(
  game: Game,
  { liveryId, patternId }: State['livery'],
): CommandPlan<Priced> {
  const { liveries, liveryPatterns } = game.rules.content;
  if (!liveries.some(({ id }) => id === liveryId)) return rejectUnknownId(liveryId);
  if (!liveryPatterns.some(({ id }) => id === patternId)) return rejectUnknownId(patternId);
  return acceptFree(() => {
    game.state.livery = { liveryId, patternId };
    incrementCounter(game, 'liveries');
  });
}
