import type { RefitPartId } from '@deadhead/content';
import { execute } from '../commands/execute.ts';
import type { CommandOf } from '../commands/execute.ts';
import type { ShipOrderRequest } from '../commands/ship-orders.ts';
import { copyGame } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Ship } from '../model/state.ts';
import { listUnlockedModels } from '../rules/company/access.ts';
import { getSpendableCredits } from '../rules/fleet/fuel.ts';
import { getMaxRefitLevel, getOrderedLevel } from '../model/ship-orders.ts';
import { assertDefined } from '../utilities/assert.ts';
import { summarizeQueuedOrders } from './queued-orders.ts';

export interface GroupOrderQuote {
  /** One for each ship that accepts the order. They are meant to run as one batch. */
  commands: CommandOf<'queueShipOrder'>[];
  /** The cost for all of `commands`; negative if the company gains credits. */
  totalPrice: number;
  /** The number of ships whose order starts at once. */
  startCount: number;
  /** The other ships by refusal code, with the first refusal of each code. */
  skipped: { refusal: Refusal; count: number }[];
  /** The credits that the whole queue would then lack, above the spending floor. */
  shortfall: number;
}

/** Quotes `order` for each of `shipIds` in turn, on a copy of `game`. */
export function quoteGroupOrder(
  game: Game,
  shipIds: readonly number[],
  order: ShipOrderRequest,
): GroupOrderQuote {
  const copy = copyGame(game);
  const quote: GroupOrderQuote = {
    commands: [],
    totalPrice: 0,
    startCount: 0,
    skipped: [],
    shortfall: 0,
  };
  for (const shipId of shipIds) {
    const command = { type: 'queueShipOrder', shipId, order } as const;
    const result = execute(copy, command);
    if (result.ok) {
      quote.commands.push(command);
      quote.totalPrice += result.quote.totalPrice;
      quote.startCount += Number(result.quote.startsNow);
      continue;
    }
    const { refusal } = result;
    const group = quote.skipped.find((each) => each.refusal.code === refusal.code);
    if (group) group.count++;
    else quote.skipped.push({ refusal, count: 1 });
  }
  if (quote.totalPrice > 0) {
    const unpaid = summarizeQueuedOrders(copy).price - getSpendableCredits(copy, 'pilot');
    quote.shortfall = Math.max(0, unpaid);
  }
  return quote;
}

/** The lowest level of `part` that one of `ships` lacks, or the top level if none lacks any. */
export function getNextGroupLevel(game: Game, ships: readonly Ship[], part: RefitPartId): number {
  const levels = ships.map((ship) => getOrderedLevel(ship, part) + 1);
  return Math.min(getMaxRefitLevel(game.rules, part), ...levels);
}

/** The replacement to preselect: the cheapest model dearer than any of `ships`, or else the dearest other. */
export function findDefaultReplacementId(game: Game, ships: readonly Ship[]): string {
  const maxPrice = Math.max(0, ...ships.map((ship) => getShipSpec(game.rules, ship).model.price));
  const models = listUnlockedModels(game).sort((a, b) => a.price - b.price);
  const model =
    models.find(({ price }) => price > maxPrice) ??
    models.findLast(({ price }) => price < maxPrice) ??
    models[0];
  return assertDefined(model, 'unlocked model').id;
}
