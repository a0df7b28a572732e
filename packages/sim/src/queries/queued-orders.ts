import { groupBy, sumBy } from 'es-toolkit';
import type { CommandOf } from '../commands/execute.ts';
import { planOrderStep } from '../commands/ship-order-steps.ts';
import { getShipOrderPrice } from '../commands/ship-orders.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Ship, ShipOrder } from '../model/state.ts';
import { isHq } from '../rules/company/hqs.ts';
import { getOrderedLevel } from '../model/ship-orders.ts';
import { checkShipyardAccess } from '../rules/fleet/shipyard.ts';
import { getLoadingPortId } from './ready-state.ts';

export type OrderOutlook =
  /** Nothing blocks the order once the ship is idle at `portId`. */
  | { kind: 'due'; portId: string }
  /** The ship is neither at nor bound for an HQ. */
  | { kind: 'next-hq' }
  /** A hold that is in effect. */
  | { kind: 'active' }
  | { kind: 'blocked'; refusal: Refusal };

export interface QueuedOrder {
  ship: Ship;
  order: ShipOrder;
  /** The amount still to pay; negative for a sale. */
  price: number;
  outlook: OrderOutlook;
  cancelCommand: CommandOf<'cancelShipOrders'>;
}

/** Plans `order` as if the ship were idle at her next port, with the present balance. */
function getOrderOutlook(game: Game, ship: Ship, order: ShipOrder): OrderOutlook {
  const portId = getLoadingPortId(ship);
  if (order.kind !== 'crew' && !isHq(game, portId)) return { kind: 'next-hq' };
  if (order.kind === 'hold-in-port')
    return ship.trip ? { kind: 'due', portId } : { kind: 'active' };
  const refits = { ...ship.refits };
  if (ship.shop) refits[ship.shop.part]++;
  const idleShip = { ...ship, portId, refits, trip: null, shop: null };
  const ships = game.state.ships.map((each) => (each.id === ship.id ? idleShip : each));
  const step = planOrderStep({ ...game, state: { ...game.state, ships } }, idleShip, order);
  return step.status === 'waiting'
    ? { kind: 'blocked', refusal: step.refusal }
    : { kind: 'due', portId };
}

export function listQueuedOrders(game: Game, ship: Ship): QueuedOrder[] {
  return ship.queuedOrders.map((order) => ({
    ship,
    order,
    price: getShipOrderPrice(game, ship, order),
    outlook: getOrderOutlook(game, ship, order),
    cancelCommand: {
      type: 'cancelShipOrders',
      shipId: ship.id,
      kind: order.kind,
      part: order.kind === 'refit' ? order.part : undefined,
    },
  }));
}

/** Equal orders on several ships. */
export interface OrderGroup {
  key: string;
  order: ShipOrder;
  items: QueuedOrder[];
  price: number;
  blockedCount: number;
}

export interface QueueSummary {
  groups: OrderGroup[];
  count: number;
  /** The net amount still to pay. */
  price: number;
  blockedCount: number;
  holdCount: number;
}

/** The whole fleet's queued orders, grouped by value. */
export function summarizeQueuedOrders(game: Game): QueueSummary {
  const { ships } = game.state;
  const queued = ships.flatMap((ship) => listQueuedOrders(game, ship));
  const byOrder = groupBy(queued, ({ order }) => Object.values(order).sort().join());
  const groups = Object.entries(byOrder).map(([key, items]) => ({
    key,
    order: (items[0] as QueuedOrder).order,
    items,
    price: sumBy(items, ({ price }) => price),
    blockedCount: items.filter(({ outlook }) => outlook.kind === 'blocked').length,
  }));
  return {
    groups,
    count: queued.length,
    price: sumBy(groups, ({ price }) => price),
    blockedCount: sumBy(groups, ({ blockedCount }) => blockedCount),
    holdCount: ships.filter(hasHoldOrder).length,
  };
}

/** True if a refit, sale or replacement of `ship` needs a queued order, not an immediate command. */
export function needsQueuedOrder(game: Game, ship: Ship): boolean {
  return checkShipyardAccess(game, ship) !== undefined;
}

export function hasHoldOrder({ queuedOrders }: Ship): boolean {
  return queuedOrders.some(({ kind }) => kind === 'hold-in-port');
}

/** A copy of `ship` at her next port, with her refit in progress and her queued refits fitted. */
export function applyOrderedRefits(ship: Ship): Ship {
  const refits = { ...ship.refits };
  for (const part of Object.keys(refits) as (keyof Ship['refits'])[])
    refits[part] = getOrderedLevel(ship, part);
  return { ...ship, portId: getLoadingPortId(ship), refits };
}
