import { plan } from '../commands/execute.ts';
import type { CommandResult } from '../commands/execute.ts';
import { findLoanedShip, findPilot, getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import { canCarry, getShipSpec } from '../model/ship-spec.ts';
import type { Contract, Ship } from '../model/state.ts';
import { isHq } from '../rules/company/hqs.ts';
import { listOwnerJobs, listPortJobs } from '../rules/contracts/owner-jobs.ts';
import { hasWayBack } from '../rules/fleet/reach.ts';
import { checkRoute } from '../rules/trips/checks.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { listCharterLots, toDispatchCargo } from './charter-lots.ts';
import { findFundedStage } from '../rules/company/projects.ts';
import { getLoadingPortId, getReadyAtMs, projectToReady } from './ready-state.ts';

/** A contract, and the result of planning it as a ship's only load. */
export interface Offer {
  contract: Contract;
  result: CommandResult<'dispatch'> | undefined;
}

export function hasBoard(game: Game, portId: string): boolean {
  const { company, tutorial } = game.rules.tuning;
  return findLoanedShip(game)
    ? portId === company.startPortId || portId === tutorial.farPortId
    : isHq(game, portId);
}

/** Whether the posted contracts expire before the ship can leave with one. */
export function willMissBoard(game: Game, ship: Ship): boolean {
  return getReadyAtMs(game, ship) >= game.state.boardsUntilMs;
}

/** Whether every job at the ship's next port expires before it is ready. Owner's jobs never do. */
export function willMissAllJobs(game: Game, ship: Ship): boolean {
  return (
    willMissBoard(game, ship) && listOwnerJobs(game, getLoadingPortId(ship), ship).length === 0
  );
}

/** The jobs at `portId` for `ship`. Beside owner's jobs, a board that it will miss is left out. */
function listOfferedJobs(game: Game, portId: string, ship: Ship | undefined): Contract[] {
  const ownerJobs = listOwnerJobs(game, portId, ship);
  return ship && ownerJobs.length > 0 && willMissBoard(game, ship)
    ? ownerJobs
    : listPortJobs(game, portId, ship);
}

/**
 * Sorts manually flown ships first, then Independent ones, then uncrewed ones; each group by ready
 * time.
 */
export function sortShipsByNeed(game: Game): Ship[] {
  const getSortRank = (ship: Ship): number =>
    ship.pilotId === null ? 2 : Number(findPilot(game, ship.pilotId)?.mode === 'independent');
  return game.state.ships.toSorted(
    (a, b) => getSortRank(a) - getSortRank(b) || getReadyAtMs(game, a) - getReadyAtMs(game, b),
  );
}

/** Plans a dispatch at the time that `ship` is ready, with emergency fuel allowed. `ids` may name charter lots. */
export function planLoadWhenReady(
  game: Game,
  ship: Ship,
  ids: readonly string[],
): CommandResult<'dispatch'> {
  const { id: shipId, pilotId } = ship;
  if (pilotId === null) return { ok: false, refusal: { code: 'no-crew', shipId } };
  const cargo = toDispatchCargo(game, ship, ids);
  const command = { type: 'dispatch', shipId, pilotId, ...cargo, emergencyFuel: true } as const;
  return plan(projectToReady(game, ship).game, command);
}

function quoteLegWhenReady(game: Game, ship: Ship, { originId, destinationId }: Contract): Leg {
  const ready = { ...game, state: { ...game.state, nowMs: getReadyAtMs(game, ship) } };
  return quoteLeg(ready, { ...ship, portId: originId }, destinationId);
}

/** The landing or range refusal for `contract` at the time that `ship` is ready. */
export function checkRouteWhenReady(
  game: Game,
  ship: Ship,
  contract: Contract,
): Refusal | undefined {
  return checkRoute(ship, quoteLegWhenReady(game, ship, contract));
}

/**
 * The ships that are ready in time for `contract` and can carry it on its route. Ignores pilot
 * skills.
 */
export function listSuitableShips(game: Game, contract: Contract): Ship[] {
  return sortShipsByNeed(game).filter(
    (ship) =>
      getLoadingPortId(ship) === contract.originId &&
      !willMissBoard(game, ship) &&
      getShipSpec(game.rules, ship).holdT >= contract.massT &&
      canCarry(getShipSpec(game.rules, ship), contract.classId) &&
      !checkRouteWhenReady(game, ship, contract),
  );
}

/** How much later the ship could leave and still earn an offer's premium; negative if it cannot. */
export function getPrioritySlackMs({ contract: { priority }, result }: Offer): number {
  return priority && result?.ok ? priority.deadlineMs - result.quote.leg.arrivalMs : -1;
}

/** True if a Priority premium on the ship's board becomes unreachable within `withinMs`. */
export function isPriorityEndingWithin(game: Game, ship: Ship, withinMs: number): boolean {
  return getPortState(game, getLoadingPortId(ship)).contracts.some((contract) => {
    const { priority } = contract;
    if (!priority) return false;
    const { arrivalMs } = quoteLegWhenReady(game, ship, contract);
    return arrivalMs <= priority.deadlineMs && priority.deadlineMs < arrivalMs + withinMs;
  });
}

function getProfitRate({ result }: Offer): number {
  return result?.ok ? result.quote.profit / result.quote.leg.durationMs : 0;
}

/** Flyable first contacts, then flyable jobs by profit rate, then the rest. */
function quoteOffers(game: Game, contracts: readonly Contract[], ship: Ship | undefined): Offer[] {
  const getSortRank = ({ contract, result }: Offer): number =>
    result?.ok ? Number(!contract.firstContact) : 2;
  return contracts
    .map((contract) => ({
      contract,
      result:
        ship && ship.pilotId !== null ? planLoadWhenReady(game, ship, [contract.id]) : undefined,
    }))
    .sort(
      (a, b) =>
        getSortRank(a) - getSortRank(b) ||
        getProfitRate(b) - getProfitRate(a) ||
        b.contract.payout - a.contract.payout,
    );
}

/** The board's offers, best first. */
export function listOffers(game: Game, portId: string, ship: Ship | undefined): Offer[] {
  return quoteOffers(game, listOfferedJobs(game, portId, ship), ship);
}

/** The board's offers and the port's charter lots, best first. `toDispatchCargo` converts their ids. */
export function listDockOffers(game: Game, portId: string, ship: Ship | undefined): Offer[] {
  const contracts = listOfferedJobs(game, portId, ship);
  return quoteOffers(game, [...listCharterLots(game, portId, ship), ...contracts], ship);
}

/** True if no other HQ stays in range long enough after `leg` lands. */
export function willStrandShip(game: Game, ship: Ship, { spec, to, arrivalMs }: Leg): boolean {
  return !ship.loaned && !hasWayBack(game, spec, to.id, arrivalMs);
}

/** Whether a funded project at the contract's destination is waiting for its class of cargo. */
export function isProjectCargo(game: Game, { destinationId, classId }: Contract): boolean {
  return findFundedStage(game, destinationId)?.cargo.classId === classId;
}
