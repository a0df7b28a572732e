import { execute } from '@deadhead/sim';
import {
  checkCharterCrew,
  checkRoute,
  findPilot,
  getFuelPrice,
  findFundedStage,
  getPortTerms,
  getShipSpec,
  hasWayBack,
  isHop,
  isHq,
  listHqs,
  quoteLeg,
} from '@deadhead/sim/queries';
import type { Game, Pilot, Ship } from '@deadhead/sim';
import { sum } from '../sum.ts';
import { isUnexplored } from './exploration.ts';
import { findBestLoads, isCharterFree } from './loads.ts';
import type { Load } from './loads.ts';
import { isLongRange, estimateLegs, estimatePortValue, estimateProfitPerMs } from './estimates.ts';
import type { Crew } from './estimates.ts';

/** Returns the earliest time at or after `atMs` when the player is online. */
export type OnlineSchedule = (atMs: number) => number;

interface Flight {
  toId: string;
  /** Undefined for a deadhead (an empty flight). */
  load?: Load;
  /** Score in credits, net of the opportunity cost of the flight time. */
  gain: number;
  /** The part of `gain` that is for a first contact or a project's cargo. */
  bonus?: number;
}

/** Discounts hops flown by long-range ships, since a short-range ship could have flown them. */
const LONG_RANGE_HOP_WEIGHT = 0.3;
/** Exceeds any load's profit, so that discovering a port always ranks first. */
const FIRST_CONTACT_BONUS = 1e12;
const PROJECT_CARGO_WEIGHT = 0.6;
/** A funded stage earns nothing until it is built, so the avatar values its whole cargo at this share of its price. */
const PROJECT_PRICE_RATIO = 0.2;

function getProjectBonus(game: Game, pilot: Pilot, { toId, contracts }: Load): number {
  const stage = findFundedStage(game, toId);
  if (!stage) return 0;
  const { classId, massT: neededT } = stage.cargo;
  const projectContracts = contracts.filter((contract) => contract.classId === classId);
  const maxRate = Math.max(...game.rules.content.classes.map(({ rate }) => rate));
  const classRate = game.rules.classes.get(classId)?.rate ?? maxRate;
  const pay = sum(projectContracts.map(({ payout }) => payout));
  const massT = Math.min(neededT, sum(projectContracts.map((contract) => contract.massT)));
  return Math.max(
    pay * PROJECT_CARGO_WEIGHT * (maxRate / classRate) ** 2,
    pilot.avatar ? (stage.price * PROJECT_PRICE_RATIO * massT) / neededT : 0,
  );
}

/**
 * Assumes one good load per board refresh, so each competing ship adds `rules.periodMs` to the
 * wait.
 */
function estimateLoadWaitMs(game: Game, ship: Ship, getNextOnlineMs: OnlineSchedule): number {
  const { rules, state } = game;
  const competingShips = state.ships.filter(
    (other) =>
      other !== ship &&
      (other.trip?.toId ?? other.portId) === ship.portId &&
      (other.trip?.arrivalMs ?? 0) < state.boardsUntilMs + rules.periodMs &&
      isLongRange(rules, getShipSpec(rules, other)),
  );
  return (
    getNextOnlineMs(state.boardsUntilMs + competingShips.length * rules.periodMs) - state.nowMs
  );
}

/**
 * Finds an empty hop for a short-range ship to a port with a load that no other ship is positioned
 * to take.
 */
function findRepositioningHop(game: Game, ship: Ship, crew: Crew): Flight | undefined {
  const { rules, state } = game;
  for (const { id: toId } of listHqs(game)) {
    const leg = quoteLeg(game, ship, toId);
    if (toId === ship.portId || !isHop(rules, leg.distanceKm)) continue;
    const isCovered = state.ships.some(
      (other) =>
        (other.trip?.toId ?? other.portId) === toId &&
        !isLongRange(rules, getShipSpec(rules, other)) &&
        getShipSpec(rules, other).holdT >= crew.spec.holdT &&
        findPilot(game, other.pilotId)?.restUntilMs === null,
    );
    const arrivesAfterRefresh = leg.arrivalMs >= state.boardsUntilMs;
    if (isCovered || (arrivesAfterRefresh && isHq(game, ship.portId))) continue;
    const returnLoad = findBestLoads(game, { ...ship, portId: toId }, crew).find(
      (load) => load.toId === ship.portId,
    );
    const launchRatio =
      getPortTerms(game, toId).launchFactor / getPortTerms(game, ship.portId).launchFactor;
    const fuel = leg.fuelCost + getFuelPrice(game, toId, leg.fuelUnits * launchRatio);
    const gain = (returnLoad?.payout ?? 0) - fuel;
    if (gain > 0 || !isHq(game, ship.portId)) return { toId, gain };
  }
  return undefined;
}

/**
 * Finds an empty flight to the nearest useful HQ for a long-range ship whose port has no profitable
 * legs.
 */
function findRelocationFlight(game: Game, ship: Ship, crew: Crew): Flight | undefined {
  const hasWork = (portId: string): boolean =>
    estimateLegs(game, crew, portId).some(({ profit }) => profit > 0);
  const homeId = game.rules.tuning.company.startPortId;
  const isNearHome = isHop(game.rules, quoteLeg(game, ship, homeId).distanceKm);
  // Home has hops for any ship but a specialist.
  const canWorkHome = !crew.spec.model.classIds;
  if (hasWork(ship.portId) || (canWorkHome && isNearHome && isHq(game, ship.portId)))
    return undefined;
  const [nearest] = listHqs(game)
    .filter(({ id }) => id !== ship.portId && (hasWork(id) || (canWorkHome && id === homeId)))
    .map(({ id }) => quoteLeg(game, ship, id))
    .filter((leg) => !checkRoute(ship, leg))
    .sort((a, b) => a.distanceKm - b.distanceKm);
  return nearest && { toId: nearest.to.id, gain: 0 };
}

/**
 * Returns the highest-scoring loaded flight, or undefined if there is none or waiting for a later
 * board scores higher.
 */
export function findBestFlight(
  game: Game,
  ship: Ship,
  pilot: Pilot,
  getNextOnlineMs: OnlineSchedule,
): Flight | undefined {
  const { rules, state } = game;
  const crew: Crew = { spec: getShipSpec(rules, ship), pilot };
  const loads = findBestLoads(game, ship, crew);
  if (loads.length === 0) return undefined;
  crew.charters = state.charters.filter((charter) => {
    const leg = quoteLeg(game, { ...ship, portId: charter.originId }, charter.destinationId);
    return (
      isCharterFree(game, pilot, charter) && !checkCharterCrew(game, ship, pilot, charter, leg)
    );
  });
  const hasLongRange = isLongRange(rules, crew.spec);
  const profitPerMs = estimateProfitPerMs(game, crew);
  const getNextDispatchMs: OnlineSchedule =
    pilot.mode === 'independent' ? (atMs) => atMs : getNextOnlineMs;
  const companyShare = pilot.avatar ? 1 : 1 - rules.tuning.pilots.sharePct / 100;
  const getPortValue = (portId: string): number =>
    hasLongRange ? estimatePortValue(game, crew, portId, profitPerMs) : 0;

  let best: Flight | undefined;
  for (const load of loads) {
    const leg = quoteLeg(game, ship, load.toId);
    const profit = (load.payout - leg.fuelCost) * companyShare;
    if (profit <= 0 || (hasLongRange && !hasWayBack(game, crew.spec, load.toId, leg.arrivalMs)))
      continue;
    const isLongRangeHop = hasLongRange && isHop(rules, leg.distanceKm);
    const bonus =
      (isUnexplored(game, load.toId) ? FIRST_CONTACT_BONUS : 0) +
      getProjectBonus(game, pilot, load);
    const gain =
      profit * (isLongRangeHop ? LONG_RANGE_HOP_WEIGHT : 1) +
      bonus +
      getPortValue(load.toId) -
      profitPerMs * (getNextDispatchMs(leg.arrivalMs) - state.nowMs);
    if (!best || gain > best.gain) best = { toId: load.toId, load, gain, bonus };
  }
  const waitMs = estimateLoadWaitMs(game, ship, getNextDispatchMs);
  const isIndependent = pilot.mode === 'independent';
  const shouldWait = best && best.gain < getPortValue(ship.portId) - profitPerMs * waitMs;
  return shouldWait && !isIndependent ? undefined : best;
}

/** Dispatches the best loaded flight, or else an empty one. Returns true if the ship departed. */
export function launchBestFlight(
  game: Game,
  ship: Ship,
  pilot: Pilot,
  getNextOnlineMs: OnlineSchedule,
): boolean {
  const crew = { spec: getShipSpec(game.rules, ship), pilot };
  const flight =
    findBestFlight(game, ship, pilot, getNextOnlineMs) ??
    (isLongRange(game.rules, crew.spec) ? findRelocationFlight : findRepositioningHop)(
      game,
      ship,
      crew,
    );
  return flight !== undefined && launchFlight(game, ship, pilot, flight);
}

/** Flies `load` to `toId`, or a deadhead if there is no load. Returns true if the ship departed. */
export function launchFlight(
  game: Game,
  ship: Ship,
  pilot: Pilot,
  { toId, load }: Pick<Flight, 'toId' | 'load'>,
): boolean {
  const commandFields = { shipId: ship.id, pilotId: pilot.id, emergencyFuel: true };
  if (!load) return execute(game, { type: 'deadhead', ...commandFields, toId }).ok;
  const contractIds = load.contracts.map(({ id }) => id);
  const { charterLoads } = load;
  return execute(game, { type: 'dispatch', ...commandFields, contractIds, charterLoads }).ok;
}
