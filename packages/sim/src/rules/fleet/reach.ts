import type { Port } from '@deadhead/content';
import type { ShipSpec } from '../../model/content-index.ts';
import { getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getRouteHorizonMs } from '../../model/route-season.ts';
import { canLand } from '../../model/ship-spec.ts';
import { isPortLocked, isPortOpen } from '../company/access.ts';
import { isHq, listHqs } from '../company/hqs.ts';

/** Steps are on a fixed grid, so that the sky's cached positions serve every call. */
const OUTLOOK_STEP_PERIODS = 3;

export function canReach(
  game: Game,
  spec: ShipSpec,
  fromId: string,
  to: Port,
  atMs: number,
): boolean {
  return (
    to.id !== fromId &&
    canLand(spec, to) &&
    isPortOpen(game, to, atMs) &&
    game.rules.sky.getDistanceKm(fromId, to.id, atMs) <= spec.rangeKm
  );
}

/** True if the route is in range at its closest. A locked port is excluded; a closed one is not. */
export function canEverReach(game: Game, spec: ShipSpec, fromId: string, to: Port): boolean {
  return (
    to.id !== fromId &&
    canLand(spec, to) &&
    !isPortLocked(game, to) &&
    game.rules.sky.getClosestKm(fromId, to.id) <= spec.rangeKm
  );
}

/**
 * True if the ship can leave for `to` now, or within the window horizon or the port's next season.
 * Orbits that cross pass `canEverReach` for any range, although the bodies seldom meet.
 */
export function canReachSoon(game: Game, spec: ShipSpec, fromId: string, to: Port): boolean {
  const { rules, state } = game;
  if (canReach(game, spec, fromId, to, state.nowMs)) return true;
  if (!canEverReach(game, spec, fromId, to)) return false;
  const untilMs = getRouteHorizonMs(rules, { fromId, toId: to.id }, state.nowMs);
  const stepMs = OUTLOOK_STEP_PERIODS * rules.periodMs;
  for (let atMs = Math.ceil(state.nowMs / stepMs) * stepMs; atMs <= untilMs; atMs += stepMs)
    if (canReach(game, spec, fromId, to, atMs)) return true;
  return false;
}

export function findHqInRange(game: Game, spec: ShipSpec, fromId: string): Port | undefined {
  return listHqs(game).find((hq) => canReach(game, spec, fromId, hq, game.state.nowMs));
}

/** The nearest of some HQs from which this ship can fly to a known port today. */
export function findNearestWorkableHq(
  game: Game,
  spec: ShipSpec,
  fromId: string,
  hqs: readonly Port[],
): Port | undefined {
  const { rules, state } = game;
  const known = rules.content.ports.filter(({ id }) => getPortState(game, id).discovered);
  const getDistanceKm = (hq: Port): number => rules.sky.getDistanceKm(fromId, hq.id, state.nowMs);
  return hqs
    .filter(
      (hq) =>
        canLand(spec, hq) &&
        isPortOpen(game, hq, state.nowMs) &&
        known.some((to) => canReach(game, spec, hq.id, to, state.nowMs)),
    )
    .sort((a, b) => getDistanceKm(a) - getDistanceKm(b))[0];
}

/** Whether some other HQ stays in range of a port for long enough after landing there. */
export function hasWayBack(game: Game, spec: ShipSpec, portId: string, arrivalMs: number): boolean {
  const { rules } = game;
  const untilMs =
    arrivalMs + rules.restMs + rules.tuning.independents.wayBackPeriods * rules.periodMs;
  // Distances change over days, so sampling once per period misses no window.
  const staysInRange = (hq: Port): boolean => {
    for (let atMs = untilMs; atMs > arrivalMs; atMs -= rules.periodMs) {
      if (!canReach(game, spec, portId, hq, atMs)) return false;
    }
    return canReach(game, spec, portId, hq, arrivalMs);
  };
  return rules.content.ports.some((port) => isHq(game, port.id) && staysInRange(port));
}
