import type { Goal } from '@deadhead/content';
import { getGoalProgress } from '../rules/company/goals.ts';
import type { Game } from '../model/game.ts';

function listReadyGoals(game: Game): Goal[] {
  return game.rules.content.goals.filter((goal) => getGoalProgress(game, goal).status === 'ready');
}

/** The credits of every goal that is reached but not yet claimed. */
export function sumUnclaimedCredits(game: Game): number {
  return listReadyGoals(game).reduce((sum, { reward }) => sum + reward.credits, 0);
}

/** The unclaimed goal with the largest credit reward above 0. */
export function findLargestReadyReward(game: Game): Goal | undefined {
  return listReadyGoals(game)
    .sort((a, b) => b.reward.credits - a.reward.credits)
    .find(({ reward }) => reward.credits > 0);
}
