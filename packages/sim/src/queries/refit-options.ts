import type { Refit, RefitPartId } from '@deadhead/content';
import type { Route } from '../model/approaches.ts';
import type { ShipSpec } from '../model/content-index.ts';
import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { canLand, getShipSpec, getTripMs } from '../model/ship-spec.ts';
import type { Entry, Ship } from '../model/state.ts';
import { listUnlockedPorts } from '../rules/company/access.ts';
import { getMaxJobMassT } from '../rules/contracts/tariff.ts';
import { canEverReach, canReach } from '../rules/fleet/reach.ts';
import { quoteRefit } from '../rules/fleet/shop.ts';
import type { RefitQuote } from '../rules/fleet/shop.ts';

/**
 * What a refit will not do for this ship, although the part is known for it.
 * - `combined-only`: no single job outweighs the hold, so only combined loads gain.
 * - `no-gain`: the same, with an Independent pilot, who does not combine loads.
 * - `no-route`: the extra range adds no route. The tanks' speed still counts.
 */
export type RefitLimit = 'combined-only' | 'no-gain' | 'no-route';

export interface RefitOption {
  part: Refit;
  /** Undefined at the top level. */
  quote: RefitQuote | undefined;
  limit: RefitLimit | undefined;
}

/** The order of display, and of preference for `findSuggestedRefit`. */
const PART_ORDER: readonly RefitPartId[] = ['hold', 'engines', 'tanks', 'hull'];

/** The shortest distance of each route from the ship's port that `spec` can fly at some time. */
function listRouteDistancesKm(game: Game, ship: Ship, spec: ShipSpec): number[] {
  const { rules } = game;
  return rules.content.ports
    .filter((to) => canEverReach(game, spec, ship.portId, to))
    .map(({ id }) => rules.sky.getClosestKm(ship.portId, id));
}

/** True if a route between two ports is at some time beyond `spec` and within `after`. */
function doesRangeAddRoute(game: Game, spec: ShipSpec, after: ShipSpec): boolean {
  const { rules } = game;
  const ports = listUnlockedPorts(game).filter((port) => canLand(spec, port));
  return ports.some((from) =>
    ports.some(
      (to) =>
        canEverReach(game, after, from.id, to) &&
        rules.sky.getFarthestKm(from.id, to.id) > spec.rangeKm,
    ),
  );
}

function findRefitLimit(
  game: Game,
  ship: Ship,
  partId: RefitPartId,
  after: ShipSpec,
): RefitLimit | undefined {
  const spec = getShipSpec(game.rules, ship);
  if (partId === 'tanks') return doesRangeAddRoute(game, spec, after) ? undefined : 'no-route';
  const pilot = findPilot(game, ship.pilotId);
  // A pilot on a line fills any hold with charter cargo and combined jobs.
  if (partId !== 'hold' || pilot?.line) return undefined;
  const hasHeavierJobs = listRouteDistancesKm(game, ship, spec).some(
    (km) => getMaxJobMassT(game.rules, km, spec.model) > spec.holdT,
  );
  if (hasHeavierJobs) return undefined;
  return pilot?.mode === 'independent' ? 'no-gain' : 'combined-only';
}

export function listRefitOptions(game: Game, ship: Ship): RefitOption[] {
  return PART_ORDER.flatMap((partId) => {
    const part = game.rules.content.refits.find(({ id }) => id === partId);
    if (!part) return [];
    const quote = quoteRefit(game, ship, partId);
    return { part, quote, limit: quote && findRefitLimit(game, ship, partId, quote.after) };
  });
}

/** The option to preselect: one with no limit if possible, affordable if possible, and never one with no gain. */
export function findSuggestedRefit(game: Game, ship: Ship): RefitOption | undefined {
  const getPenalty = ({ quote, limit }: RefitOption): number =>
    Number(!!limit) + 2 * Number((quote?.price ?? 0) > game.state.credits);
  return listRefitOptions(game, ship)
    .filter(({ quote, limit }) => quote && limit !== 'no-gain')
    .sort((a, b) => getPenalty(a) - getPenalty(b))[0];
}

/** The route that `ship` flew most in `entries`; otherwise its current trip's, or the shortest in range. */
export function findUsualRoute(
  game: Game,
  ship: Ship,
  entries: readonly Entry[],
): Route | undefined {
  const { rules, state } = game;
  const counts = new Map<string, Route & { count: number }>();
  for (const entry of entries) {
    if (entry.kind !== 'delivery' || entry.shipId !== ship.id) continue;
    const key = [entry.fromId, entry.toId].sort().join();
    const { fromId, toId, count } = counts.get(key) ?? { ...entry, count: 0 };
    counts.set(key, { fromId, toId, count: count + 1 });
  }
  const [usual] = [...counts.values()].sort((a, b) => b.count - a.count);
  if (usual) return { fromId: usual.fromId, toId: usual.toId };

  const fromId = ship.portId;
  const getDistanceKm = (toId: string): number =>
    rules.sky.getDistanceKm(fromId, toId, state.nowMs);
  const [nearest] = rules.content.ports
    .filter((port) => canReach(game, getShipSpec(rules, ship), fromId, port, state.nowMs))
    .sort((a, b) => getDistanceKm(a.id) - getDistanceKm(b.id));
  const toId = ship.trip?.toId ?? nearest?.id;
  return toId === undefined ? undefined : { fromId, toId };
}

/** The duration of `route` for `spec`, leaving now. */
export function getRouteTripMs(
  { rules, state }: Game,
  spec: ShipSpec,
  { fromId, toId }: Route,
): number {
  return getTripMs(rules, spec, rules.sky.getDistanceKm(fromId, toId, state.nowMs));
}
