import type { Port } from '@deadhead/content';
import {
  canCarry,
  canLand,
  getBilledMkm,
  getBurnUnits,
  getFuelPrice,
  getLongHaulRank,
  getPayPerTonne,
  getPortState,
  getPortTerms,
  getRank,
  getStockT,
  getTripMs,
  isHop,
  isHq,
  isPortOpen,
  listHqs,
} from '@deadhead/sim/queries';
import type { Charter, Game, Pilot, Rules } from '@deadhead/sim';
import type { ShipSpec } from '@deadhead/sim/queries';

/** Ratio of a board's best load to a full hold of the best-paying cargo. */
const TYPICAL_PAY_RATIO = 0.7;

/** Discounts capacity above the maximum contract mass, which only combined loads can use. */
const EXCESS_CAPACITY_WEIGHT = 0.25;

export interface Crew {
  spec: ShipSpec;
  pilot: Pilot;
  /** Held charters whose stock the estimates count beside board jobs. */
  charters?: readonly Charter[];
}

export interface LegEstimate {
  profit: number;
  durationMs: number;
}

export function isLongRange(rules: Rules, { rangeKm }: ShipSpec): boolean {
  return getLongHaulRank(rules, rangeKm) > 0;
}

/** The heaviest board job that the ship can take on the routes that it is built for. */
export function getMaxJobT(rules: Rules, spec: ShipSpec): number {
  const { maxMassT, hopMaxMassT } = rules.tuning.contracts;
  const limitT = isLongRange(rules, spec) ? (spec.model.maxJobMassT ?? maxMassT) : hopMaxMassT;
  return Math.min(spec.holdT, limitT);
}

export function getEffectiveHoldT(rules: Rules, spec: ShipSpec): number {
  const maxJobT = getMaxJobT(rules, spec);
  return maxJobT + (spec.holdT - maxJobT) * EXCESS_CAPACITY_WEIGHT;
}

export function getMaxPayPerTonne(
  game: Game,
  { spec, pilot }: Crew,
  fromId: string,
  to: Port,
  distanceKm: number,
): number {
  const { rules } = game;
  const hasRequiredRank =
    getLongHaulRank(rules, distanceKm) <= getRank(pilot, rules.tuning.contracts.longHaulSkillId);
  if (!hasRequiredRank || !isHq(game, fromId)) return 0;
  const { exports, payFactor } = getPortTerms(game, fromId);
  let maxPay = 0;
  for (const { cargoClass } of exports) {
    if (!canCarry(spec, cargoClass.id)) continue;
    const tier = cargoClass.skillId === null ? 0 : getRank(pilot, cargoClass.skillId);
    if (cargoClass.skillId !== null && (tier === 0 || !to.demands.includes(cargoClass.id)))
      continue;
    maxPay = Math.max(
      maxPay,
      getPayPerTonne(cargoClass, tier, getBilledMkm(rules, distanceKm)) * payFactor,
    );
  }
  return maxPay;
}

/** Estimates each long-range leg from `fromId` using the tariff, without reading the job board. */
export function estimateLegs(game: Game, crew: Crew, fromId: string): LegEstimate[] {
  const { rules, state } = game;
  const { spec, pilot } = crew;
  const { launchFactor } = getPortTerms(game, fromId);
  const holdT = getEffectiveHoldT(rules, spec);
  const charters = crew.charters?.filter(({ originId }) => originId === fromId) ?? [];
  const legs: LegEstimate[] = [];
  for (const to of rules.content.ports) {
    const distanceKm = rules.sky.getDistanceKm(fromId, to.id, state.nowMs);
    if (
      isHop(rules, distanceKm) ||
      distanceKm > spec.rangeKm ||
      !getPortState(game, to.id).discovered ||
      !canLand(spec, to) ||
      !isPortOpen(game, to, state.nowMs)
    )
      continue;
    let pay = getMaxPayPerTonne(game, crew, fromId, to, distanceKm) * holdT * TYPICAL_PAY_RATIO;
    for (const charter of charters) {
      if (charter.destinationId !== to.id) continue;
      const massT = Math.min(spec.holdT, getStockT(rules, charter, state.nowMs));
      pay = Math.max(pay, massT * charter.payPerT + pay * (1 - massT / spec.holdT));
    }
    const fuel = getFuelPrice(
      game,
      fromId,
      getBurnUnits(spec, getBilledMkm(rules, distanceKm), launchFactor),
    );
    const companyPct = pilot.avatar || pay < fuel ? 100 : 100 - rules.tuning.pilots.sharePct;
    legs.push({
      profit: ((pay - fuel) * companyPct) / 100,
      durationMs: getTripMs(rules, spec, distanceKm),
    });
  }
  return legs;
}

/**
 * The crew's opportunity cost: the mean over HQs of the best leg's profit rate. Zero for
 * short-range ships.
 */
export function estimateProfitPerMs(game: Game, crew: Crew): number {
  if (!isLongRange(game.rules, crew.spec)) return 0;
  const hqs = listHqs(game).filter(
    (hq) => canLand(crew.spec, hq) && isPortOpen(game, hq, game.state.nowMs),
  );
  const rates = hqs.map(({ id }) =>
    Math.max(0, ...estimateLegs(game, crew, id).map((leg) => leg.profit / leg.durationMs)),
  );
  return rates.reduce((sum, profitPerMs) => sum + profitPerMs, 0) / Math.max(1, rates.length);
}

/**
 * Profit of the best leg from `portId` minus its opportunity cost. Negative for a port with poor
 * return cargo.
 */
export function estimatePortValue(
  game: Game,
  crew: Crew,
  portId: string,
  profitPerMs: number,
): number {
  const gains = estimateLegs(game, crew, portId).map(
    (leg) => leg.profit - profitPerMs * leg.durationMs,
  );
  return gains.length === 0 ? 0 : Math.max(...gains);
}
