import { execute } from '@deadhead/sim';
import {
  chooseLineAction,
  findShip,
  getAvatar,
  getPortState,
  getShipSpec,
  getTripMs,
  isHop,
} from '@deadhead/sim/queries';
import type { Game, Pilot, Ship } from '@deadhead/sim';
import { answerCalls } from './calls.ts';
import { runBotLoop } from './check-in.ts';
import { dispatchFleet, isIdle, isLongRangeShip } from './fleet.ts';
import { launchBestFlight, launchFlight } from './flights.ts';
import type { OnlineSchedule } from './flights.ts';
import { canCarry, findBestLoads } from './loads.ts';
import { trainPilots } from './training.ts';

const getNextOnlineMs: OnlineSchedule = (atMs) => atMs;

/**
 * True if the avatar can fly every hop on this board before it refreshes. The avatar takes no
 * profit share, so those hops earn more than with `pilot`.
 */
function isReservedForAvatar(game: Game, ship: Ship, pilot: Pilot): boolean {
  const { rules, state } = game;
  const avatar = getAvatar(game);
  const avatarShip = findShip(game, avatar.shipId);
  if (
    pilot.avatar ||
    !avatarShip ||
    isLongRangeShip(game, avatarShip) ||
    isLongRangeShip(game, ship)
  )
    return false;
  const getDistanceKm = (toId: string): number =>
    rules.sky.getDistanceKm(ship.portId, toId, state.nowMs);
  const hops = getPortState(game, ship.portId).contracts.filter(
    (job) =>
      isHop(rules, getDistanceKm(job.destinationId)) &&
      canCarry(game, { spec: getShipSpec(rules, ship), pilot }, job),
  );
  const spec = getShipSpec(rules, avatarShip);
  const roundTripMs =
    2 * getTripMs(rules, spec, getDistanceKm(hops[0]?.destinationId ?? ship.portId));
  return (
    hops.length > 0 &&
    hops.every((job) => canCarry(game, { spec, pilot: avatar }, job)) &&
    state.nowMs + (hops.length + 1) * roundTripMs < state.boardsUntilMs
  );
}

/** Flies the leg that the pilot's line would fly now, if any, with a hold packed by hand. */
function launchLineLeg(game: Game, pilot: Pilot): void {
  const ship = findShip(game, pilot.shipId);
  if (!ship || !isIdle(ship) || pilot.restUntilMs !== null) return;
  const choice = chooseLineAction(game, pilot, ship);
  if (choice?.action === 'suspend') launchBestFlight(game, ship, pilot, getNextOnlineMs);
  if (choice?.action !== 'fly') return;
  const { toId } = choice;
  const loads = findBestLoads(game, ship, { spec: getShipSpec(game.rules, ship), pilot });
  launchFlight(game, ship, pilot, { toId, load: loads.find((load) => load.toId === toId) });
}

/**
 * The Active bot: dispatches every ship manually until `untilMs`, and buys nothing. A crew that is on
 * a line stays together and keeps to its route.
 */
export function playActive(game: Game, untilMs: number): void {
  const { pilots, ships } = game.state;
  const linePilots = pilots.filter(({ line }) => line);
  const otherShips = ships.filter(({ pilotId }) => !linePilots.some(({ id }) => id === pilotId));
  const pilotIds = pilots.filter(({ avatar, line }) => !avatar && !line).map(({ id }) => id);
  execute(game, { type: 'setMode', pilotIds, mode: 'manual' });
  runBotLoop(game, untilMs, () => {
    answerCalls(game);
    trainPilots(game);
    for (const pilot of linePilots) launchLineLeg(game, pilot);
    dispatchFleet(
      game,
      getNextOnlineMs,
      (ship, pilot) => isReservedForAvatar(game, ship, pilot),
      otherShips,
    );
  });
}
