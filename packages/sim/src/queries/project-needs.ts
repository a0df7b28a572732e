import type { Port, ProjectStage } from '@deadhead/content';
import { getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { canCarry, getShipSpec } from '../model/ship-spec.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { isHq } from '../rules/company/hqs.ts';
import {
  canShipWork,
  getLanePayPerTonne,
  getMaxMassT,
  isLaneAllowed,
  listLanes,
} from '../rules/contracts/lanes.ts';
import type { Lane } from '../rules/contracts/lanes.ts';
import { countSpendablePoints, getLevel, getRank } from '../rules/pilots/experience.ts';
import { getReach, getRouteRequirements, listSuppliers } from './port-prospects.ts';
import { findRouteSeason } from '../model/route-season.ts';
import { isInSeason } from '../rules/company/access.ts';

/** One thing that the company lacks to carry a project's cargo from a supplier. */
export type ProjectNeed =
  /** The supplier is undiscovered, or has no board. */
  | { kind: 'discovery' | 'bay' }
  /** No owned ship can fly the route today; a stock `modelId` can. */
  | { kind: 'ship'; modelId: string }
  /** The route is out of range today, for every model or for an owned ship that it suits later. */
  | { kind: 'window' }
  /** The pilot is not aboard `ship`, which can fly the route. */
  | { kind: 'crew'; ship: Ship }
  | { kind: 'skill'; skillId: string; rank: number }
  /** The pilot's orders exclude the cargo. */
  | { kind: 'orders' }
  /** The crew is qualified, but takes no job unless the player loads it. */
  | { kind: 'load'; ship: Ship };

/** The supplier and pilot that are closest to delivering a project's cargo. */
export interface SupplyPlan {
  origin: Port;
  pilot: Pilot;
  /** Empty if `pilot` is Independent and can take the cargo. */
  needs: ProjectNeed[];
}

/** Relative effort, used only to rank plans. A skill costs this much per missing rank. */
const NEED_WEIGHTS: Record<ProjectNeed['kind'], number> = {
  orders: 1,
  load: 2,
  crew: 4,
  skill: 4,
  bay: 8,
  window: 16,
  ship: 16,
  discovery: 32,
};
/** Added for a skill that the pilot cannot train before a further level. */
const LEVEL_UP_WEIGHT = 12;

function listOriginNeeds(game: Game, { id }: Port): ProjectNeed[] {
  if (isHq(game, id)) return [];
  return [{ kind: getPortState(game, id).discovered ? 'bay' : 'discovery' }];
}

/** What is missing when no owned ship can work `lane`. */
function getFleetNeed(game: Game, { origin, to, cargoClass }: Lane): ProjectNeed {
  const originId = origin.port.id;
  const { model } = getRouteRequirements(game, originId, to, 0, cargoClass.id);
  const hasWindow = game.state.ships.some((ship) => {
    const spec = getShipSpec(game.rules, ship);
    return canCarry(spec, cargoClass.id) && getReach(game, spec, originId, to) === 'window';
  });
  return model && !hasWindow ? { kind: 'ship', modelId: model.id } : { kind: 'window' };
}

function listSkillNeeds({ rules }: Game, pilot: Pilot, lane: Lane): ProjectNeed[] {
  return [
    { skillId: rules.tuning.contracts.longHaulSkillId, rank: lane.longHaul },
    { skillId: lane.cargoClass.skillId, rank: 1 },
  ].flatMap(({ skillId, rank }) =>
    skillId !== null && getRank(pilot, skillId) < rank ? { kind: 'skill', skillId, rank } : [],
  );
}

function isExcludedByOrders({ rules }: Game, pilot: Pilot, ship: Ship, lane: Lane): boolean {
  const { skillId } = lane.cargoClass;
  const tier = skillId === null ? 0 : Math.max(1, getRank(pilot, skillId));
  const maxPayout = getLanePayPerTonne(lane, tier) * getMaxMassT(getShipSpec(rules, ship), lane);
  return !isLaneAllowed(pilot, lane) || maxPayout < pilot.orders.minProfit;
}

/** One plan for each pilot to carry `lane`. */
function listLanePlans(game: Game, lane: Lane): SupplyPlan[] {
  const { rules, state } = game;
  const origin = lane.origin.port;
  const ships = state.ships.filter((ship) => canShipWork(rules, getShipSpec(rules, ship), lane));
  const isOpen = isInSeason(game, origin, state.nowMs) && isInSeason(game, lane.to, state.nowMs);
  const spareShip = ships.find(({ pilotId }) => pilotId === null) ?? ships[0];
  const shipNeed: ProjectNeed = spareShip
    ? { kind: 'crew', ship: spareShip }
    : getFleetNeed(game, lane);
  return state.pilots.map((pilot) => {
    const ship = ships.find(({ id }) => id === pilot.shipId);
    const needs = [
      ...listOriginNeeds(game, origin),
      ...listSkillNeeds(game, pilot, lane),
      ...(isOpen || (!ship && shipNeed.kind === 'window') ? [] : [{ kind: 'window' } as const]),
      ...(ship ? [] : [shipNeed]),
    ];
    if (ship && pilot.mode === 'independent' && isExcludedByOrders(game, pilot, ship, lane))
      needs.push({ kind: 'orders' });
    if (ship && pilot.mode === 'manual' && needs.length === 0) needs.push({ kind: 'load', ship });
    return { origin, pilot, needs };
  });
}

function getNeedWeight({ rules }: Game, pilot: Pilot, need: ProjectNeed): number {
  if (need.kind !== 'skill') return NEED_WEIGHTS[need.kind];
  const missingRanks = need.rank - getRank(pilot, need.skillId);
  const canTrainNow =
    getLevel(rules, pilot.xp) >= need.rank && countSpendablePoints(rules, pilot) >= missingRanks;
  return missingRanks * NEED_WEIGHTS.skill + (canTrainNow ? 0 : LEVEL_UP_WEIGHT);
}

/** The plan with the least missing to supply `stage`. Undefined if no port exports its cargo. */
export function findSupplyPlan(game: Game, stage: ProjectStage): SupplyPlan | undefined {
  const { portId, cargo } = stage;
  const { nowMs } = game.state;
  const getOpenMs = (fromId: string): number =>
    Math.max(nowMs, findRouteSeason(game.rules, { fromId, toId: portId }, nowMs)?.opensMs ?? nowMs);
  return listSuppliers(game, portId, cargo.classId)
    .flatMap(({ id }) => listLanes(game, id, getOpenMs(id)))
    .filter(({ to, cargoClass }) => to.id === portId && cargoClass.id === cargo.classId)
    .flatMap((lane) => listLanePlans(game, lane))
    .map((plan) => ({
      plan,
      weight: plan.needs.reduce((sum, need) => sum + getNeedWeight(game, plan.pilot, need), 0),
    }))
    .sort((a, b) => a.weight - b.weight)[0]?.plan;
}

/** The mass of the stage's cargo that is in flight to its port. */
export function sumInboundCargoT({ state }: Game, { portId, cargo }: ProjectStage): number {
  return state.ships
    .flatMap(({ trip }) => (trip?.toId === portId ? trip.contracts : []))
    .reduce((sum, { classId, massT }) => sum + (classId === cargo.classId ? massT : 0), 0);
}
