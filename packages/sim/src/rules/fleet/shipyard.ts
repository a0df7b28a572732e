import type { ShipModel } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import { findLoanedShip } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Refusal } from '../../model/refusal.ts';
import { canLand, getShipSpec, getStockFitting } from '../../model/ship-spec.ts';
import type { Ship } from '../../model/state.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { applyPercentChange } from '../../utilities/units.ts';
import { checkHq } from '../company/hqs.ts';
import { checkShipIdle } from './availability.ts';
import { canReach, canReachSoon } from './reach.ts';

export function createShip({ state }: Game, modelId: string, name: string, portId: string): Ship {
  const ship: Ship = {
    id: state.nextShipId++,
    name,
    modelId,
    loaned: false,
    portId,
    pilotId: null,
    fuelUnits: 0,
    fuelCost: 0,
    refuelPolicy: { kind: 'manual' },
    invested: 0,
    refits: getStockFitting(modelId).refits,
    shop: null,
    trip: null,
    queuedOrders: [],
  };
  state.ships.push(ship);
  return ship;
}

/**
 * The list price, compounded by `priceGrowthPct` for each ship of the model in the fleet. The
 * tutorial's model costs `firstShipPrice` while the company owns no ship.
 */
export function getShipPrice(game: Game, model: ShipModel): number {
  const { modelId, firstShipPrice } = game.rules.tuning.tutorial;
  if (model.id === modelId && findLoanedShip(game)) return firstShipPrice;
  let { price } = model;
  for (const ship of game.state.ships) {
    if (ship.modelId === model.id)
      price = Math.round(applyPercentChange(price, model.priceGrowthPct));
  }
  return price;
}

/** True if the model can land at `portId` and leave it. Ignores the model's `requires`. */
export function isSoldAt(game: Game, modelId: string, portId: string): boolean {
  const { rules } = game;
  const spec = getShipSpec(rules, getStockFitting(modelId));
  const { ports } = rules.content;
  return (
    canLand(spec, assertDefined(rules.ports.get(portId), 'portId', portId)) &&
    // A port in range now saves the search of the other ports' futures.
    (ports.some((to) => canReach(game, spec, portId, to, game.state.nowMs)) ||
      ports.some((to) => canReachSoon(game, spec, portId, to)))
  );
}

/** Refits and sales need an owned, idle ship at an HQ. */
export function checkShipyardAccess(game: Game, ship: Ship): Refusal | undefined {
  return ship.loaned ? { code: 'loaner' } : (checkShipIdle(ship) ?? checkHq(game, ship.portId));
}

export function getResaleValue(rules: Rules, ship: Ship): number {
  return Math.floor((ship.invested * rules.tuning.company.resalePct) / 100);
}
