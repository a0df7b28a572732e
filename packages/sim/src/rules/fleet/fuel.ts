import { getPortTerms, incrementCounter } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getShipSpec } from '../../model/ship-spec.ts';
import type { Ship } from '../../model/state.ts';
import type { Actor } from '../../model/transaction.ts';
import { addToLoan, appendLogbookEntry } from '../logbook/entries.ts';

/** Rounds up, so that splitting a purchase is never cheaper. */
export function getPriceAtCents(units: number, cents: number): number {
  return Math.ceil((units * cents) / 100);
}

export function getFuelPrice(game: Game, portId: string, units: number): number {
  return getPriceAtCents(units, getPortTerms(game, portId).fuelCents);
}

export function getEmergencyPrice(game: Game, pumpPrice: number): number {
  return Math.ceil(pumpPrice * game.rules.tuning.fuel.emergencyPriceFactor);
}

/** Independent pilots leave the spending floor untouched. */
export function getSpendableCredits({ state }: Game, actor: Actor): number {
  return actor === 'player' ? state.credits : Math.max(0, state.credits - state.spendingFloor);
}

export function getTankRoom(game: Game, ship: Ship): number {
  return Math.max(0, getShipSpec(game.rules, ship).tank - ship.fuelUnits);
}

/** The most units that fit in the tank and that `actor` can afford. */
export function getFillUnits(game: Game, ship: Ship, actor: Actor = 'player'): number {
  const affordable = Math.floor(
    (getSpendableCredits(game, actor) * 100) / getPortTerms(game, ship.portId).fuelCents,
  );
  return Math.min(getTankRoom(game, ship), affordable);
}

/** The cost of `units` of the fuel aboard, at the tank's average price. */
export function getTankCost(ship: Ship, units: number): number {
  return units === 0 ? 0 : Math.round((ship.fuelCost * units) / ship.fuelUnits);
}

/** Takes fuel from the tank and returns what it had cost. */
export function consumeFuel(ship: Ship, units: number): number {
  const cost = getTankCost(ship, units);
  ship.fuelUnits -= units;
  ship.fuelCost -= cost;
  return cost;
}

export function buyFuel(
  game: Game,
  ship: Ship,
  units: number,
  source: 'pump' | 'emergency' = 'pump',
): void {
  const { id: shipId, pilotId, portId } = ship;
  let price = getFuelPrice(game, portId, units);
  if (source === 'emergency') {
    price = getEmergencyPrice(game, price);
    addToLoan(game, price);
  }
  ship.fuelUnits += units;
  ship.fuelCost += price;
  appendLogbookEntry(game, {
    kind: 'fuel',
    credits: -price,
    pilotId,
    shipId,
    portId,
    units,
    source,
  });
}

export function refuelByPolicy(game: Game, ship: Ship, actor: Actor): void {
  const policy = ship.refuelPolicy;
  if (policy.kind === 'manual') return;
  if (policy.kind === 'cheap' && getPortTerms(game, ship.portId).fuelCents > policy.maxCents)
    return;
  const units = getFillUnits(game, ship, actor);
  if (units === 0) return;
  buyFuel(game, ship, units);
  incrementCounter(game, 'fuelPurchases');
}
