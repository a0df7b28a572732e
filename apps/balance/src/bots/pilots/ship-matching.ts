import { execute } from '@deadhead/sim';
import type { Game, Pilot, Ship } from '@deadhead/sim';
import {
  createWorkEstimator,
  estimateHourlyProfit,
  findPilot,
  getRank,
} from '@deadhead/sim/queries';
import type { WorkEstimate } from '@deadhead/sim/queries';
import { sum } from '../../sum.ts';
import { isLongRangeShip } from '../fleet.ts';

interface Crew {
  ship: Ship;
  pilot: Pilot;
}

/** A swap idles both ships for some hours, so it must gain this fraction of their profit. */
const MIN_SWAP_GAIN = 0.03;

/** The fraction of the pay of `work` that `pilot` has the cargo ranks to earn. */
function getSkillFactor({ rules, state }: Game, work: WorkEstimate, pilot: Pilot): number {
  let totalPay = 0;
  let earnedPay = 0;
  for (const { cargo, weight } of work.legs) {
    for (const { classId, pay } of cargo) {
      const { skillId = null, tierFactor = 1 } = rules.classes.get(classId) ?? {};
      const missingRanks = skillId ? (state.bestRanks[skillId] ?? 0) - getRank(pilot, skillId) : 0;
      totalPay += weight * pay;
      earnedPay += (weight * pay) / tierFactor ** missingRanks;
    }
  }
  return totalPay && earnedPay / totalPay;
}

/**
 * Orders crew swaps between long-range ships of different models. Lines change daily, so a pilot is
 * valued on the mean of the present work of all ships of a model.
 */
export function matchPilotsToShips(game: Game): void {
  const { rules, state } = game;
  const { longHaulSkillId } = rules.tuning.contracts;
  const estimator = createWorkEstimator(game);
  const reservedIds = state.ships.flatMap(({ queuedOrders }) =>
    queuedOrders.flatMap((order) => (order.kind === 'crew' ? order.pilotId : [])),
  );
  const crews = state.ships.flatMap((ship): Crew[] => {
    const pilot = findPilot(game, ship.pilotId);
    const isFree = ship.queuedOrders.length === 0 && !reservedIds.includes(pilot?.id ?? -1);
    return pilot?.mode === 'independent' && isFree && isLongRangeShip(game, ship)
      ? [{ ship, pilot }]
      : [];
  });
  const profitsByModel = new Map<string, Map<Pilot, number>>();
  for (const [modelId, ofModel] of Map.groupBy(crews, ({ ship }) => ship.modelId)) {
    const works = ofModel.map(({ ship, pilot }) => estimator.estimateWork(ship, pilot));
    const getMeanProfit = (pilot: Pilot): number =>
      sum(
        works.map(
          (work) => estimateHourlyProfit(rules, work, pilot) * getSkillFactor(game, work, pilot),
        ),
      ) / works.length;
    profitsByModel.set(modelId, new Map(crews.map(({ pilot }) => [pilot, getMeanProfit(pilot)])));
  }
  const getProfit = ({ modelId }: Ship, pilot: Pilot): number =>
    profitsByModel.get(modelId)?.get(pilot) ?? 0;

  function getSwapGain(first: Crew, second: Crew): number {
    if (getRank(first.pilot, longHaulSkillId) !== getRank(second.pilot, longHaulSkillId)) return 0;
    const before = getProfit(first.ship, first.pilot) + getProfit(second.ship, second.pilot);
    const after = getProfit(first.ship, second.pilot) + getProfit(second.ship, first.pilot);
    return after - before * (1 + MIN_SWAP_GAIN);
  }

  const swaps = crews
    .flatMap((first, index) =>
      crews.slice(index + 1).map((second) => ({ first, second, gain: getSwapGain(first, second) })),
    )
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  const swapped = new Set<Crew>();
  for (const { first, second } of swaps) {
    if (swapped.has(first) || swapped.has(second)) continue;
    const order = { kind: 'crew', pilotId: second.pilot.id } as const;
    if (execute(game, { type: 'queueShipOrder', shipId: first.ship.id, order }).ok)
      swapped.add(first).add(second);
  }
}
