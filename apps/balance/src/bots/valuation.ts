import { HOUR_MS } from '@deadhead/sim';
import type { Command, Game } from '@deadhead/sim';
import { getAvatar, getShipSpec, getStockFitting } from '@deadhead/sim/queries';
import type { ShipSpec } from '@deadhead/sim/queries';
import { estimateProfitPerMs, isLongRange } from './estimates.ts';

/** A candidate purchase and its estimated increase in hourly profit. */
export interface Investment {
  commands: Command[];
  price: number;
  gainPerHour: number;
}

/** What ships would earn at one instant. The estimates are hourly, and memoized. */
export interface Valuation {
  game: Game;
  incomePerHour: number;
  estimateProfit: (spec: ShipSpec) => number;
  estimateStockProfit: (modelId: string) => number;
}

/** Earth–Moon income is limited by the supply of jobs, so further short-range ships add nothing. */
export const MAX_SHORT_RANGE_SHIPS = 3;
/** Fraction of the estimated rate that a ship earns after rests, waits and partial loads. */
const UTILIZATION = 0.5;
/** Nominal gain, as a fraction of income, assigned to purchases that earn little directly. */
export const PROJECT_INCOME_RATIO = 0.05;

function estimateHourlyProfit(game: Game, spec: ShipSpec, incomePerHour: number): number {
  if (!isLongRange(game.rules, spec)) {
    const fleetT = game.state.ships.reduce(
      (totalT, ship) => totalT + getShipSpec(game.rules, ship).holdT,
      0,
    );
    return (incomePerHour * spec.holdT) / fleetT;
  }
  const profitPerMs = estimateProfitPerMs(game, { spec, pilot: getAvatar(game) });
  // The estimate is zero until a distant port is discovered; current income is used instead, to
  // encourage exploration.
  return profitPerMs > 0 ? profitPerMs * HOUR_MS * UTILIZATION : incomePerHour;
}

export function createValuation(game: Game, incomePerHour: number): Valuation {
  const profits = new Map<ShipSpec, number>();
  const estimateProfit = (spec: ShipSpec): number =>
    profits.getOrInsertComputed(spec, () => estimateHourlyProfit(game, spec, incomePerHour));
  return {
    game,
    incomePerHour,
    estimateProfit,
    estimateStockProfit: (modelId) =>
      estimateProfit(getShipSpec(game.rules, getStockFitting(modelId))),
  };
}
