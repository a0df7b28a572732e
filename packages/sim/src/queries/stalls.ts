import type { Game } from '../model/game.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { canPilotWork, canShipWork, isLaneAllowed, listLanes } from '../rules/contracts/lanes.ts';
import { chooseLineAction } from '../simulation/line-choice.ts';
import { getWaitReason } from './forecast-waits.ts';
import type { BoardCause } from './forecast-waits.ts';
import { getPilotStatus } from './pilot-status.ts';

/** An Independent crew that earns nothing, and is unlikely to until the player acts. */
export interface Stall {
  pilot: Pilot;
  ship: Ship;
  cause: Exclude<BoardCause, 'first-look' | 'line-stop'> | 'no-board';
}

/** One period without a job is normal. Two in a row means that a whole board had none. */
const STALLED_AFTER_PERIODS = 2;

/** True if the crew can work some lanes from its port, and the orders exclude all of them. */
function isEveryLaneExcluded(game: Game, pilot: Pilot, ship: Ship): boolean {
  const { rules, state } = game;
  if (!pilot.orders.destinationIds && !pilot.orders.classIds) return false;
  const spec = getShipSpec(rules, ship);
  const lanes = listLanes(game, ship.portId, state.nowMs).filter(
    (lane) =>
      !lane.firstContact && canShipWork(rules, spec, lane) && canPilotWork(rules, pilot, lane),
  );
  return lanes.length > 0 && !lanes.some((lane) => isLaneAllowed(pilot, lane));
}

export function findStall(game: Game, pilot: Pilot): Stall | undefined {
  const status = getPilotStatus(game, pilot);
  if (status.kind === 'no-board') return { pilot, ship: status.ship, cause: 'no-board' };
  if (status.kind !== 'waiting') return undefined;
  const { ship } = status;
  const lineAction = chooseLineAction(game, pilot, ship)?.action;
  if (lineAction && lineAction !== 'suspend') return undefined;
  // No later board can have a job for this crew, so there is no reason to wait for one.
  if (isEveryLaneExcluded(game, pilot, ship)) return { pilot, ship, cause: 'orders' };
  if (pilot.emptyPeriods < STALLED_AFTER_PERIODS) return undefined;
  // `emptyPeriods` resets only on departure, so the crew may already have an eligible job.
  const cause = getWaitReason(game, pilot, ship);
  return cause === 'turnaround' || cause === 'first-look' || cause === 'line-stop'
    ? undefined
    : { pilot, ship, cause };
}

export function listStalls(game: Game): Stall[] {
  return game.state.pilots.flatMap((pilot) => findStall(game, pilot) ?? []);
}

/** A stall with the most common cause and port, and the number of `stalls` that share both. */
export function findCommonestStall(
  stalls: readonly Stall[],
): { stall: Stall; count: number } | undefined {
  return stalls
    .map((stall) => ({
      stall,
      count: stalls.filter(
        ({ cause, ship }) => cause === stall.cause && ship.portId === stall.ship.portId,
      ).length,
    }))
    .sort((a, b) => b.count - a.count)[0];
}
