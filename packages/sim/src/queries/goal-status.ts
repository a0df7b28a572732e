import type { Goal } from '@deadhead/content';
import type { Game } from '../model/game.ts';
import type { GoalProgress } from '../rules/company/goals.ts';
import { countBays } from '../rules/company/hqs.ts';
import { getGoalCost } from './goal-suggestion.ts';
import { findNextProject } from './next-project.ts';

export interface GoalSavings {
  /** The price of the goal's next step; 0 if it needs no purchase. */
  readonly price: number;
  readonly isAffordable: boolean;
  readonly includesBay: boolean;
}

export function getGoalSavings(game: Game, goal: Goal): GoalSavings {
  const price = getGoalCost(game, goal);
  return {
    price,
    isAffordable: price === 0 || game.state.credits >= price,
    includesBay:
      goal.when.kind === 'ships' &&
      !findNextProject(game, goal) &&
      game.state.ships.length >= countBays(game),
  };
}

/** True if the full holds or combined loads now in flight complete the goal when they land. */
export function willLoadsCompleteGoal(
  { state }: Game,
  { goal: { when }, done, needs }: GoalProgress,
): boolean {
  const counter = when.kind === 'count' && when.counter;
  const loadCount = state.ships.filter(({ trip }) =>
    counter === 'fullHolds' ? trip?.fullHold : counter === 'combinedLoads' && trip?.contracts[1],
  ).length;
  return done + loadCount >= needs;
}
