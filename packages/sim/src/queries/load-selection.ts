import type { QuoteOf } from '../commands/execute.ts';
import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Ship } from '../model/state.ts';
import { isDisposalOrder } from '../model/ship-orders.ts';
import { listPostedContracts } from './charter-lots.ts';
import { planLoadWhenReady, willMissAllJobs } from './loading.ts';
import type { Offer } from './loading.ts';
import { listBestLoads } from './packing.ts';
import type { PackedLoad } from './packing.ts';
import { getReadyAtMs } from './ready-state.ts';

export interface LoadChange {
  ids: string[];
  /** Why the job could not be added, and whether it replaced the load instead. */
  conflict?: { refusal: Refusal; isReplaced: boolean };
}

/** A kept load is reported as outdone once another pays this multiple of the best at the time. */
const BETTER_LOAD_FACTOR = 1.2;

/**
 * Removes `id` from the load `ids`, or adds it. A job that does not fit replaces a single job or a
 * load for another port; it never replaces several jobs for its own port.
 */
export function toggleLoadContract(game: Game, ship: Ship, ids: string[], id: string): LoadChange {
  if (ids.includes(id)) return { ids: ids.filter((each) => each !== id) };
  const result = ids.length > 0 ? planLoadWhenReady(game, ship, [...ids, id]) : undefined;
  if (!result || result.ok) return { ids: [...ids, id] };
  const destinationIds = new Set(
    listPostedContracts(game, ship, [...ids, id]).map(({ destinationId }) => destinationId),
  );
  const isReplaced = ids.length === 1 || destinationIds.size > 1;
  return { ids: isReplaced ? [id] : ids, conflict: { refusal: result.refusal, isReplaced } };
}

/**
 * The ids that the dock preselects. Before the Office, combining jobs is left to the player. After
 * it, only hired pilots' ships are packed.
 */
export function getPreselectedIds(game: Game, ship: Ship, load: PackedLoad | undefined): string[] {
  if (!load || getReadyAtMs(game, ship) > game.state.nowMs) return [];
  const isPreselected =
    game.state.officeLevel > 0 ? !findPilot(game, ship.pilotId)?.avatar : load.ids.length === 1;
  return isPreselected ? load.ids : [];
}

/** The best load for each destination without `reservedIds`; none if the board expires before `ship` is ready. */
export function listAvailableLoads(
  game: Game,
  ship: Ship,
  offers: readonly Offer[],
  reservedIds: readonly string[],
): PackedLoad[] {
  if (willMissAllJobs(game, ship)) return [];
  return listBestLoads(
    game,
    ship,
    offers.filter(({ contract }) => !reservedIds.includes(contract.id)),
  );
}

/** The quote for a load chosen in advance; undefined unless a Manual pilot can still fly all of it. */
export function quoteKeptLoad(
  game: Game,
  ship: Ship,
  ids: readonly string[],
): QuoteOf<'dispatch'> | undefined {
  if (findPilot(game, ship.pilotId)?.mode !== 'manual' || ship.queuedOrders.some(isDisposalOrder))
    return undefined;
  const result = planLoadWhenReady(game, ship, ids);
  return result.ok ? result.quote : undefined;
}

/** True if a load can be chosen now and launched later: a Manual ship that will be ready in time for this board. */
export function canKeepLoad(game: Game, ship: Ship): boolean {
  return (
    findPilot(game, ship.pilotId)?.mode === 'manual' &&
    !ship.queuedOrders.some(isDisposalOrder) &&
    getReadyAtMs(game, ship) > game.state.nowMs &&
    !willMissAllJobs(game, ship)
  );
}

/** One of `loads` to `toId` that earns clearly more than `keptProfit`. */
export function findBetterLoad(
  loads: readonly PackedLoad[],
  toId: string,
  keptProfit: number,
): PackedLoad | undefined {
  return loads.find(
    ({ leg, profit }) => leg.to.id === toId && profit > keptProfit * BETTER_LOAD_FACTOR,
  );
}
