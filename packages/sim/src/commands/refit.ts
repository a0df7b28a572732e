import type { RefitPartId } from '@deadhead/content';
import { findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import { checkShipyardAccess } from '../rules/fleet/shipyard.ts';
import { quoteRefit } from '../rules/fleet/shop.ts';
import type { RefitQuote } from '../rules/fleet/shop.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { acceptIfAffordable, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planRefit(
  game: Game,
  { shipId, part }: { shipId: number; part: RefitPartId },
): CommandPlan<RefitQuote> {
  const { state } = game;
  const ship = findShip(game, shipId);
  if (!ship) return rejectUnknownId(shipId);
  const refusal = checkShipyardAccess(game, ship);
  if (refusal) return rejectCommand(refusal);
  const quote = quoteRefit(game, ship, part);
  if (!quote) return rejectCommand({ code: 'fully-refitted', shipId });
  return acceptIfAffordable(state.credits, quote, () => {
    ship.invested += quote.price;
    ship.shop = { part, fromMs: state.nowMs, untilMs: state.nowMs + quote.durationMs };
    appendLogbookEntry(game, {
      kind: 'refit',
      credits: 0 - quote.price,
      shipId,
      name: ship.name,
      part,
      level: quote.level,
    });
  });
}
