import type { Port } from '@deadhead/content';
import type { ShipSpec } from '../model/content-index.ts';
import { getPortTerms } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getBurnUnits, getShipSpec } from '../model/ship-spec.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { isInSeason } from '../rules/company/access.ts';
import { isHq } from '../rules/company/hqs.ts';
import {
  canPilotWork,
  canShipWork,
  getLaneFuelCost,
  getLanePayPerTonne,
  getMaxMassT,
  isLaneAllowed,
  listLanes,
} from '../rules/contracts/lanes.ts';
import type { Lane } from '../rules/contracts/lanes.ts';
import { getBilledMkm } from '../rules/contracts/tariff.ts';
import { getPriceAtCents } from '../rules/fleet/fuel.ts';
import { canReach } from '../rules/fleet/reach.ts';
import { applyModifier } from '../rules/pilots/effects.ts';
import { getRank } from '../rules/pilots/experience.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { assertDefined } from '../utilities/assert.ts';
import { getPercentage } from '../utilities/units.ts';

/**
 * True if the model's pilots fly empty only to a supplier, and take only jobs that pay for that leg.
 * `classIds` implies it, because most boards never have a job for such a model.
 */
export function hasEmptyLegBudget({ model }: ShipSpec): boolean {
  return model.budgetsEmptyLegs === true || model.classIds !== undefined;
}

/** A lane is judged on this share of its heaviest job, which leaves a margin for the pilot's share. */
const TYPICAL_JOB_PCT = 60;

/** True if a typical job of the pilot's best tier pays for the fuel out and for an empty return. */
function isRoundTripProfitable(game: Game, pilot: Pilot, spec: ShipSpec, lane: Lane): boolean {
  const { skillId } = lane.cargoClass;
  const payPerT = getLanePayPerTonne(lane, skillId === null ? 0 : getRank(pilot, skillId));
  const fuelCost =
    getLaneFuelCost(spec, lane) + getLaneFuelCost(spec, lane, getPortTerms(game, lane.to.id));
  return getPercentage(payPerT * getMaxMassT(spec, lane), TYPICAL_JOB_PCT) > fuelCost;
}

/** True if the board at `portId` can post a job that this crew would take. */
export function canSupplyCrew(game: Game, pilot: Pilot, spec: ShipSpec, portId: string): boolean {
  const { rules, state } = game;
  return (
    isHq(game, portId) &&
    listLanes(game, portId, state.nowMs, spec).some(
      (lane) =>
        !lane.firstContact &&
        canShipWork(rules, spec, lane) &&
        canPilotWork(rules, pilot, lane) &&
        isLaneAllowed(pilot, lane) &&
        isRoundTripProfitable(game, pilot, spec, lane),
    )
  );
}

/** The HQ nearest to `fromId`, which may be `fromId` itself, that can supply this crew. */
export function findNearestSupplier(
  game: Game,
  pilot: Pilot,
  spec: ShipSpec,
  fromId: string,
): Port | undefined {
  let nearest: Port | undefined;
  let nearestKm = Infinity;
  for (const port of game.rules.content.ports) {
    const distanceKm = game.rules.sky.getDistanceKm(fromId, port.id, game.state.nowMs);
    if (distanceKm >= nearestKm || !canSupplyCrew(game, pilot, spec, port.id)) continue;
    nearest = port;
    nearestKm = distanceKm;
  }
  return nearest;
}

/** True if waiting is useless: the ship's port is out of season, or has no cargo of her `classIds`. */
export function needsRepositioning(game: Game, pilot: Pilot, ship: Ship): boolean {
  const { rules, state } = game;
  const port = assertDefined(rules.ports.get(ship.portId), 'portId', ship.portId);
  const spec = getShipSpec(rules, ship);
  return (
    !isInSeason(game, port, state.nowMs) ||
    (spec.model.classIds !== undefined && !canSupplyCrew(game, pilot, spec, port.id))
  );
}

/**
 * Where a crew with an empty-leg budget goes if it finds no job at `fromId`: nowhere from a supplier,
 * else home if that is a supplier in range, else the nearest supplier. `classIds` skips home.
 */
export function findEmptyLegTarget(
  game: Game,
  pilot: Pilot,
  spec: ShipSpec,
  fromId: string,
): Port | undefined {
  if (canSupplyCrew(game, pilot, spec, fromId)) return undefined;
  const home = spec.model.classIds ? undefined : game.rules.ports.get(pilot.orders.homeId);
  return home &&
    canReach(game, spec, fromId, home, game.state.nowMs) &&
    canSupplyCrew(game, pilot, spec, home.id)
    ? home
    : findNearestSupplier(game, pilot, spec, fromId);
}

/** The fuel cost of an empty flight of `distanceKm` from the end of `leg`, at that port's price. */
function getEmptyLegCost(game: Game, { spec, to, modifiers }: Leg, distanceKm: number): number {
  const { launchFactor, fuelCents } = getPortTerms(game, to.id);
  const units = getBurnUnits(spec, getBilledMkm(game.rules, distanceKm), launchFactor);
  return getPriceAtCents(applyModifier(units, modifiers.fuelPct), fuelCents);
}

/** The fuel cost of the empty leg that may follow `leg`, if `profit` does not cover it. */
export function findUncoveredEmptyLegCost(
  game: Game,
  pilot: Pilot,
  leg: Leg,
  profit: number,
): number | undefined {
  const { spec, to } = leg;
  if (!hasEmptyLegBudget(spec)) return undefined;
  const { sky } = game.rules;
  const { nowMs } = game.state;
  // Most jobs pay for a flight both back and home, which avoids the search for a supplier.
  const homeKm = spec.model.classIds ? 0 : sky.getDistanceKm(to.id, pilot.orders.homeId, nowMs);
  if (profit >= getEmptyLegCost(game, leg, Math.max(leg.distanceKm, homeKm))) return undefined;
  const target = findEmptyLegTarget(game, pilot, spec, to.id);
  if (!target) return undefined;
  const fuelCost = getEmptyLegCost(game, leg, sky.getDistanceKm(to.id, target.id, nowMs));
  return profit < fuelCost ? fuelCost : undefined;
}
