import type { Shortage } from '@deadhead/content';
import type { Route } from '../model/approaches.ts';
import type { Game } from '../model/game.ts';
import type { Charter, CharterOffer, ShippingLine } from '../model/state.ts';
import { listLegCharters, listLineLegs } from '../rules/lines/legs.ts';
import type { LineStop } from '../rules/lines/legs.ts';

export interface NetworkLeg extends Route {
  line: ShippingLine;
  hasCharter: boolean;
}

/** One direction between two ports, in the editor. */
export interface CargoRoute extends Route {
  charters: Charter[];
  offers: CharterOffer[];
  /** True if it is a leg of the line being edited. */
  isDrawn: boolean;
}

export interface ShortageMarker {
  shortage: Shortage;
  opensMs: number;
  /** One of its open offers, or else one of its held charters. */
  charterId: number;
}

export function getLineColor({ rules }: Game, { colorId }: { colorId: string }): string {
  const { colors } = rules.tuning.lines;
  return (colors.find(({ id }) => id === colorId) ?? colors[0])?.color ?? 'currentColor';
}

export function listNetworkLegs(game: Game): NetworkLeg[] {
  return game.state.lines.flatMap((line) =>
    listLineLegs(line.stops).map(({ fromId, toId }) => ({
      line,
      fromId,
      toId,
      hasCharter: listLegCharters(game, { fromId, toId }).length > 0,
    })),
  );
}

/** Every direction that has a held charter, an open offer or a leg of `stops`. */
export function listCargoRoutes({ state }: Game, stops: readonly LineStop[]): CargoRoute[] {
  const routes = new Map<string, CargoRoute>();
  function getRoute(fromId: string, toId: string): CargoRoute {
    const key = `${fromId}>${toId}`;
    const route = routes.get(key) ?? { fromId, toId, charters: [], offers: [], isDrawn: false };
    routes.set(key, route);
    return route;
  }
  for (const offer of state.charterOffers)
    getRoute(offer.originId, offer.destinationId).offers.push(offer);
  for (const charter of state.charters)
    getRoute(charter.originId, charter.destinationId).charters.push(charter);
  for (const { fromId, toId } of listLineLegs(stops))
    if (fromId !== toId) getRoute(fromId, toId).isDrawn = true;
  return [...routes.values()];
}

/** The shortages that still have an offer or a held charter, at most one for each port. */
export function listShortageMarkers({ rules, state }: Game): ShortageMarker[] {
  const byPort = new Map<string, ShortageMarker>();
  for (const { id, shortageId, opensMs } of [...state.charterOffers, ...state.charters]) {
    const shortage = rules.content.shortages.find((each) => each.id === shortageId);
    if (shortage && !byPort.has(shortage.portId))
      byPort.set(shortage.portId, { shortage, opensMs, charterId: id });
  }
  return [...byPort.values()];
}
