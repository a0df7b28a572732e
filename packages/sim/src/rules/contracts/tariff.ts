import type { CargoClass, ShipModel } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import { KM_PER_MKM } from '../../utilities/units.ts';

/** The distance used for pay and fuel: each tariff band counts at its `billedPct`. */
export function getBilledMkm(rules: Rules, distanceKm: number): number {
  const mkm = Math.max(distanceKm / KM_PER_MKM, rules.tuning.contracts.minBilledMkm ?? 0);
  let billed = 0;
  let previousPct = 0;
  for (const { fromMkm, billedPct } of rules.tuning.contracts.tariffBands) {
    if (mkm <= fromMkm) break;
    billed += ((mkm - fromMkm) * (billedPct - previousPct)) / 100;
    previousPct = billedPct;
  }
  return billed;
}

export function getLongHaulRank(rules: Rules, distanceKm: number): number {
  let rank = 0;
  for (const cutoffMkm of rules.tuning.contracts.longHaulCutoffsMkm) {
    if (distanceKm > cutoffMkm * KM_PER_MKM) rank++;
  }
  return rank;
}

export function getPayPerTonne(cargoClass: CargoClass, tier: number, billed: number): number {
  let pay = cargoClass.rate * billed;
  for (let step = 0; step < tier; step++) pay *= cargoClass.tierFactor;
  return pay;
}

export function isHop(rules: Rules, distanceKm: number): boolean {
  return distanceKm <= rules.tuning.contracts.hopMaxMkm * KM_PER_MKM;
}

/** The mass of the heaviest job that a board posts for a route of `distanceKm`, and for `model`. */
export function getMaxJobMassT(rules: Rules, distanceKm: number, model?: ShipModel): number {
  const { hopMaxMassT, maxMassT } = rules.tuning.contracts;
  return isHop(rules, distanceKm) ? hopMaxMassT : (model?.maxJobMassT ?? maxMassT);
}

export function getPeriod(rules: Rules, atMs: number): number {
  return Math.floor(atMs / rules.periodMs);
}
