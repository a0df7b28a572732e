import type { Rules, ShipSpec } from '../../model/content-index.ts';
import type { Contract, Pilot, Ship } from '../../model/state.ts';
import { getPercentage } from '../../utilities/units.ts';
import { getModifiedPayout, getPilotEffects } from '../pilots/effects.ts';
import type { FlightModifiers } from '../pilots/effects.ts';

export function sumMassT(load: readonly Contract[]): number {
  let massT = 0;
  for (const contract of load) massT += contract.massT;
  return massT;
}

/** The least mass that counts as a full hold. */
export function getFullHoldT(rules: Rules, spec: ShipSpec): number {
  return Math.ceil((spec.holdT * rules.tuning.contracts.fullHoldPct) / 100);
}

/** Charter cargo is divisible, so it does not count towards a full hold or earn its bonus. */
export function isFullHold(rules: Rules, spec: ShipSpec, load: readonly Contract[]): boolean {
  const boardJobs = load.filter(({ charterId }) => charterId === undefined);
  return boardJobs.length > 1 && sumMassT(boardJobs) >= getFullHoldT(rules, spec);
}

export function getPremium({ priority }: Contract, arrivalMs: number): number {
  return priority && arrivalMs <= priority.deadlineMs ? priority.premium : 0;
}

/** What a load pays on landing at `arrivalMs`. Omit `modifiers` for a trip's contracts, which include them. */
export function getPayout(
  rules: Rules,
  load: readonly Contract[],
  fullHold: boolean,
  arrivalMs: number,
  modifiers?: FlightModifiers,
): number {
  let boardPay = 0;
  let charterPay = 0;
  for (const contract of load) {
    const payout = getModifiedPayout(contract, modifiers);
    if (contract.charterId === undefined) boardPay += payout + getPremium(contract, arrivalMs);
    else charterPay += payout;
  }
  const bonus = fullHold ? getPercentage(boardPay, rules.tuning.contracts.fullHoldBonusPct) : 0;
  return boardPay + bonus + charterPay;
}

/** The hired pilot's share of the profit, or the employer's share of a loaned ship's payout. */
export function getShare(
  rules: Rules,
  ship: Ship,
  pilot: Pilot,
  payout: number,
  fuelCost: number,
  { sharePct } = getPilotEffects(rules, pilot),
): number {
  if (ship.loaned) return getPercentage(payout, rules.tuning.tutorial.employerPct);
  return pilot.avatar ? 0 : getPercentage(Math.max(0, payout - fuelCost), sharePct);
}

export function getInstalment({ tuning }: Rules, owed: number, profit: number): number {
  return Math.min(owed, getPercentage(Math.max(0, profit), tuning.loan.instalmentPct));
}
