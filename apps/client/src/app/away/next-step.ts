import { awayText, goalsText } from '@deadhead/content';
import type { Command, Game } from '@deadhead/sim';
import { findNextAction } from '@deadhead/sim/queries';
import { formatPlural, formatMessage, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { formatReward } from '../../features/goals/format-reward.ts';

const text = awayText.next;

/** The away report's main button. */
export function getNextStep(game: Game): { label: string; href?: string; command?: Command } {
  const action = findNextAction(game);
  switch (action?.kind) {
    case 'backToWork':
      return { label: awayText.backToWork, command: { type: 'backToWork' } };
    case 'load': {
      const { id, name, portId } = action.ship;
      const label = formatMessage(text.load, { ship: name, port: getPortInSentence(game, portId) });
      return { label, href: links.load(id) };
    }
    case 'call':
      return { label: formatPlural(text.call, action.callCount), href: links.call(action.tripId) };
    case 'claim': {
      const { goal } = action;
      return {
        label: joinFacts(
          formatMessage(goalsText.claimGoal, { goal: goal.title }),
          formatReward(game, goal),
        ),
        command: { type: 'claimGoal', goalId: goal.id },
      };
    }
    case 'train':
      return { label: text.points, href: links.pilot(action.pilotId) };
    case undefined:
      return { label: text.none };
  }
}
