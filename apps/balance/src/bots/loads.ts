import {
  canCarry as canShipCarry,
  checkCharterCrew,
  checkRoute,
  getMinLotT,
  getPremium,
  getRank,
  getStockT,
  listPortJobs,
  listRouteLines,
  quoteLeg,
} from '@deadhead/sim/queries';
import type { Charter, Contract, Game, Pilot, Ship } from '@deadhead/sim';
import type { CharterLoad, ShipSpec } from '@deadhead/sim/queries';
import { isLongRange } from './estimates.ts';
import type { Crew } from './estimates.ts';

export interface Load {
  toId: string;
  contracts: Contract[];
  charterLoads: CharterLoad[];
  payout: number;
}

/** Bounds the exhaustive search in `packHold` to the highest-paying jobs. */
const MAX_CANDIDATES = 14;
/**
 * Weights the full-hold bonus on hops: a skipped job can be flown later, but a missed bonus is
 * lost.
 */
const HOP_BONUS_WEIGHT = 10;

export function canCarry({ rules }: Game, { spec, pilot }: Crew, contract: Contract): boolean {
  const skillId = rules.classes.get(contract.classId)?.skillId;
  return (
    contract.massT <= spec.holdT &&
    canShipCarry(spec, contract.classId) &&
    (!skillId || getRank(pilot, skillId) >= contract.tier) &&
    getRank(pilot, rules.tuning.contracts.longHaulSkillId) >= contract.longHaul
  );
}

/** False if taking the cargo would leave the ships of a line part empty. */
export function isCharterFree(game: Game, pilot: Pilot, charter: Charter): boolean {
  return pilot.line !== null || listRouteLines(game, charter).length === 0;
}

/** Fills `roomT` from the stock of `charters`, in the order given. */
function packCharterCargo(
  { rules, state }: Game,
  charters: Charter[],
  roomT: number,
): Pick<Load, 'charterLoads' | 'payout'> {
  const cargo = { charterLoads: [] as CharterLoad[], payout: 0 };
  let remainingT = roomT;
  for (const charter of charters) {
    const massT = Math.min(remainingT, getStockT(rules, charter, state.nowMs));
    if (massT < getMinLotT(charter)) continue;
    cargo.charterLoads.push({ charterId: charter.id, massT });
    cargo.payout += massT * charter.payPerT;
    remainingT -= massT;
  }
  return cargo;
}

function packHold(
  game: Game,
  spec: ShipSpec,
  maxContracts: number,
  jobs: Contract[],
  charters: Charter[],
  atMs: number,
): Omit<Load, 'toId'> {
  const { holdT } = spec;
  const bonusWeight = isLongRange(game.rules, spec) ? 1 : HOP_BONUS_WEIGHT;
  let bestScore = 0;
  const { fullHoldPct, fullHoldBonusPct } = game.rules.tuning.contracts;
  const best: Omit<Load, 'toId'> = { contracts: [], charterLoads: [], payout: 0 };
  const selected: Contract[] = [];

  function searchCombinations(startIndex: number, massT: number, pay: number): void {
    const isFull = selected.length > 1 && massT * 100 >= holdT * fullHoldPct;
    const bonus = isFull ? (pay * fullHoldBonusPct) / 100 : 0;
    const { charterLoads, payout: charterPay } = packCharterCargo(game, charters, holdT - massT);
    const score = pay + charterPay + bonus * bonusWeight;
    if (score > bestScore)
      Object.assign(best, {
        contracts: [...selected],
        charterLoads,
        payout: pay + charterPay + bonus,
      });
    bestScore = Math.max(bestScore, score);
    if (selected.length === maxContracts) return;
    for (const [index, job] of jobs.entries()) {
      if (index < startIndex || massT + job.massT > holdT) continue;
      selected.push(job);
      searchCombinations(index + 1, massT + job.massT, pay + job.payout + getPremium(job, atMs));
      selected.pop();
    }
  }

  searchCombinations(0, 0, 0);
  return best;
}

/** Returns the best combination of jobs and charter cargo at `ship.portId` for each destination in range. */
export function findBestLoads(game: Game, ship: Ship, crew: Crew): Load[] {
  const { rules, state } = game;
  const maxContracts = ship.loaned ? 1 : rules.tuning.contracts.maxCombined;
  const jobsByDestination = Map.groupBy(
    listPortJobs(game, ship.portId, { ...ship, pilotId: crew.pilot.id }).filter((job) =>
      canCarry(game, crew, job),
    ),
    (job) => job.destinationId,
  );
  const chartersByDestination = Map.groupBy(
    state.charters.filter(
      (charter) => charter.originId === ship.portId && isCharterFree(game, crew.pilot, charter),
    ),
    (charter) => charter.destinationId,
  );
  return [...new Set([...jobsByDestination.keys(), ...chartersByDestination.keys()])].flatMap(
    (toId) => {
      const leg = quoteLeg(game, ship, toId);
      if (checkRoute(ship, leg)) return [];
      const jobs = (jobsByDestination.get(toId) ?? [])
        .sort((a, b) => b.payout - a.payout)
        .slice(0, MAX_CANDIDATES);
      const charters = (chartersByDestination.get(toId) ?? [])
        .filter((charter) => !checkCharterCrew(game, ship, crew.pilot, charter, leg))
        .sort((a, b) => b.payPerT - a.payPerT);
      const load = packHold(game, crew.spec, maxContracts, jobs, charters, leg.arrivalMs);
      return load.payout > 0 ? { toId, ...load } : [];
    },
  );
}
