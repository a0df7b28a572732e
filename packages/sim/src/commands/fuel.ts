import { findShip, incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import { refuelPolicySchema } from '../model/state-schema.ts';
import type { RefuelPolicy, Ship } from '../model/state.ts';
import type { Priced } from '../model/transaction.ts';
import { buyFuel, getFuelPrice, getTankRoom } from '../rules/fleet/fuel.ts';
import { acceptFree, acceptIfAffordable, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planBuyFuel(
  game: Game,
  { shipId, units }: { shipId: number; units: number },
): CommandPlan<Priced> {
  const ship = findShip(game, shipId);
  if (!ship) return rejectUnknownId(shipId);
  if (ship.loaned) return rejectCommand({ code: 'loaner' });
  if (ship.trip)
    return rejectCommand({ code: 'ship-flying', shipId, untilMs: ship.trip.arrivalMs });
  const roomUnits = getTankRoom(game, ship);
  if (roomUnits === 0) return rejectCommand({ code: 'tank-full', shipId });
  if (!Number.isSafeInteger(units) || units <= 0) return rejectCommand({ code: 'bad-amount' });
  if (units > roomUnits) return rejectCommand({ code: 'tank-room', shipId, roomUnits });
  return acceptIfAffordable(
    game.state.credits,
    { price: getFuelPrice(game, ship.portId, units) },
    () => {
      buyFuel(game, ship, units);
      incrementCounter(game, 'fuelPurchases');
    },
  );
}

export function planSetRefuelPolicy(
  game: Game,
  { shipIds, policy }: { shipIds: readonly number[]; policy: RefuelPolicy },
): CommandPlan<Priced> {
  const ships: Ship[] = [];
  for (const shipId of shipIds) {
    const ship = findShip(game, shipId);
    if (!ship) return rejectUnknownId(shipId);
    if (ship.loaned) return rejectCommand({ code: 'loaner' });
    ships.push(ship);
  }
  const { data } = refuelPolicySchema.safeParse(policy);
  if (!data) return rejectCommand({ code: 'bad-amount' });
  return acceptFree(() => {
    for (const ship of ships) ship.refuelPolicy = { ...data };
    if (data.kind !== 'manual') incrementCounter(game, 'refuelPolicies', ships.length);
  });
}
