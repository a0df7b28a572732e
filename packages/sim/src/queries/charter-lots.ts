import type { Game } from '../model/game.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Charter, Contract, Ship } from '../model/state.ts';
import { getMinLotT, getStockT, toCharterContract } from '../rules/charters/cargo.ts';
import type { CharterLoad } from '../rules/charters/cargo.ts';
import { listPortJobs } from '../rules/contracts/owner-jobs.ts';
import { sumMassT } from '../rules/contracts/pay.ts';
import { getLoadingPortId, getReadyAtMs } from './ready-state.ts';

// The dock selects a load as a list of ids. A charter's lot has one id whatever its mass, which is
// derived from the room that the selected board jobs leave.

const LOT_ID_PREFIX = 'charter:';

export function isCharterLotId(id: string): boolean {
  return id.startsWith(LOT_ID_PREFIX);
}

function createLot(charter: Charter, massT: number): Contract {
  return { ...toCharterContract(charter, massT), id: LOT_ID_PREFIX + charter.id };
}

/** The charters with stock at `portId` at `atMs`, highest pay per tonne first. */
function listStocked({ rules, state }: Game, portId: string, atMs: number): Charter[] {
  return state.charters
    .filter((charter) => charter.originId === portId && getStockT(rules, charter, atMs) > 0)
    .sort((a, b) => b.payPerT - a.payPerT || a.id - b.id);
}

/** Each stocked charter at `portId`, as the lot that `ship` would take if it loaded nothing else. */
export function listCharterLots(game: Game, portId: string, ship: Ship | undefined): Contract[] {
  const atMs = ship ? getReadyAtMs(game, ship) : game.state.nowMs;
  const holdT = ship ? getShipSpec(game.rules, ship).holdT : Infinity;
  return listStocked(game, portId, atMs).map((charter) =>
    createLot(charter, Math.min(holdT, getStockT(game.rules, charter, atMs))),
  );
}

/**
 * Sizes the lots among `ids` to the room beside `jobsT` of board jobs. A lot is never smaller than
 * its charter's minimum, so one that does not fit makes the load too heavy.
 */
export function sizeCharterLots(
  game: Game,
  ship: Ship,
  ids: readonly string[],
  jobsT: number,
): Contract[] {
  const atMs = getReadyAtMs(game, ship);
  let roomT = getShipSpec(game.rules, ship).holdT - jobsT;
  return listStocked(game, getLoadingPortId(ship), atMs)
    .filter(({ id }) => ids.includes(LOT_ID_PREFIX + id))
    .map((charter) => {
      const stockT = getStockT(game.rules, charter, atMs);
      const massT = Math.min(stockT, Math.max(getMinLotT(charter), roomT));
      roomT -= massT;
      return createLot(charter, massT);
    });
}

/** The jobs and lots of `ids` that are still available where `ship` next loads, in the order of `ids`. */
export function listPostedContracts(game: Game, ship: Ship, ids: readonly string[]): Contract[] {
  const contracts = listPortJobs(game, getLoadingPortId(ship), ship);
  const jobs = contracts.filter(({ id }) => ids.includes(id));
  const load = [...jobs, ...sizeCharterLots(game, ship, ids, sumMassT(jobs))];
  return ids.flatMap((id) => load.find((contract) => contract.id === id) ?? []);
}

/** The cargo fields of the `dispatch` command for the selection `ids`. */
export function toDispatchCargo(
  game: Game,
  ship: Ship,
  ids: readonly string[],
): { contractIds: readonly string[]; charterLoads?: CharterLoad[] } {
  if (!ids.some(isCharterLotId)) return { contractIds: ids };
  return {
    contractIds: ids.filter((id) => !isCharterLotId(id)),
    charterLoads: listPostedContracts(game, ship, ids).flatMap(({ charterId, massT }) =>
      charterId === undefined ? [] : { charterId, massT },
    ),
  };
}
