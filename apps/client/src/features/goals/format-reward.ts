import { goalsText } from '@deadhead/content';
import type { Goal } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { formatMessage, formatCredits, formatSigned, joinFacts } from '../../format/index.ts';

export function formatReward(game: Game, { reward: { credits, veteranId } }: Goal): string {
  const veteran = game.rules.content.veterans.find(({ id }) => id === veteranId);
  return joinFacts(
    credits > 0 && formatSigned(credits, formatCredits),
    veteran && formatMessage(goalsText.joins, { name: veteran.name }),
  );
}
