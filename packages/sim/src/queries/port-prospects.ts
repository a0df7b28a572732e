import type { CargoClass, Port, ShipModel } from '@deadhead/content';
import { plan } from '../commands/execute.ts';
import type { ShipSpec } from '../model/content-index.ts';
import { getPortState, getPortTerms } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { findRouteSeason } from '../model/route-season.ts';
import type { RouteSeason } from '../model/route-season.ts';
import { canCarry, canLand, getShipSpec, getStockFitting } from '../model/ship-spec.ts';
import { listUnlockedModels, listUnlockedPorts } from '../rules/company/access.ts';
import { getBayPrice, getMaxBays } from '../rules/company/hqs.ts';
import { isClassAccepted, getRequiredLongHaul } from '../rules/contracts/lanes.ts';
import { canReachSoon, canReach } from '../rules/fleet/reach.ts';

export function listDiscoveredPorts(game: Game): Port[] {
  return game.rules.content.ports.filter(({ id }) => getPortState(game, id).discovered);
}

/** Whether a ship can fly a route today, only in a coming window or season, or not at all. */
export function getReach(
  game: Game,
  spec: ShipSpec,
  fromId: string,
  to: Port,
): 'today' | 'window' | 'never' {
  if (canReach(game, spec, fromId, to, game.state.nowMs)) return 'today';
  return canReachSoon(game, spec, fromId, to) ? 'window' : 'never';
}

/** What it takes to carry a mass from one port to another today: the cheapest model, and a skill rank. */
export function getRouteRequirements(
  game: Game,
  fromId: string,
  to: Port,
  massT = 0,
  classId?: string,
): { model: ShipModel | undefined; longHaul: number } {
  const { rules, state } = game;
  return {
    model: listUnlockedModels(game)
      .sort((a, b) => a.price - b.price)
      .find(({ id }) => {
        const spec = getShipSpec(rules, getStockFitting(id));
        return (
          spec.holdT >= massT &&
          (classId === undefined ? !spec.model.classIds : canCarry(spec, classId)) &&
          canLand(spec, getPortTerms(game, fromId).port) &&
          canReach(game, spec, fromId, to, state.nowMs)
        );
      }),
    longHaul: getRequiredLongHaul(game, to, rules.sky.getDistanceKm(fromId, to.id, state.nowMs)),
  };
}

/** Where the next bay costs least; nowhere once every known port is full. */
export function findCheapestBayPort(game: Game): Port | undefined {
  return listDiscoveredPorts(game)
    .filter((port) => getPortState(game, port.id).bays < getMaxBays(game.rules, port))
    .sort((a, b) => getBayPrice(game, a) - getBayPrice(game, b))[0];
}

/** The other ports whose boards can post a class of cargo. */
export function listSuppliers(game: Game, portId: string, classId: string): Port[] {
  return listUnlockedPorts(game).filter(
    ({ id }) =>
      id !== portId &&
      getPortTerms(game, id).exports.some((each) => each.cargoClass.id === classId),
  );
}

/** True if the port is discovered, or a ship is flying there. */
export function isPortReached(game: Game, portId: string): boolean {
  return (
    getPortState(game, portId).discovered ||
    game.state.ships.some(({ trip }) => trip?.toId === portId)
  );
}

/** The cargo classes that can be delivered to `port`: its demands, and those that need no skill. */
export function listAcceptedClasses({ rules }: Game, port: Port): CargoClass[] {
  return rules.content.classes.filter((cargoClass) => isClassAccepted(port, cargoClass));
}

/** True if a bay can be leased at `portId` now, or could be with more credits. */
export function isBayAvailable(game: Game, portId: string): boolean {
  const result = plan(game, { type: 'leaseBay', portId });
  return result.ok || result.refusal.code === 'credits';
}

/** The port's present or next season; undefined if it is always open, or never. */
export function findPortSeason({ rules, state }: Game, { id }: Port): RouteSeason | undefined {
  const season = findRouteSeason(rules, { fromId: id, toId: id }, state.nowMs);
  return season && Number.isFinite(season.closesMs) ? season : undefined;
}
