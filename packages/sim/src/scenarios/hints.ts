import type { Scenario } from '@deadhead/content';
import { getCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { HOUR_MS } from '../utilities/units.ts';
import type { ScenarioSetup } from './setup.ts';

export type Hint = NonNullable<Scenario['hints']>[number];

/** The first incomplete hint after the last one that the player completed by a command. */
export function findHint({ scenario, startMs }: ScenarioSetup, game: Game): Hint | undefined {
  const { hints = [] } = scenario;
  const figures = {
    charters: getCounter(game, 'chartersAccepted'),
    lines: game.state.nextLineId,
    closedLoops: getCounter(game, 'closedLoops'),
    hours: (game.state.nowMs - startMs) / HOUR_MS,
  };
  const isComplete = ({ until }: Hint): boolean => !!until && figures[until.kind] >= until.atLeast;
  const lastIndex = hints.findLastIndex((hint) => isComplete(hint) && hint.until?.kind !== 'hours');
  return hints.slice(lastIndex + 1).find((hint) => !isComplete(hint));
}
