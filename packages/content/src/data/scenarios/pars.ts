import type { Scenario } from '../../schema/scenarios.ts';

/** By scenario id: the scores of no commands and of the stored solution. */
export const pars: Record<string, Scenario['par']> = {
  'first-loop': { idleScore: 0, bestScore: 8200 },
};
