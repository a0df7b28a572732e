import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import { getShipSpec, getStockFitting } from '../model/ship-spec.ts';
import type { LapseCause, Pilot, Ship, ShipOrder } from '../model/state.ts';
import type { Priced } from '../model/transaction.ts';
import { topUpBoards } from '../rules/contracts/top-up.ts';
import { checkShipIdle } from '../rules/fleet/availability.ts';
import { getFuelPrice, getTankRoom } from '../rules/fleet/fuel.ts';
import {
  getMaxRefitLevel,
  getPaidLevel,
  hasPendingOrders,
  removeShipOrder,
} from '../model/ship-orders.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { schedulePilotDecision } from '../rules/pilots/scheduling.ts';
import { SECOND_MS } from '../utilities/units.ts';
import { planAssign } from './crew.ts';
import type { CommandPlan } from './plan.ts';
import { planRefit } from './refit.ts';
import { planReplaceShip } from './replace-ship.ts';
import { planSellShip } from './shipyard.ts';

export type PendingOrder = Exclude<ShipOrder, { kind: 'hold-in-port' }>;

/** The next transition of a queued order. */
export type OrderStep =
  | { status: 'ready'; price: number; apply(): void }
  | { status: 'waiting'; refusal: Refusal }
  | { status: 'lapsed'; cause: LapseCause }
  /** An immediate command has already had the order's effect. */
  | { status: 'obsolete' };

const LAPSE_CAUSES: Partial<Record<Refusal['code'], LapseCause>> = {
  'last-ship': 'last-ship',
  'replacement-line': 'line',
};

/** The step that ends `order` wherever the ship is, if there is one. */
function findFinalStep(game: Game, ship: Ship, order: ShipOrder): OrderStep | undefined {
  const { rules } = game;
  switch (order.kind) {
    case 'refit': {
      const paidLevel = getPaidLevel(ship, order.part);
      if (paidLevel >= order.level) return { status: 'obsolete' };
      return paidLevel < getMaxRefitLevel(rules, order.part)
        ? undefined
        : { status: 'lapsed', cause: 'unavailable' };
    }
    case 'replace':
      if (ship.modelId === order.modelId) return { status: 'obsolete' };
      return rules.models.has(order.modelId)
        ? undefined
        : { status: 'lapsed', cause: 'unavailable' };
    case 'crew':
      if (ship.pilotId === order.pilotId) return { status: 'obsolete' };
      return findPilot(game, order.pilotId) ? undefined : { status: 'lapsed', cause: 'pilot-left' };
    default:
      return undefined;
  }
}

function planImmediateCommand(
  game: Game,
  shipId: number,
  order: PendingOrder,
): CommandPlan<Priced> {
  switch (order.kind) {
    case 'refit':
      return planRefit(game, { shipId, part: order.part });
    case 'sell':
      return planSellShip(game, { shipId });
    case 'replace':
      return planReplaceShip(game, { shipId, modelId: order.modelId });
    case 'crew':
      return planAssign(game, { shipId, pilotId: order.pilotId });
  }
}

/**
 * Refuses a `price` that would leave less than the spending floor plus the cost of filling the
 * ship's tank. Without that reserve, orders could leave every Independent pilot unable to buy fuel.
 */
function checkOrderFunds(
  game: Game,
  ship: Ship,
  order: PendingOrder,
  price: number,
): Refusal | undefined {
  if (price <= 0) return undefined;
  const { credits, spendingFloor } = game.state;
  const units =
    order.kind === 'replace'
      ? getShipSpec(game.rules, getStockFitting(order.modelId)).tank
      : getTankRoom(game, ship);
  const isIndependent = findPilot(game, ship.pilotId)?.mode === 'independent';
  const fuelReserve = isIndependent ? getFuelPrice(game, ship.portId, units) : 0;
  const shortfall = price + spendingFloor + fuelReserve - credits;
  return shortfall > 0 ? { code: 'order-funds', shortfall } : undefined;
}

/** Plans the next step of `order` with the planner of the corresponding immediate command. */
export function planOrderStep(game: Game, ship: Ship, order: PendingOrder): OrderStep {
  const finalStep = findFinalStep(game, ship, order);
  if (finalStep) return finalStep;
  const planned = planImmediateCommand(game, ship.id, order);
  if (!planned.ok) {
    const { refusal } = planned;
    const cause = LAPSE_CAUSES[refusal.code];
    if (cause) return { status: 'lapsed', cause };
    const fundsRefusal =
      refusal.code === 'credits' ? checkOrderFunds(game, ship, order, refusal.price) : undefined;
    return { status: 'waiting', refusal: fundsRefusal ?? refusal };
  }
  const { price } = planned.quote;
  const refusal = checkOrderFunds(game, ship, order, price);
  if (refusal) return { status: 'waiting', refusal };
  return {
    status: 'ready',
    price,
    apply: () => {
      planned.apply();
      if (order.kind !== 'refit' || getPaidLevel(ship, order.part) >= order.level)
        removeShipOrder(ship, order);
    },
  };
}

function applyStep(game: Game, ship: Ship, order: ShipOrder, step: OrderStep): void {
  if (step.status === 'ready') return step.apply();
  removeShipOrder(ship, order);
  if (step.status !== 'lapsed') return;
  const { id: shipId, name } = ship;
  appendLogbookEntry(game, { kind: 'lapse', credits: 0, shipId, name, order, cause: step.cause });
}

/** A lower bound that avoids planning a replacement after every arrival while credits are short. */
function isUnaffordable({ rules, state }: Game, ship: Ship, order: PendingOrder): boolean {
  if (order.kind !== 'replace') return false;
  return (rules.models.get(order.modelId)?.price ?? 0) > state.credits + ship.invested;
}

/** Applies the first step that any queue allows. Returns the ids of the pilots that it affects. */
function runNextStep(game: Game): (number | null)[] | undefined {
  for (const ship of game.state.ships) {
    for (const order of ship.queuedOrders) {
      if (order.kind === 'hold-in-port') continue;
      const mustWait =
        ship.trip !== null || ship.shop !== null || isUnaffordable(game, ship, order);
      const step = mustWait ? findFinalStep(game, ship, order) : planOrderStep(game, ship, order);
      if (!step || step.status === 'waiting') continue;
      const pilotIds = [ship.pilotId, order.kind === 'crew' ? order.pilotId : null];
      applyStep(game, ship, order, step);
      return pilotIds;
    }
  }
  return undefined;
}

/**
 * Executes or removes every queued order that need not wait, in order of ship id. Returns the
 * affected pilots, or undefined if no queue changed.
 */
export function runShipOrders(game: Game): Pilot[] | undefined {
  let pilots: Pilot[] | undefined;
  for (let pilotIds = runNextStep(game); pilotIds; pilotIds = runNextStep(game))
    pilots = [...(pilots ?? []), ...pilotIds.flatMap((id) => findPilot(game, id) ?? [])];
  if (!pilots) return undefined;
  topUpBoards(game);
  for (const pilot of pilots) schedulePilotDecision(game, pilot);
  return pilots;
}

/** True if `ship` has an order that `runShipOrders` would remove wherever she is. */
export function hasInvalidOrder(game: Game, ship: Ship): boolean {
  return ship.queuedOrders.some((order) => findFinalStep(game, ship, order));
}

/**
 * Schedules `runShipOrders` after a player's command, which may have unblocked or invalidated an
 * order. It is a separate event so that a command never spends more than its quote.
 */
export function scheduleShipOrders(game: Game): void {
  const { state } = game;
  const isDue = state.ships.some(
    (ship) => hasPendingOrders(ship) && (!checkShipIdle(ship) || hasInvalidOrder(game, ship)),
  );
  if (isDue) state.shipOrdersDueMs ??= state.nowMs + SECOND_MS;
}
