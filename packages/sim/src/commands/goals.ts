import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { getGoalProgress } from '../rules/company/goals.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { hirePilot } from '../rules/pilots/roster.ts';
import { acceptCommand, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planClaimGoal(game: Game, { goalId }: { goalId: string }): CommandPlan<Priced> {
  const { rules, state } = game;
  const goal = rules.goals.get(goalId);
  if (!goal) return rejectUnknownId(goalId);
  const { status, done, needs } = getGoalProgress(game, goal);
  if (status === 'claimed') return rejectCommand({ code: 'goal-claimed' });
  if (status === 'open') return rejectCommand({ code: 'goal-unmet', done, needs });
  const { credits, veteranId } = goal.reward;
  return acceptCommand({ price: 0 - credits }, () => {
    state.claimedGoalIds.push(goalId);
    appendLogbookEntry(game, { kind: 'goal', credits, goalId });
    const veteran = rules.content.veterans.find(({ id }) => id === veteranId);
    if (veteran) hirePilot(game, { ...veteran, price: 0 }, rules.tuning.company.startPortId);
  });
}
