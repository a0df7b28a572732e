import { findPilot, getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getPilotStatus } from './pilot-status.ts';
import type { Ship, Trip } from '../model/state.ts';
import { findBlockingOrder } from '../model/ship-orders.ts';
import { findOpenCall } from '../rules/trips/calls.ts';
import { getWaitReason } from './forecast-waits.ts';
import { NEED_KINDS, findShipNeed } from './ship-needs.ts';
import type { ShipNeed } from './ship-needs.ts';
import { findStall } from './stalls.ts';
import type { Stall } from './stalls.ts';

export type ShipStatus =
  | ShipNeed
  | { kind: 'calling' | 'flying'; trip: Trip }
  | { kind: 'shop' | 'resting' | 'first-look'; untilMs: number }
  | ({ kind: 'stalled' } & Stall)
  | { kind: 'held' | 'crew-swap' }
  /** Idle, with an Independent pilot. */
  | { kind: 'asleep' | 'waiting' };

/** The statuses that need a player action, most urgent first. */
const URGENT_KINDS: readonly ShipStatus['kind'][] = ['calling', ...NEED_KINDS, 'stalled', 'asleep'];

/** The end of the first look that blocks the ship's Independent pilot, if one does. */
export function findFirstLookEndMs(game: Game, ship: Ship): number | undefined {
  const pilot = findPilot(game, ship.pilotId);
  if (!pilot || getPilotStatus(game, pilot).kind !== 'waiting') return undefined;
  const ends = getPortState(game, ship.portId)
    .contracts.map(({ postedMs }) => postedMs + game.rules.firstLookMs)
    .filter((endMs) => endMs > game.state.nowMs);
  // `getWaitReason` scans the whole board, so it is evaluated last.
  return ends.length > 0 && getWaitReason(game, pilot, ship) === 'first-look'
    ? Math.min(...ends)
    : undefined;
}

export function getShipStatus(game: Game, ship: Ship): ShipStatus {
  const { trip, shop } = ship;
  if (trip) return { kind: findOpenCall(game, ship) ? 'calling' : 'flying', trip };
  if (shop) return { kind: 'shop', untilMs: shop.untilMs };
  const blockingOrder = findBlockingOrder(game.state, ship);
  if (blockingOrder) return { kind: blockingOrder.kind === 'crew' ? 'crew-swap' : 'held' };
  const need = findShipNeed(game, ship);
  if (need) return need;
  const pilot = findPilot(game, ship.pilotId);
  const crew = pilot && getPilotStatus(game, pilot);
  if (crew?.kind === 'resting') return crew;
  const stall = pilot && findStall(game, pilot);
  if (stall) return { kind: 'stalled', ...stall };
  const untilMs = findFirstLookEndMs(game, ship);
  if (untilMs !== undefined) return { kind: 'first-look', untilMs };
  return { kind: crew?.kind === 'asleep' ? 'asleep' : 'waiting' };
}

/** 0 if the ship needs no player action; higher is more urgent. */
export function getUrgency({ kind }: ShipStatus): number {
  return URGENT_KINDS.includes(kind) ? URGENT_KINDS.length - URGENT_KINDS.indexOf(kind) : 0;
}

function getBusyUntilMs(status: ShipStatus): number {
  if ('trip' in status) return status.trip.arrivalMs;
  return 'untilMs' in status ? status.untilMs : 0;
}

/** Sorts the most urgent first, and then the soonest to be free. */
export function compareByUrgency(a: ShipStatus, b: ShipStatus): number {
  return getUrgency(b) - getUrgency(a) || getBusyUntilMs(a) - getBusyUntilMs(b);
}
