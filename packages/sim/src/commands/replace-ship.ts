import { findLine, findPilot, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Refusal } from '../model/refusal.ts';
import { getShipSpec, getStockFitting } from '../model/ship-spec.ts';
import type { Ship } from '../model/state.ts';
import type { Priced } from '../model/transaction.ts';
import { findNearestWorkableHq } from '../rules/fleet/reach.ts';
import { checkShipyardAccess, getResaleValue, getShipPrice } from '../rules/fleet/shipyard.ts';
import { assertDefined } from '../utilities/assert.ts';
import { checkLineShip } from './lines.ts';
import { acceptIfAffordable, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';
import { addShip, planBuyShip, removeShip } from './shipyard.ts';

/** Checks the conditions of a replacement that do not depend on the port of delivery. */
export function checkReplacementModel(
  game: Game,
  ship: Ship,
  modelId: string,
): Refusal | undefined {
  if (!game.rules.models.has(modelId)) return { code: 'unknown', id: modelId };
  if (modelId === ship.modelId) return { code: 'same-model', shipId: ship.id, modelId };
  const line = findLine(game, findPilot(game, ship.pilotId)?.line?.lineId);
  return line && checkLineShip(game, { ...ship, ...getStockFitting(modelId) }, line.stops)
    ? { code: 'replacement-line', modelId, lineName: line.name }
    : undefined;
}

/** Checks that the shipyard at `portId` would sell `modelId` into the bay of `ship`, at any price. */
export function checkDelivery(
  game: Game,
  ship: Ship,
  modelId: string,
  portId: string,
): Refusal | undefined {
  const ships = game.state.ships.filter(({ id }) => id !== ship.id);
  const afterSale = { ...game, state: { ...game.state, ships, credits: Infinity } };
  const purchase = planBuyShip(afterSale, { portId, modelId });
  return purchase.ok ? undefined : purchase.refusal;
}

/**
 * Sells `shipId` and buys `modelId` in her place. The new ship takes over the pilot, the refuel
 * policy and any queued crew change or hold. `price` is net of the sale.
 */
export function planReplaceShip(
  game: Game,
  { shipId, modelId }: { shipId: number; modelId: string },
): CommandPlan<Priced> {
  const { rules, state } = game;
  const ship = findShip(game, shipId);
  if (!ship) return rejectUnknownId(shipId);
  const { portId } = ship;
  const refusal =
    checkShipyardAccess(game, ship) ??
    checkReplacementModel(game, ship, modelId) ??
    checkDelivery(game, ship, modelId, portId);
  if (refusal) return rejectCommand(refusal);
  const spec = getShipSpec(rules, getStockFitting(modelId));
  const port = assertDefined(rules.ports.get(portId), 'portId', portId);
  if (!findNearestWorkableHq(game, spec, portId, [port]))
    return rejectCommand({ code: 'replacement-stranded', modelId, portId });

  const price = getShipPrice(game, spec.model) - getResaleValue(rules, ship);
  return acceptIfAffordable(state.credits, { price }, () => {
    const pilot = findPilot(game, ship.pilotId);
    removeShip(game, ship);
    const replacement = addShip(game, spec.model, portId, pilot ?? null);
    replacement.refuelPolicy = ship.refuelPolicy;
    replacement.queuedOrders = ship.queuedOrders.filter(
      ({ kind }) => kind === 'crew' || kind === 'hold-in-port',
    );
  });
}
