import { execute, HOUR_MS } from '@deadhead/sim';
import {
  checkRoute,
  findHqInRange,
  findPilot,
  findShip,
  getAvatar,
  getPortState,
  getRank,
  getShipSpec,
  quoteLeg,
} from '@deadhead/sim/queries';
import type { Game, Pilot, Ship } from '@deadhead/sim';
import { findBestFlight, launchBestFlight } from './flights.ts';
import type { OnlineSchedule } from './flights.ts';
import { canCarry } from './loads.ts';
import { isLongRange } from './estimates.ts';

export function isIdle(ship: Ship): boolean {
  return !ship.trip && !ship.shop;
}

function isPilotAvailable(game: Game, pilot: Pilot): boolean {
  return pilot.restUntilMs === null && !findShip(game, pilot.shipId)?.trip;
}

export function isLongRangeShip({ rules }: Game, ship: Ship | undefined): boolean {
  return ship !== undefined && isLongRange(rules, getShipSpec(rules, ship));
}

/** True if the ship's board has a first contact that `pilot` could fly in her. */
export function canExplore(game: Game, ship: Ship, pilot: Pilot): boolean {
  return getPortState(game, ship.portId).contracts.some((job) => {
    if (!job.firstContact) return false;
    const leg = quoteLeg(game, ship, job.destinationId);
    return canCarry(game, { spec: leg.spec, pilot }, job) && !checkRoute(ship, leg);
  });
}

function assignPilot(game: Game, pilot: Pilot, ship: Ship): void {
  if (pilot.shipId !== ship.id)
    execute(game, { type: 'assign', pilotId: pilot.id, shipId: ship.id });
}

/**
 * Assigns the available pilot with the highest long-haul rank to a long-range ship, and an
 * unassigned pilot to a ship without one.
 */
function assignBestPilot(game: Game, ship: Ship): void {
  const { rules, state } = game;
  const currentPilot = findPilot(game, ship.pilotId);
  const getLongHaulRank = (pilot: Pilot): number =>
    getRank(pilot, rules.tuning.contracts.longHaulSkillId);
  const isExplorer = (pilot: Pilot): boolean => canExplore(game, ship, pilot);
  const isReassignable = (pilot: Pilot): boolean =>
    pilot.shipId === null ||
    (isLongRangeShip(game, ship) && !isLongRangeShip(game, findShip(game, pilot.shipId)));
  const availablePilots = state.pilots.filter((pilot) => isPilotAvailable(game, pilot));
  const [candidate] = availablePilots
    .filter(isReassignable)
    .sort((a, b) => getLongHaulRank(b) - getLongHaulRank(a) || b.xp - a.xp);
  const hasAwakePilot = currentPilot !== undefined && currentPilot.restUntilMs === null;
  const explorer =
    hasAwakePilot && isExplorer(currentPilot) ? currentPilot : availablePilots.find(isExplorer);
  if (explorer && isLongRangeShip(game, ship)) return assignPilot(game, explorer, ship);
  if (!candidate) return;
  const isBetter =
    hasAwakePilot &&
    !currentPilot.avatar &&
    isLongRangeShip(game, ship) &&
    getLongHaulRank(candidate) > getLongHaulRank(currentPilot);
  if (isBetter || !currentPilot || (!hasAwakePilot && candidate.shipId === null))
    assignPilot(game, candidate, ship);
}

/** The long-range ship in which the avatar could deliver the most valuable project cargo, if any. */
function findProjectShip(
  game: Game,
  ships: Ship[],
  getNextOnlineMs: OnlineSchedule,
): Ship | undefined {
  const [best] = ships
    .filter((ship) => isLongRangeShip(game, ship))
    .map((ship) => ({
      ship,
      bonus: findBestFlight(game, ship, getAvatar(game), getNextOnlineMs)?.bonus ?? 0,
    }))
    .filter(({ bonus }) => bonus > 0)
    .sort((a, b) => b.bonus - a.bonus);
  return best?.ship;
}

/**
 * Moves the avatar, who takes no profit share and never rests, to a ship with project cargo, or else
 * to the largest with a flight available.
 */
function reassignAvatar(game: Game, ships: Ship[], getNextOnlineMs: OnlineSchedule): void {
  const avatar = getAvatar(game);
  if (!isPilotAvailable(game, avatar)) return;
  const avatarShip = findShip(game, avatar.shipId);
  const hasNoFlight =
    !avatarShip ||
    (isIdle(avatarShip) && !findBestFlight(game, avatarShip, avatar, getNextOnlineMs));
  const getHoldT = (ship: Ship): number => getShipSpec(game.rules, ship).holdT;
  // The avatar only flies while the player is online, so a larger short-range ship is otherwise
  // left to a hired pilot.
  const oneHourLaterMs = game.state.nowMs + HOUR_MS;
  const isStayingOnline = getNextOnlineMs(oneHourLaterMs) === oneHourLaterMs;
  function isUpgrade(ship: Ship): boolean {
    if (isLongRangeShip(game, ship)) return hasNoFlight || !isLongRangeShip(game, avatarShip);
    return !avatarShip || (isStayingOnline && getHoldT(ship) > getHoldT(avatarShip));
  }
  const betterShip =
    findProjectShip(game, ships, getNextOnlineMs) ??
    ships.find((ship) => isUpgrade(ship) && findBestFlight(game, ship, avatar, getNextOnlineMs));
  if (betterShip) assignPilot(game, avatar, betterShip);
}

/** Assigns pilots to the idle ships of `fleet` and dispatches them, in descending order of capacity. */
export function dispatchFleet(
  game: Game,
  getNextOnlineMs: OnlineSchedule,
  shouldSkip?: (ship: Ship, pilot: Pilot) => boolean,
  fleet = game.state.ships,
): void {
  const { rules } = game;
  const ships = fleet
    .filter(isIdle)
    .sort((a, b) => getShipSpec(rules, b).holdT - getShipSpec(rules, a).holdT || a.id - b.id);
  reassignAvatar(game, ships, getNextOnlineMs);
  for (const ship of ships) {
    assignBestPilot(game, ship);
    const pilot = findPilot(game, ship.pilotId);
    if (!pilot || pilot.restUntilMs !== null || shouldSkip?.(ship, pilot)) continue;
    if (launchBestFlight(game, ship, pilot, getNextOnlineMs)) continue;
    if (!ship.loaned && !findHqInRange(game, getShipSpec(rules, ship), ship.portId))
      execute(game, { type: 'tow', shipId: ship.id });
  }
}
