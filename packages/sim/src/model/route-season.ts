import type { Route } from './approaches.ts';
import type { Rules } from './content-index.ts';

/** An interval in which both ends of a route are in season. */
export interface RouteSeason {
  opensMs: number;
  closesMs: number;
}

/** Bounds the search for two seasonal ports that are seldom open together. */
const MAX_SKIPPED_SEASONS = 8;

/**
 * The route's season at `atMs`, or its next; undefined if there is none. A route with no seasonal
 * port has one from `-Infinity` to `Infinity`.
 */
export function findRouteSeason(
  { sky }: Rules,
  { fromId, toId }: Route,
  atMs: number,
): RouteSeason | undefined {
  for (let skipped = 0; skipped <= MAX_SKIPPED_SEASONS && Number.isFinite(atMs); skipped++) {
    const from = sky.getSeason(fromId, atMs);
    const to = sky.getSeason(toId, atMs);
    if (from.isOpen && to.isOpen)
      return {
        opensMs: Math.max(from.fromMs, to.fromMs),
        closesMs: Math.min(from.untilMs, to.untilMs),
      };
    atMs = (from.isOpen ? to : from).untilMs;
  }
  return undefined;
}

/** When the season of the route that is open at `atMs` ends; `atMs` if it is closed. */
export function getRouteCloseMs(rules: Rules, route: Route, atMs: number): number {
  const season = findRouteSeason(rules, route, atMs);
  return season && season.opensMs <= atMs ? season.closesMs : atMs;
}

/** The end of the window horizon, or of the route's next season if that is later. */
export function getRouteHorizonMs(rules: Rules, route: Route, atMs: number): number {
  const closesMs = findRouteSeason(rules, route, atMs)?.closesMs ?? Infinity;
  return Math.max(atMs + rules.windowHorizonMs, Number.isFinite(closesMs) ? closesMs : atMs);
}
