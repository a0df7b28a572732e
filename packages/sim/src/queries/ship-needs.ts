import { plan } from '../commands/execute.ts';
import { isHq } from '../rules/company/hqs.ts';
import { findBlockingOrder } from '../model/ship-orders.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import { listLanes } from '../rules/contracts/lanes.ts';
import { listPortJobs } from '../rules/contracts/owner-jobs.ts';
import { getBoardAdvice } from './board-advice.ts';
import { listCharterLots, toDispatchCargo } from './charter-lots.ts';
import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getPilotStatus } from './pilot-status.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { getDeadheadOutlook } from './deadhead-outlook.ts';

/** In display order: ships that can earn, ships that cannot move, then ships that must wait. */
export const NEED_KINDS = ['load', 'tow', 'crew', 'lease', 'deadhead', 'board'] as const;

/** An idle ship that needs a player action, and the kind of that action. */
export interface ShipNeed {
  kind: (typeof NEED_KINDS)[number];
  ship: Ship;
  /** The number of jobs on the board that the ship can launch with. */
  jobs: number;
}

/** How many board jobs and charter lots the ship and its pilot could leave with now. */
export function countFlyableJobs(game: Game, ship: Ship): number {
  const { id: shipId, pilotId, portId } = ship;
  if (pilotId === null) return 0;
  const crew = { shipId, pilotId, emergencyFuel: true };
  return [...listPortJobs(game, portId, ship), ...listCharterLots(game, portId, ship)].filter(
    ({ id }) => plan(game, { type: 'dispatch', ...crew, ...toDispatchCargo(game, ship, [id]) }).ok,
  ).length;
}

/** False if the next board at the ship's port will be empty, or have no cargo class that she is built for. */
function expectsLocalJobs(game: Game, ship: Ship): boolean {
  if (getBoardAdvice(game, ship.portId).kind !== 'refresh') return false;
  const { classIds } = getShipSpec(game.rules, ship).model;
  return (
    !classIds ||
    listLanes(game, ship.portId, game.state.boardsUntilMs).some(({ cargoClass }) =>
      classIds.includes(cargoClass.id),
    )
  );
}

function getIdleShipNeed(game: Game, ship: Ship, pilot: Pilot): ShipNeed['kind'] {
  const { portId } = ship;
  const crew = { shipId: ship.id, pilotId: pilot.id, emergencyFuel: true };
  const hasBoard = isHq(game, portId);
  if (!hasBoard && plan(game, { type: 'leaseBay', portId }).ok) return 'lease';
  const canLeave = game.rules.content.ports.some(({ id }) => {
    const flight = plan(game, { type: 'deadhead', ...crew, toId: id });
    if (!flight.ok || !hasBoard) return flight.ok;
    const { jobs, pays, expires } = getDeadheadOutlook(game, ship, flight.quote);
    // Suggest an unprofitable or speculative deadhead only if the next local board will also be
    // empty for this ship.
    return (pays && !expires) || (jobs > 0 && !expectsLocalJobs(game, ship));
  });
  return canLeave ? 'deadhead' : 'board';
}

export function findShipNeed(game: Game, ship: Ship): ShipNeed | undefined {
  if (ship.trip || ship.shop || findBlockingOrder(game.state, ship)) return undefined;
  const pilot = findPilot(game, ship.pilotId);
  if (!pilot) return { kind: 'crew', ship, jobs: 0 };
  const isIdle = getPilotStatus(game, pilot).kind === 'idle';
  const jobs = isIdle ? countFlyableJobs(game, ship) : 0;
  if (jobs > 0) return { kind: 'load', ship, jobs };
  if (plan(game, { type: 'tow', shipId: ship.id }).ok) return { kind: 'tow', ship, jobs };
  return isIdle ? { kind: getIdleShipNeed(game, ship, pilot), ship, jobs } : undefined;
}

export function listShipNeeds(game: Game): ShipNeed[] {
  return game.state.ships
    .flatMap((ship) => findShipNeed(game, ship) ?? [])
    .sort((a, b) => NEED_KINDS.indexOf(a.kind) - NEED_KINDS.indexOf(b.kind));
}

/** The idle hand-flown ships that have a job they could leave with now. */
export function listShipsToLoad(game: Game): Ship[] {
  return listShipNeeds(game).flatMap(({ kind, ship }) => (kind === 'load' ? ship : []));
}
