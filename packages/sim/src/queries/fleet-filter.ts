import type { ShipSpec } from '../model/content-index.ts';
import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { getLoadingPortId } from './ready-state.ts';
import { compareByUrgency, getShipStatus, getUrgency } from './ship-status.ts';
import type { ShipStatus } from './ship-status.ts';

export interface FleetItem {
  ship: Ship;
  spec: ShipSpec;
  status: ShipStatus;
}

/** A `lineId`, `'none'` for a pilot with no line, or `'any'`. */
export type LineFilter = number | 'any' | 'none';

const groupPredicates = {
  all: () => true,
  needs: ({ status }) => getUrgency(status) > 0,
  flying: ({ ship }) => ship.trip !== null,
  parked: ({ ship }) => ship.trip === null,
  ordered: ({ ship }) => ship.queuedOrders.length > 0,
} satisfies Record<string, (item: FleetItem) => boolean>;

const comparators = {
  needs: (a, b) => compareByUrgency(a.status, b.status),
  hold: (a, b) => b.spec.holdT - a.spec.holdT,
  fuel: (a, b) => a.ship.fuelUnits / a.spec.tank - b.ship.fuelUnits / b.spec.tank,
} satisfies Record<string, (a: FleetItem, b: FleetItem) => number>;

export interface FleetFilter {
  group: keyof typeof groupPredicates;
  /** A `modelId`, or the id of the port that a ship is at or bound for; empty matches every ship. */
  modelOrPortId: string;
  line: LineFilter;
  /** If omitted, ships are in order of id. */
  sort?: keyof typeof comparators;
}

export function matchesLine(filter: LineFilter, pilot: Pilot | undefined): boolean {
  return filter === 'any' || filter === (pilot?.line?.lineId ?? 'none');
}

/** An empty `modelOrPortId` matches every ship, and no ship too. */
export function matchesShipFilter(modelOrPortId: string, ship: Ship | undefined): boolean {
  return (
    !modelOrPortId || (!!ship && [ship.modelId, getLoadingPortId(ship)].includes(modelOrPortId))
  );
}

/** The ships that match `filter`. `urgentCount` ignores `filter.group`. */
export function filterFleet(
  game: Game,
  { group, modelOrPortId, line, sort }: FleetFilter,
): { items: FleetItem[]; urgentCount: number } {
  const candidates = game.state.ships
    .filter(
      (ship) =>
        matchesShipFilter(modelOrPortId, ship) && matchesLine(line, findPilot(game, ship.pilotId)),
    )
    .map((ship) => ({
      ship,
      spec: getShipSpec(game.rules, ship),
      status: getShipStatus(game, ship),
    }));
  const items = candidates.filter(groupPredicates[group]);
  return {
    items: sort ? items.sort(comparators[sort]) : items,
    urgentCount: candidates.filter(groupPredicates.needs).length,
  };
}
