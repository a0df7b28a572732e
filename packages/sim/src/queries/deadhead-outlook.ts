import type { Game } from '../model/game.ts';
import type { Ship } from '../model/state.ts';
import type { LaunchQuote } from '../rules/trips/departure.ts';
import { listOffers } from './loading.ts';
import { listBestLoads } from './packing.ts';

export interface DeadheadOutlook {
  /** The number of jobs on the destination's board that this ship and pilot can fly. */
  jobs: number;
  /** True if one load of those jobs earns more than the deadhead's fuel cost. */
  pays: boolean;
  /** True if the board expires before arrival, so its jobs are only a sample. */
  expires: boolean;
}

/** Evaluates the current board at a deadhead's destination. */
export function getDeadheadOutlook(
  game: Game,
  ship: Ship,
  { leg, fuelCost }: LaunchQuote,
): DeadheadOutlook {
  const shipAtDestination = { ...ship, portId: leg.to.id };
  const offers = listOffers(game, shipAtDestination.portId, shipAtDestination);
  return {
    jobs: offers.filter(({ result }) => result?.ok).length,
    pays: listBestLoads(game, shipAtDestination, offers).some(({ profit }) => profit > fuelCost),
    expires: leg.arrivalMs >= game.state.boardsUntilMs,
  };
}
