import { findShip } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Refusal } from '../../model/refusal.ts';
import type { Pilot, Ship } from '../../model/state.ts';

export function checkShipIdle({ id: shipId, trip, shop }: Ship): Refusal | undefined {
  if (trip) return { code: 'ship-flying', shipId, untilMs: trip.arrivalMs };
  return shop ? { code: 'ship-in-shop', shipId, untilMs: shop.untilMs } : undefined;
}

export function checkPilotIdle(
  game: Game,
  { id: pilotId, shipId, restUntilMs }: Pilot,
): Refusal | undefined {
  const trip = findShip(game, shipId)?.trip;
  if (trip) return { code: 'pilot-flying', pilotId, untilMs: trip.arrivalMs };
  return restUntilMs === null
    ? undefined
    : { code: 'pilot-resting', pilotId, untilMs: restUntilMs };
}

export function checkCrew(game: Game, ship: Ship, pilot: Pilot): Refusal | undefined {
  const isCrew = ship.pilotId === pilot.id;
  return (
    checkPilotIdle(game, pilot) ??
    (isCrew ? undefined : { code: 'not-crew', shipId: ship.id, pilotId: pilot.id })
  );
}
