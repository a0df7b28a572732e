import type { CharterOffer, Game } from '@deadhead/sim';
import { isHop, isPortOpen, listHqs } from '@deadhead/sim/queries';

/** The ports of a closed loop, in order. */
export type Route = string[];

/** Bounds the search: a loop with more long legs that have no charter gains less than a shorter one. */
const MAX_BOARD_LEGS = 1;

export function getLegKey(fromId: string, toId: string): string {
  return `${fromId}>${toId}`;
}

export function listOpenHqIds(game: Game): string[] {
  return listHqs(game)
    .filter((hq) => isPortOpen(game, hq, game.state.nowMs))
    .map(({ id }) => id);
}

export function listRouteLegs(route: Route): [fromId: string, toId: string][] {
  return route.map((fromId, index) => [fromId, route[(index + 1) % route.length] ?? fromId]);
}

export function listLegKeys(route: Route): string[] {
  return listRouteLegs(route).map((leg) => getLegKey(...leg));
}

/** Every loop of at most `maxStops` different HQs that carries one of `charters`, in one rotation each. */
export function listRoutes(
  game: Game,
  charters: readonly CharterOffer[],
  maxStops: number,
): Route[] {
  const { rules, state } = game;
  const charterKeys = new Set(charters.map((each) => getLegKey(each.originId, each.destinationId)));
  const portIds = listOpenHqIds(game);
  const routes: Route[] = [];
  const hasCharter = (fromId: string, toId: string): boolean =>
    charterKeys.has(getLegKey(fromId, toId));
  const countBoardLegs = (fromId: string, toId: string): number =>
    Number(
      !hasCharter(fromId, toId) &&
        !isHop(rules, rules.sky.getDistanceKm(fromId, toId, state.nowMs)),
    );

  function extendRoute(route: Route, firstId: string, lastId: string, boardLegCount: number): void {
    if (boardLegCount > MAX_BOARD_LEGS) return;
    if (
      route.length > 1 &&
      boardLegCount + countBoardLegs(lastId, firstId) <= MAX_BOARD_LEGS &&
      listRouteLegs(route).some((leg) => hasCharter(...leg))
    )
      routes.push(route);
    if (route.length === maxStops) return;
    for (const toId of portIds.slice(portIds.indexOf(firstId) + 1)) {
      if (!route.includes(toId))
        extendRoute([...route, toId], firstId, toId, boardLegCount + countBoardLegs(lastId, toId));
    }
  }

  for (const portId of portIds) extendRoute([portId], portId, portId, 0);
  return routes;
}
