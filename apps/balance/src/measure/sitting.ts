import { copyGame, HOUR_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { findShip, findSuggestedLoad, getAvatar, isHq } from '@deadhead/sim/queries';
import { runBotLoop } from '../bots/check-in.ts';
import { launchBestFlight } from '../bots/flights.ts';
import { executeOrThrow } from '../execute-or-throw.ts';
import { createRangeCriterion, evaluateTarget } from './criteria.ts';
import type { TargetResult } from './criteria.ts';

const SITTING_MS = 3 * HOUR_MS;

/**
 * Flies only the avatar's ship for `SITTING_MS`, on a copy of `game`. Returns, for each landing at
 * an HQ, whether the dock offered a profitable load.
 */
export function runSitting(game: Game): boolean[] {
  const copy = copyGame(game);
  const avatar = getAvatar(copy);
  const ship = findShip(copy, avatar.shipId);
  if (!ship) return [];
  const landings: boolean[] = [];
  let wasFlying = ship.trip !== null;
  runBotLoop(copy, copy.state.nowMs + SITTING_MS, () => {
    if (ship.trip || ship.shop) return;
    const load = findSuggestedLoad(copy, ship);
    const contractIds = load && load.profit > 0 ? load.ids : undefined;
    if (wasFlying && isHq(copy, ship.portId)) landings.push(contractIds !== undefined);
    const crew = { shipId: ship.id, pilotId: avatar.id, emergencyFuel: true };
    if (contractIds) executeOrThrow(copy, { type: 'dispatch', ...crew, contractIds });
    else launchBestFlight(copy, ship, avatar, (atMs) => atMs);
    wasFlying = findShip(copy, ship.id)?.trip !== null;
  });
  return landings;
}

export function evaluateSittings(landings: readonly boolean[]): TargetResult {
  return evaluateTarget(
    'owner-job',
    'Own ship’s landings with a job, in 3-hour sittings',
    (100 * landings.filter(Boolean).length) / landings.length,
    createRangeCriterion(95, 100, 'percent', '95% or more'),
  );
}
