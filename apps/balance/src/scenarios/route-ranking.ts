import { HOUR_MS } from '@deadhead/sim';
import type { CharterOffer } from '@deadhead/sim';
import type { ScenarioSetup } from '@deadhead/sim/scenarios';
import { listRouteLegs, listRoutes } from '../bots/network/routes.ts';
import type { Route } from '../bots/network/routes.ts';
import { sum } from '../sum.ts';
import { getTonneValue } from './play.ts';

/** Lists the loops that carry an offer, by their cargo's value per kilometre from `atHour`, best first. */
export type RouteRanker = (atHour: number) => Route[];

/** Routes are compared at this time after a phase starts. */
const LOOKAHEAD_HOURS = 10;
/** The cost of a stop, as a distance. */
const STOP_KM = 15e6;

function listLegOffers({ game }: ScenarioSetup, [fromId, toId]: [string, string]): CharterOffer[] {
  return game.state.charterOffers.filter(
    ({ originId, destinationId }) => originId === fromId && destinationId === toId,
  );
}

/** True if `route` has three or more stops, and an offer on every leg. */
export function isClosedLoop(setup: ScenarioSetup, route: Route): boolean {
  return (
    route.length > 2 && listRouteLegs(route).every((leg) => listLegOffers(setup, leg).length > 0)
  );
}

export function createRouteRanker(setup: ScenarioSetup): RouteRanker {
  const { game, startMs, scenario } = setup;
  const { rules, state } = game;
  const offers = state.charterOffers;
  // `listRoutes` omits a port that is out of season, so it is given the time of the last opening.
  const nowMs = Math.max(startMs, ...offers.map(({ opensMs }) => opensMs));
  const { maxStops } = rules.tuning.lines;
  const routes = listRoutes({ ...game, state: { ...state, nowMs } }, offers, maxStops);
  const routesByHour = new Map<number, Route[]>();

  function getLegValue(leg: [string, string]): number {
    return Math.max(0, ...listLegOffers(setup, leg).map((offer) => getTonneValue(setup, offer)));
  }

  function rankRoutes(atHour: number): Route[] {
    const atMs = startMs + (atHour + LOOKAHEAD_HOURS) * HOUR_MS;
    return routes
      .map((route) => {
        const legs = listRouteLegs(route);
        const values = legs.map(getLegValue).sort((a, b) => b - a);
        const lapKm = sum(legs.map((leg) => STOP_KM + rules.sky.getDistanceKm(...leg, atMs)));
        return { route, value: sum(values.slice(0, scenario.company.charterSlots)) / lapKm };
      })
      .sort((a, b) => b.value - a.value)
      .map(({ route }) => route);
  }

  return (atHour) => routesByHour.getOrInsertComputed(atHour, rankRoutes);
}
