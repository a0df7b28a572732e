import type { RefitPartId } from '@deadhead/content';
import { findPilot, findShip, incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Refusal, Refused } from '../model/refusal.ts';
import type { Ship, ShipOrder } from '../model/state.ts';
import type { Priced } from '../model/transaction.ts';
import { listHqs } from '../rules/company/hqs.ts';
import {
  getMaxRefitLevel,
  getOrderedLevel,
  getPaidLevel,
  getShipOrderKey,
  isDisposalOrder,
} from '../model/ship-orders.ts';
import { getResaleValue, getShipPrice } from '../rules/fleet/shipyard.ts';
import { quoteRefit } from '../rules/fleet/shop.ts';
import { acceptCommand, acceptFree, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';
import { checkDelivery, checkReplacementModel } from './replace-ship.ts';
import { planOrderStep } from './ship-order-steps.ts';

export type ShipOrderRequest =
  /** `level` defaults to one above the level that the ship has or has on order. */
  | { kind: 'refit'; part: RefitPartId; level?: number }
  | { kind: 'sell' }
  | { kind: 'replace'; modelId: string }
  | { kind: 'crew'; pilotId: number }
  | { kind: 'hold-in-port' };

/** `price` is paid by the command itself; it is 0 unless `startsNow`. */
export interface ShipOrderQuote extends Priced {
  order: ShipOrder;
  /** The whole cost of the request, including `price`; negative for a sale. */
  totalPrice: number;
  startsNow: boolean;
}

function hasReplacementOrder({ queuedOrders }: Ship, modelId: string): boolean {
  return queuedOrders.some((order) => order.kind === 'replace' && order.modelId === modelId);
}

/**
 * The net price of a replacement. A model's price can rise with each one owned, so this counts the
 * replacements on order: those of lower ship id if `order` is queued, and otherwise all of them.
 */
function getReplacementPrice(
  game: Game,
  ship: Ship,
  order: ShipOrder & { kind: 'replace' },
): number {
  const { rules, state } = game;
  const { modelId } = order;
  const model = rules.models.get(modelId);
  if (!model) return 0;
  const endId = ship.queuedOrders.includes(order) ? ship.id : Infinity;
  const ships = state.ships.map((other) =>
    other.id < endId && hasReplacementOrder(other, modelId) ? { ...other, modelId } : other,
  );
  return getShipPrice({ ...game, state: { ...state, ships } }, model) - getResaleValue(rules, ship);
}

/** The amount that `order` has yet to pay; negative for a sale. A refit counts from `fromLevel`. */
export function getShipOrderPrice(
  game: Game,
  ship: Ship,
  order: ShipOrder,
  fromLevel = order.kind === 'refit' ? getPaidLevel(ship, order.part) : 0,
): number {
  const { rules } = game;
  if (order.kind === 'sell') return 0 - getResaleValue(rules, ship);
  if (order.kind === 'replace') return getReplacementPrice(game, ship, order);
  if (order.kind !== 'refit') return 0;
  const { part } = order;
  const toLevel = Math.min(order.level, getMaxRefitLevel(rules, part));
  let price = 0;
  for (let level = fromLevel; level < toLevel; level++)
    price +=
      quoteRefit(game, { ...ship, refits: { ...ship.refits, [part]: level } }, part)?.price ?? 0;
  return price;
}

function resolveRefit(
  game: Game,
  ship: Ship,
  { part, level: requestedLevel }: { part: RefitPartId; level?: number },
): ShipOrder | Refused {
  const shipId = ship.id;
  const maxLevel = getMaxRefitLevel(game.rules, part);
  if (maxLevel === 0) return rejectUnknownId(part);
  if (ship.queuedOrders.some(isDisposalOrder)) return rejectCommand({ code: 'for-sale', shipId });
  const paidLevel = getPaidLevel(ship, part);
  const orderedLevel = getOrderedLevel(ship, part);
  const level = requestedLevel ?? Math.min(maxLevel, orderedLevel + 1);
  if (!Number.isInteger(level) || level < 1) return rejectCommand({ code: 'bad-amount' });
  if (paidLevel >= maxLevel || level > maxLevel)
    return rejectCommand({ code: 'fully-refitted', shipId });
  if (level <= paidLevel) return rejectCommand({ code: 'already-fitted', shipId, level });
  if (level <= orderedLevel) return rejectCommand({ code: 'already-ordered', shipId });
  return { kind: 'refit', part, level };
}

function resolveCrewChange(game: Game, ship: Ship, pilotId: number): ShipOrder | Refused {
  const pilot = findPilot(game, pilotId);
  if (!pilot) return rejectUnknownId(pilotId);
  if (pilot.shipId === ship.id)
    return rejectCommand({ code: 'already-crew', shipId: ship.id, pilotId });
  const reservedBy = game.state.ships.find(({ queuedOrders }) =>
    queuedOrders.some((order) => order.kind === 'crew' && order.pilotId === pilotId),
  );
  if (reservedBy) return rejectCommand({ code: 'pilot-reserved', shipId: reservedBy.id, pilotId });
  const waitsInPort = pilot.shipId !== null && pilot.mode === 'independent';
  return { kind: 'crew', pilotId: pilot.id, waitsInPort };
}

/** Refuses a model that no HQ would deliver, with the first HQ's refusal. */
function checkAnyDelivery(game: Game, ship: Ship, modelId: string): Refusal | undefined {
  const refusals = listHqs(game).map(({ id }) => checkDelivery(game, ship, modelId, id));
  return refusals.includes(undefined) ? undefined : refusals[0];
}

function resolveOrder(game: Game, ship: Ship, request: ShipOrderRequest): ShipOrder | Refused {
  const shipId = ship.id;
  const hasOrder = ({ queuedOrders }: Ship): boolean =>
    queuedOrders.some(({ kind }) => kind === request.kind);
  switch (request.kind) {
    case 'refit':
      return resolveRefit(game, ship, request);
    case 'crew':
      return resolveCrewChange(game, ship, request.pilotId);
    case 'replace': {
      const { modelId } = request;
      if (hasReplacementOrder(ship, modelId))
        return rejectCommand({ code: 'already-ordered', shipId });
      const refusal =
        checkReplacementModel(game, ship, modelId) ?? checkAnyDelivery(game, ship, modelId);
      return refusal ? rejectCommand(refusal) : { kind: 'replace', modelId };
    }
    case 'sell':
      if (hasOrder(ship)) return rejectCommand({ code: 'already-ordered', shipId });
      return game.state.ships.every((other) => other === ship || hasOrder(other))
        ? rejectCommand({ code: 'last-ship', shipId })
        : { kind: 'sell' };
    case 'hold-in-port':
      return hasOrder(ship)
        ? rejectCommand({ code: 'already-ordered', shipId })
        : { kind: 'hold-in-port' };
    default:
      return rejectCommand({ code: 'bad-orders' });
  }
}

/** True if `order` takes the place of `queued`. A sale or a replacement also cancels refits. */
function isSupersededBy(queued: ShipOrder, order: ShipOrder): boolean {
  return (
    getShipOrderKey(order) === getShipOrderKey(queued) ||
    (isDisposalOrder(order) && (isDisposalOrder(queued) || queued.kind === 'refit'))
  );
}

/** Adds an order to the queue of `shipId`, and starts it at once if nothing blocks it. */
export function planQueueShipOrder(
  game: Game,
  { shipId, order: request }: { shipId: number; order: ShipOrderRequest },
): CommandPlan<ShipOrderQuote> {
  const ship = findShip(game, shipId);
  if (!ship) return rejectUnknownId(shipId);
  if (ship.loaned) return rejectCommand({ code: 'loaner' });
  const order = resolveOrder(game, ship, request);
  if ('refusal' in order) return order;

  const step = order.kind === 'hold-in-port' ? undefined : planOrderStep(game, ship, order);
  const readyStep = step?.status === 'ready' ? step : undefined;
  const fromLevel = order.kind === 'refit' ? getOrderedLevel(ship, order.part) : 0;
  const quote = {
    order,
    price: readyStep?.price ?? 0,
    totalPrice: getShipOrderPrice(game, ship, order, fromLevel),
    startsNow: readyStep !== undefined,
  };
  return acceptCommand(quote, () => {
    const kept = ship.queuedOrders.filter((queued) => !isSupersededBy(queued, order));
    // A crew change takes no time, so it precedes orders that put the ship in the shop.
    ship.queuedOrders = order.kind === 'crew' ? [order, ...kept] : [...kept, order];
    incrementCounter(game, 'shipOrders');
    if (ship.trip) incrementCounter(game, 'queuedShipOrders');
    readyStep?.apply();
  });
}

/**
 * Removes the orders of `shipId` that match `kind` and `part`; an omitted field matches any. A refit
 * in progress continues. Cancelling `hold-in-port` releases the ship.
 */
export function planCancelShipOrders(
  game: Game,
  { shipId, kind, part }: { shipId: number; kind?: ShipOrder['kind']; part?: RefitPartId },
): CommandPlan<Priced> {
  const ship = findShip(game, shipId);
  if (!ship) return rejectUnknownId(shipId);
  const isMatch = (order: ShipOrder): boolean =>
    (kind === undefined || order.kind === kind) &&
    (part === undefined || (order.kind === 'refit' && order.part === part));
  if (!ship.queuedOrders.some(isMatch)) return rejectCommand({ code: 'no-queued-order', shipId });
  return acceptFree(() => {
    ship.queuedOrders = ship.queuedOrders.filter((order) => !isMatch(order));
  });
}
