import { shipOrdersText as text } from '@deadhead/content';
import type { EntryOf, Game, ShipOrder } from '@deadhead/sim';
import type { QueuedOrder } from '@deadhead/sim/queries';
import { formatMessage, formatPrice, joinFacts } from '../../format/index.ts';
import { getModelName, getPilotName, getPortInSentence } from './names.ts';
import { formatRefusal } from './refusal.ts';

export function formatShipOrder(game: Game, order: ShipOrder): string {
  switch (order.kind) {
    case 'refit': {
      const part = game.rules.content.refits.find(({ id }) => id === order.part)?.name;
      return formatMessage(text.names.refit, { part: part ?? order.part, level: order.level });
    }
    case 'replace':
      return formatMessage(text.names.replace, { model: getModelName(game, order.modelId) });
    case 'crew':
      return formatMessage(text.names.crew, { pilot: getPilotName(game, order.pilotId) });
    default:
      return text.names[order.kind];
  }
}

/** The order that lapsed, and the cause. */
export function formatLapse(game: Game, { order, cause }: EntryOf<'lapse'>): string {
  return joinFacts(formatShipOrder(game, order), text.lapses[cause]);
}

/** When a queued order will happen, or why it is waiting. */
export function formatOrderOutlook(game: Game, { outlook }: QueuedOrder): string {
  return formatMessage(text.outlook[outlook.kind], {
    port: outlook.kind === 'due' ? getPortInSentence(game, outlook.portId) : '',
    reason: outlook.kind === 'blocked' ? formatRefusal(game, outlook.refusal) : '',
  });
}

/** "12,000 cr to pay"; empty if `price` is 0. */
export function formatOrderPrice(price: number): string {
  if (price === 0) return '';
  return formatMessage(price > 0 ? text.queue.toPay : text.queue.toReceive, {
    price: formatPrice(Math.abs(price)),
  });
}
