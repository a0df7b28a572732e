import type { Charter } from '../model/state.ts';
import type { LineCandidate } from './line-crew.ts';

/** A ship counts as supplied if one of her legs has cargo for this fraction of her capacity. */
const MIN_LOAD_FRACTION = 0.5;

export interface LineSupply {
  /** The candidates that the charters fill, in their given order. */
  supplied: LineCandidate[];
  /** Their number, plus as many more like the last carrier as the remaining cargo would fill. */
  shipCount: number;
}

/**
 * Shares the charters' supply among `candidates` in order, leg by leg. Each takes only the cargo that
 * she can carry. The first carrier is supplied however little there is.
 */
export function allocateSupply(candidates: readonly LineCandidate[]): LineSupply {
  const remainingTPerHour = new Map<Charter, number>();
  const getRemaining = (charter: Charter): number =>
    remainingTPerHour.get(charter) ?? charter.supplyTPerHour;
  /** The cargo left on the candidate's best leg, in multiples of her capacity. */
  const getLoadCount = ({ lap, capacityTPerHour }: LineCandidate): number =>
    Math.max(
      ...lap.map(({ charters }) => charters.reduce((sum, each) => sum + getRemaining(each), 0)),
    ) / capacityTPerHour;

  const carriers = candidates.filter(({ charterPay }) => charterPay > 0);
  const supplied = carriers.filter((candidate, index) => {
    if (index > 0 && getLoadCount(candidate) < MIN_LOAD_FRACTION) return false;
    for (const { charters } of candidate.lap) {
      let roomTPerHour = candidate.capacityTPerHour;
      for (const charter of charters) {
        const takenTPerHour = Math.min(roomTPerHour, getRemaining(charter));
        remainingTPerHour.set(charter, getRemaining(charter) - takenTPerHour);
        roomTPerHour -= takenTPerHour;
      }
    }
    return true;
  });
  const last = supplied.at(-1);
  return { supplied, shipCount: supplied.length + (last ? Math.round(getLoadCount(last)) : 0) };
}
