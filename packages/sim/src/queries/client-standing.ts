import type { Client } from '@deadhead/content';
import type { Game } from '../model/game.ts';
import { getReputation } from '../rules/charters/term.ts';

export interface ClientStanding {
  client: Client;
  reputation: number;
  /** The parts of the story that `reputation` has unlocked. */
  parts: Client['story'];
  /** The quotas still to meet for the next part; undefined once the story is complete. */
  quotasToNextPart: number | undefined;
  /** The quotas still to meet for premium offers: 0 once they come, undefined if there are none. */
  quotasToPremium: number | undefined;
}

export function findClient({ rules }: Game, clientId: string | null): Client | undefined {
  return rules.content.clients.find(({ id }) => id === clientId);
}

export function getClientStanding(game: Game, client: Client): ClientStanding {
  const reputation = getReputation(game, client.id);
  const nextPart = client.story.find((part) => part.reputation > reputation);
  const thresholds = game.rules.content.charterKinds.flatMap((kind) => kind.minReputation ?? []);
  return {
    client,
    reputation,
    parts: client.story.filter((part) => part.reputation <= reputation),
    quotasToNextPart: nextPart && nextPart.reputation - reputation,
    quotasToPremium:
      thresholds.length > 0 ? Math.max(0, Math.min(...thresholds) - reputation) : undefined,
  };
}

/** Every client, highest reputation first. */
export function listClientStandings(game: Game): ClientStanding[] {
  return game.rules.content.clients
    .map((client) => getClientStanding(game, client))
    .sort((a, b) => b.reputation - a.reputation);
}
