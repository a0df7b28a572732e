import type { Game } from '../../model/game.ts';
import type { Refusal } from '../../model/refusal.ts';
import type { Charter, CharterOffer, Contract, Pilot, Ship } from '../../model/state.ts';
import { checkCondition, getMinLotT, getStockT, toCharterContract } from '../charters/cargo.ts';
import type { CharterLoad } from '../charters/cargo.ts';
import { getPayout } from '../contracts/pay.ts';
import { applyModifier, getPayPct } from '../pilots/effects.ts';
import { checkLoad } from '../trips/checks.ts';
import type { Leg } from '../trips/leg.ts';

export interface LineLoad {
  contracts: Contract[];
  charterLoads: CharterLoad[];
  massT: number;
  payout: number;
}

/** Only this many of the best-paid board jobs are combined, which bounds the search. */
const MAX_CANDIDATE_JOBS = 8;

/** Why this ship and pilot could not carry even the smallest lot of a charter on `leg`. */
export function checkCharterCrew(
  game: Game,
  ship: Ship,
  pilot: Pilot,
  charter: CharterOffer,
  leg: Leg,
): Refusal | undefined {
  const minT = getMinLotT(charter);
  return (
    checkLoad(game, ship, pilot, [toCharterContract(charter, minT)], leg) ??
    checkCondition(charter, ship.id, leg.spec, leg.durationMs, minT)
  );
}

export function getLotPay(
  { modifiers }: Leg,
  { payPerT, classId }: Charter,
  massT: number,
): number {
  return applyModifier(massT * payPerT, getPayPct(modifiers, classId, true));
}

/** `charters`, best-paid first for the leg's pilot. */
function sortByPilotPay(leg: Leg, charters: readonly Charter[]): readonly Charter[] {
  if (!leg.modifiers.payPcts || charters.length < 2) return charters;
  const { holdT } = leg.spec;
  return charters.toSorted((a, b) => getLotPay(leg, b, holdT) - getLotPay(leg, a, holdT));
}

/** Fills the room left beside `contracts` from `charters`, in the order given. */
function fillWithCharters(
  game: Game,
  leg: Leg,
  contracts: Contract[],
  massT: number,
  charters: readonly Charter[],
): LineLoad {
  const payout = getPayout(game.rules, contracts, false, leg.arrivalMs, leg.modifiers);
  const load: LineLoad = { contracts, charterLoads: [], massT, payout };
  for (const charter of charters) {
    const lotT = Math.min(
      leg.spec.holdT - load.massT,
      getStockT(game.rules, charter, game.state.nowMs),
    );
    if (lotT < getMinLotT(charter)) continue;
    load.charterLoads.push({ charterId: charter.id, massT: lotT });
    load.massT += lotT;
    load.payout += getLotPay(leg, charter, lotT);
  }
  return load;
}

/**
 * The highest-paying load of up to `maxBoardJobs` of `jobs` plus charter cargo. Both lists hold
 * only what the crew may carry on `leg`, best-paid first.
 */
export function packLineLoad(
  game: Game,
  leg: Leg,
  jobs: readonly Contract[],
  legCharters: readonly Charter[],
): LineLoad {
  const charters = sortByPilotPay(leg, legCharters);
  const candidates = jobs.slice(0, MAX_CANDIDATE_JOBS);
  let best = fillWithCharters(game, leg, [], 0, charters);

  function searchFrom(firstIndex: number, chosen: Contract[], chosenT: number): void {
    if (chosen.length >= game.rules.tuning.lines.maxBoardJobs) return;
    for (let index = firstIndex; index < candidates.length; index++) {
      const job = candidates[index] as Contract;
      const massT = chosenT + job.massT;
      if (massT > leg.spec.holdT) continue;
      const load = fillWithCharters(game, leg, [...chosen, job], massT, charters);
      if (load.payout > best.payout) best = load;
      searchFrom(index + 1, load.contracts, massT);
    }
  }

  searchFrom(0, [], 0);
  return best;
}
