import type { Port } from '@deadhead/content';
import { plan } from '../commands/execute.ts';
import type { CommandBatch, CommandOf } from '../commands/execute.ts';
import type { Game } from '../model/game.ts';
import { getBayPrice } from '../rules/company/hqs.ts';
import { getShipPrice } from '../rules/fleet/shipyard.ts';
import { findCheapestBayPort } from './port-prospects.ts';

export interface ShipWithBayQuote {
  bayPort: Port;
  /** The price of the bay plus the ship. */
  price: number;
  isAffordable: boolean;
  commands: CommandBatch;
}

/** Quotes `purchase` with the cheapest bay. Undefined unless a bay is needed and available. */
export function quoteShipWithBay(
  game: Game,
  purchase: CommandOf<'buyShip'>,
): ShipWithBayQuote | undefined {
  const result = plan(game, purchase);
  if (result.ok || result.refusal.code !== 'bays-full') return undefined;
  const bayPort = findCheapestBayPort(game);
  const model = game.rules.models.get(purchase.modelId);
  if (!bayPort || !model) return undefined;
  const price = getBayPrice(game, bayPort) + getShipPrice(game, model);
  return {
    bayPort,
    price,
    isAffordable: game.state.credits >= price,
    commands: [{ type: 'leaseBay', portId: bayPort.id }, purchase],
  };
}
