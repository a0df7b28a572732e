import type { RefitPartId } from '@deadhead/content';
import type { Rules } from './content-index.ts';
import type { Ship, ShipOrder, State } from './state.ts';

/** Identifies an order within one ship's queue. */
export function getShipOrderKey(order: { kind: ShipOrder['kind']; part?: RefitPartId }): string {
  return order.kind === 'refit' ? `refit:${order.part}` : order.kind;
}

/** True if `order` removes the ship from the fleet. */
export function isDisposalOrder({ kind }: Pick<ShipOrder, 'kind'>): boolean {
  return kind === 'sell' || kind === 'replace';
}

/** True if the queue has an order that is yet to be executed. A hold is never executed. */
export function hasPendingOrders({ queuedOrders }: Ship): boolean {
  return queuedOrders.some(({ kind }) => kind !== 'hold-in-port');
}

export function removeShipOrder(ship: Ship, order: ShipOrder): void {
  ship.queuedOrders = ship.queuedOrders.filter((queued) => queued !== order);
}

/** The order that stops the ship's Independent pilot from leaving her present port, if any. */
export function findBlockingOrder(
  { ports }: Pick<State, 'ports'>,
  { queuedOrders, trip, portId }: Ship,
): ShipOrder | undefined {
  if (queuedOrders.length === 0 || trip) return undefined;
  const isAtHq = Boolean(ports[portId]?.bays);
  return (
    queuedOrders.find(({ kind }) => kind === 'hold-in-port' && isAtHq) ??
    queuedOrders.find((order) => order.kind === 'crew' && order.waitsInPort)
  );
}

/** The level of `part`, counting a refit in progress. */
export function getPaidLevel(ship: Ship, part: RefitPartId): number {
  return ship.refits[part] + (ship.shop?.part === part ? 1 : 0);
}

/** The level of `part` after the ship's queue has been executed. */
export function getOrderedLevel(ship: Ship, part: RefitPartId): number {
  const order = ship.queuedOrders.find((each) => each.kind === 'refit' && each.part === part);
  return Math.max(getPaidLevel(ship, part), order?.kind === 'refit' ? order.level : 0);
}

export function getMaxRefitLevel({ content }: Rules, part: RefitPartId): number {
  return content.refits.find(({ id }) => id === part)?.levels.length ?? 0;
}
