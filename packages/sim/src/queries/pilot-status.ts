import { findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Pilot, Ship, Trip } from '../model/state.ts';
import { getSleepAtMs } from '../rules/company/fleet-sleep.ts';
import { isHq } from '../rules/company/hqs.ts';
import { findBlockingOrder } from '../model/ship-orders.ts';

export type PilotStatus =
  | { kind: 'flying'; ship: Ship; trip: Trip }
  | { kind: 'resting'; untilMs: number }
  | { kind: 'shop'; ship: Ship; untilMs: number }
  /** Kept in port by a hold order, or by a crew order until the other pilot lands. */
  | { kind: 'held' | 'crew-swap'; ship: Ship }
  /** No ship. */
  | { kind: 'ashore' }
  /** Manual, and ready for the player's word. */
  | { kind: 'idle'; ship: Ship }
  /** Independent: looking for a job, at a port with no board, or stopped by fleet sleep. */
  | { kind: 'waiting' | 'no-board' | 'asleep'; ship: Ship };

export function getPilotStatus(game: Game, pilot: Pilot): PilotStatus {
  const ship = findShip(game, pilot.shipId);
  if (ship?.trip) return { kind: 'flying', ship, trip: ship.trip };
  if (pilot.restUntilMs !== null) return { kind: 'resting', untilMs: pilot.restUntilMs };
  if (!ship) return { kind: 'ashore' };
  if (ship.shop) return { kind: 'shop', ship, untilMs: ship.shop.untilMs };
  const blockingOrder = findBlockingOrder(game.state, ship);
  if (blockingOrder) return { kind: blockingOrder.kind === 'crew' ? 'crew-swap' : 'held', ship };
  if (pilot.mode === 'manual') return { kind: 'idle', ship };
  if (game.state.nowMs >= getSleepAtMs(game)) return { kind: 'asleep', ship };
  return { kind: isHq(game, ship.portId) ? 'waiting' : 'no-board', ship };
}
