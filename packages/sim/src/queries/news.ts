import { findPilot, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { getSleepAtMs } from '../rules/company/fleet-sleep.ts';
import { listOpenCalls } from '../rules/trips/calls.ts';
import type { OpenCall } from '../rules/trips/calls.ts';
import { getSleepPhase } from './sleep-phase.ts';

export type News =
  | { kind: 'landed' | 'refitted'; ship: Ship }
  | ({ kind: 'calling' } & OpenCall)
  | { kind: 'rested'; pilot: Pilot }
  | { kind: 'sleepy'; atMs: number };

/** The changes between two snapshots that produce a notification. */
export function listNewsBetween(before: Game, after: Game): News[] {
  const news: News[] = [];
  for (const ship of after.state.ships) {
    const { trip, shop } = findShip(before, ship.id) ?? ship;
    if (trip && !trip.independent && trip.id !== ship.trip?.id) news.push({ kind: 'landed', ship });
    if (shop && !ship.shop) news.push({ kind: 'refitted', ship });
  }
  const knownTripIds = new Set(listOpenCalls(before).map(({ trip }) => trip.id));
  for (const open of listOpenCalls(after)) {
    if (!open.trip.independent && !knownTripIds.has(open.trip.id))
      news.push({ kind: 'calling', ...open });
  }
  for (const pilot of after.state.pilots) {
    const wasResting = (findPilot(before, pilot.id) ?? pilot).restUntilMs !== null;
    if (wasResting && pilot.restUntilMs === null && pilot.mode === 'manual') {
      news.push({ kind: 'rested', pilot });
    }
  }
  if (getSleepPhase(after) === 'near' && getSleepPhase(before) !== 'near') {
    news.push({ kind: 'sleepy', atMs: getSleepAtMs(after) });
  }
  return news;
}
