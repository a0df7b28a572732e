import type { Game } from '../model/game.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { addRestMs } from '../rules/charters/pricing.ts';
import { getShare } from '../rules/contracts/pay.ts';
import { getLotPay } from '../rules/lines/loading.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { HOUR_MS } from '../utilities/units.ts';
import type { LapLeg } from './line-lap.ts';

export function getLegProfit(
  game: Game,
  pilot: Pilot,
  ship: Ship,
  { fuelCost }: Leg,
  payout: number,
): number {
  return payout - fuelCost - getShare(game.rules, ship, pilot, payout, fuelCost);
}

/** The hours of a charter's supply that each ship of the pilot's line can expect on one lap. */
function getSupplyHoursPerShip(
  { rules, state }: Game,
  pilot: Pilot,
  lap: readonly LapLeg[],
): number {
  let crewCount = 1;
  for (const { id, line, mode } of state.pilots)
    if (id !== pilot.id && mode === 'independent' && line?.lineId === pilot.line?.lineId)
      crewCount++;
  let lapMs = 0;
  for (const { leg } of lap) lapMs += addRestMs(rules, leg.durationMs, rules.restMs);
  return Math.min(lapMs / HOUR_MS / crewCount, rules.tuning.charters.maxStockHours);
}

function getExpectedCharterPay({ leg, charters }: LapLeg, supplyHours: number): number {
  let roomT = leg.spec.holdT;
  let payout = 0;
  for (const charter of charters) {
    const lotT = Math.min(roomT, Math.floor(charter.supplyTPerHour * supplyHours));
    roomT -= lotT;
    payout += getLotPay(leg, charter, lotT);
  }
  return payout;
}

/**
 * The profit of `lap` from this ship's share of its charters. Board jobs are excluded, because they
 * expire before the ship arrives. `firstPayout`, if given, replaces the first leg's estimate.
 */
export function estimateLapProfit(
  game: Game,
  pilot: Pilot,
  ship: Ship,
  lap: readonly LapLeg[],
  firstPayout?: number,
): number {
  const supplyHours = getSupplyHoursPerShip(game, pilot, lap);
  let profit = 0;
  for (const lapLeg of lap) {
    const payout =
      (lapLeg === lap[0] ? firstPayout : undefined) ?? getExpectedCharterPay(lapLeg, supplyHours);
    profit += getLegProfit(game, pilot, ship, lapLeg.leg, payout);
  }
  return profit;
}
