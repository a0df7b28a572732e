import type { Rules, ShipSpec } from '../model/content-index.ts';
import { getPortState, isScenario } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Contract, Ship } from '../model/state.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { getFullHoldT, isFullHold, sumMassT, getPayout } from '../rules/contracts/pay.ts';
import { isCharterLotId, sizeCharterLots } from './charter-lots.ts';
import { hasBoard, willStrandShip, listOffers, planLoadWhenReady } from './loading.ts';
import { getLoadingPortId } from './ready-state.ts';
import type { Offer } from './loading.ts';

export interface PackedLoad {
  ids: string[];
  profit: number;
  fullHold: boolean;
  leg: Leg;
}

/** `jobs` plus each of `lotIds` that still fits, taken in order. */
function fillWithLots(
  game: Game,
  ship: Ship,
  jobs: Contract[],
  lotIds: string[],
  holdT: number,
): Contract[] {
  const jobsT = sumMassT(jobs);
  let lots: Contract[] = [];
  for (const lotId of lotIds) {
    const added = sizeCharterLots(game, ship, [...lots.map(({ id }) => id), lotId], jobsT);
    if (jobsT + sumMassT(added) <= holdT) lots = added;
  }
  return [...jobs, ...lots];
}

/** The highest-paying combination of `offers` for the leg's destination that includes the jobs of `loaded`. */
export function findBestLoad(
  game: Game,
  ship: Ship,
  offers: readonly Offer[],
  { to, spec, arrivalMs, modifiers }: Leg,
  loaded: Contract[] = [],
): PackedLoad | undefined {
  const { rules } = game;
  const maxContracts = ship.loaned ? 1 : rules.tuning.contracts.maxCombined;
  const flyable = offers.flatMap(({ contract, result }) =>
    result?.ok && contract.destinationId === to.id ? contract : [],
  );
  const lotIds = flyable
    .filter(({ id }) => isCharterLotId(id))
    .sort((a, b) => b.payout / b.massT - a.payout / a.massT)
    .map(({ id }) => id);
  let best = { load: [] as Contract[], payout: 0 };
  function searchLoads(jobs: Contract[], rest: Contract[]): void {
    if (sumMassT(jobs) > spec.holdT) return;
    const load = lotIds.length > 0 ? fillWithLots(game, ship, jobs, lotIds, spec.holdT) : jobs;
    const payout = getPayout(rules, load, isFullHold(rules, spec, load), arrivalMs, modifiers);
    if (payout > best.payout) best = { load, payout };
    if (jobs.length >= maxContracts) return;
    rest.forEach((next, index) => searchLoads([...jobs, next], rest.slice(index + 1)));
  }
  searchLoads(
    loaded.filter(({ id }) => !isCharterLotId(id)),
    flyable.filter((contract) => !isCharterLotId(contract.id) && !loaded.includes(contract)),
  );
  const ids = best.load.map(({ id }) => id);
  const result = planLoadWhenReady(game, ship, ids);
  return result.ok ? { ...result.quote, ids } : undefined;
}

/** The tonnes of board jobs that `load` lacks for a full hold. Charter cargo does not count. */
export function getFullHoldShortfallT(
  rules: Rules,
  spec: ShipSpec,
  load: readonly Contract[],
): number {
  return getFullHoldT(rules, spec) - sumMassT(load.filter(({ id }) => !isCharterLotId(id)));
}

/** One load for each port that the ship can fly any of these offers to. */
export function listBestLoads(game: Game, ship: Ship, offers: readonly Offer[]): PackedLoad[] {
  const legs = offers.flatMap(({ result }) => (result?.ok ? result.quote.leg : []));
  return [...new Map(legs.map((leg) => [leg.to, leg])).values()].flatMap(
    (leg) => findBestLoad(game, ship, offers, leg) ?? [],
  );
}

/**
 * Among `loads` that do not strand the ship: a first contact, otherwise the highest profit rate.
 * A scenario has no use for discoveries, so there a destination with a board comes first instead.
 */
export function pickLoad(game: Game, ship: Ship, loads: PackedLoad[]): PackedLoad | undefined {
  const getRank = ({ leg }: PackedLoad): number =>
    Number(
      isScenario(game) ? !hasBoard(game, leg.to.id) : getPortState(game, leg.to.id).discovered,
    );
  const getProfitRate = ({ profit, leg }: PackedLoad): number => profit / leg.durationMs;
  return loads
    .filter(({ leg }) => !willStrandShip(game, ship, leg))
    .sort((a, b) => getRank(a) - getRank(b) || getProfitRate(b) - getProfitRate(a))[0];
}

/** The load that the dock would pack for a ship from the board alone. */
export function findSuggestedLoad(game: Game, ship: Ship): PackedLoad | undefined {
  return pickLoad(
    game,
    ship,
    listBestLoads(game, ship, listOffers(game, getLoadingPortId(ship), ship)),
  );
}
