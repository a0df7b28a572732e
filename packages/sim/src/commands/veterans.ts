import { incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { checkHq } from '../rules/company/hqs.ts';
import { hirePilot } from '../rules/pilots/roster.ts';
import { listVeteransForHire } from '../rules/pilots/veterans.ts';
import { acceptIfAffordable } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planHireVeteran(
  game: Game,
  { veteranId, portId }: { veteranId: string; portId: string },
): CommandPlan<Priced> {
  const { rules, state } = game;
  const veteran = listVeteransForHire(game).find(({ id }) => id === veteranId);
  if (!veteran) return rejectCommand({ code: 'veteran-unavailable' });
  const refusal = checkHq(game, portId);
  if (refusal) return rejectCommand(refusal);
  const max = rules.tuning.pilots.maxPilots;
  if (state.pilots.length >= max) return rejectCommand({ code: 'roster-full', max });
  const { price } = veteran.hire;
  return acceptIfAffordable(state.credits, { price }, () => {
    state.hiredVeteranIds.push(veteranId);
    hirePilot(game, { ...veteran, price }, portId);
    incrementCounter(game, 'hires');
    incrementCounter(game, 'veteranHires');
  });
}
