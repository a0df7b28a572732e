import type { CargoClass } from '@deadhead/content';
import type { Route } from '../model/approaches.ts';
import type { ShipSpec } from '../model/content-index.ts';
import { getPortTerms } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { canCarry, canLand } from '../model/ship-spec.ts';
import { isPortLocked } from '../rules/company/access.ts';
import { isClassAccepted } from '../rules/contracts/lanes.ts';

/** Why a ship cannot work a route at any distance or time. `portId` is the end at fault. */
export type RouteBlocker =
  { kind: 'locked' | 'cannot-land'; portId: string } | { kind: 'no-cargo' };

/** The first class that `spec` can carry on `route`. A model with no `classIds` uses the plain class. */
export function findRouteClass(game: Game, route: Route, spec: ShipSpec): CargoClass | undefined {
  if (!spec.model.classIds)
    return game.rules.content.classes.find(({ skillId }) => skillId === null);
  const to = getPortTerms(game, route.toId).port;
  return getPortTerms(game, route.fromId).exports.find(
    ({ cargoClass }) => canCarry(spec, cargoClass.id) && isClassAccepted(to, cargoClass),
  )?.cargoClass;
}

export function findRouteBlocker(
  game: Game,
  route: Route,
  spec: ShipSpec,
): RouteBlocker | undefined {
  const ports = [route.toId, route.fromId].map((portId) => getPortTerms(game, portId).port);
  const lockedPort = ports.find((port) => isPortLocked(game, port));
  if (lockedPort) return { kind: 'locked', portId: lockedPort.id };
  const hostilePort = ports.find((port) => !canLand(spec, port));
  if (hostilePort) return { kind: 'cannot-land', portId: hostilePort.id };
  return findRouteClass(game, route, spec) ? undefined : { kind: 'no-cargo' };
}
