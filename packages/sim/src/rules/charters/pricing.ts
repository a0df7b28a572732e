import type { Rules, ShipSpec } from '../../model/content-index.ts';
import type { Game } from '../../model/game.ts';
import { getTripMs } from '../../model/ship-spec.ts';
import type { Pilot } from '../../model/state.ts';
import { DAY_MS, getPercentage, HOUR_MS } from '../../utilities/units.ts';
import { getMaxMassT } from '../contracts/lanes.ts';
import type { Lane } from '../contracts/lanes.ts';
import { getBilledMkm, getPayPerTonne, isHop } from '../contracts/tariff.ts';
import { getRank } from '../pilots/experience.ts';

/** The ship and pilot that an offer is sized for, with the lanes between HQs that they can fly. */
export interface ReferenceCrew {
  spec: ShipSpec;
  pilot: Pilot;
  lanes: Lane[];
  /** The result of `estimateDefaultRate`, which all of a day's offers use. */
  defaultRate: number;
}

function getMeanKm(rules: Rules, lane: Lane): number {
  return (lane.meanKm ??= rules.sky.getMeanKm(lane.origin.port.id, lane.to.id));
}

/** The trip time at the route's distance averaged over its cycle. */
export function getMeanTripMs(rules: Rules, spec: ShipSpec, lane: Lane): number {
  return getTripMs(rules, spec, getMeanKm(rules, lane));
}

/** The lane's distance over the days in which an offer is flown, relative to its mean. */
export function getDistanceRatio(rules: Rules, lane: Lane, opensMs: number): number {
  const sampleCount = rules.tuning.charters.offerDays + 1;
  let totalKm = 0;
  for (let day = 0; day < sampleCount; day++)
    totalKm += rules.sky.getDistanceKm(
      lane.origin.port.id,
      lane.to.id,
      opensMs + (day + 0.5) * DAY_MS,
    );
  return totalKm / sampleCount / getMeanKm(rules, lane);
}

/** `flownMs` plus the rest that it earns a hired pilot, on average. */
export function addRestMs(rules: Rules, flownMs: number, restMs = rules.restMs): number {
  return flownMs + restMs * Math.min(1, flownMs / rules.dutyLimitMs);
}

/** The board's pay for a tonne of the pilot's highest tier, at the route's mean distance. */
function getBoardPayPerT(rules: Rules, pilot: Pilot, lane: Lane): number {
  const { cargoClass, origin } = lane;
  const tier = cargoClass.skillId === null ? 0 : getRank(pilot, cargoClass.skillId);
  return (
    getPayPerTonne(cargoClass, tier, getBilledMkm(rules, getMeanKm(rules, lane))) * origin.payFactor
  );
}

/**
 * The crew's pay per millisecond flown on default orders: the mean over HQs of the best long lane.
 * It uses the tariff, not past earnings, so charters cannot raise their own successors' pay.
 */
export function estimateDefaultRate(
  rules: Rules,
  spec: ShipSpec,
  pilot: Pilot,
  lanes: Lane[],
): number {
  const bestByOrigin = new Map<string, number>();
  for (const lane of lanes) {
    if (isHop(rules, lane.distanceKm)) continue;
    const rate =
      (getBoardPayPerT(rules, pilot, lane) * getMaxMassT(spec, lane)) /
      getMeanTripMs(rules, spec, lane);
    const originId = lane.origin.port.id;
    bestByOrigin.set(originId, Math.max(rate, bestByOrigin.get(originId) ?? 0));
  }
  const mean = [...bestByOrigin.values()].reduce((sum, rate) => sum + rate, 0) / bestByOrigin.size;
  return (mean * rules.tuning.charters.defaultEarningsPct) / 100;
}

/**
 * Pay per tonne before the modifiers of the offer's kind, averaged over `crews`, which can all fly
 * `lane`. Boards limit hops, so those follow the tariff.
 */
export function getBasePayPerT({ rules }: Game, crews: ReferenceCrew[], lane: Lane): number {
  const { hopPayFactor, payFactor } = rules.tuning.charters;
  const getHoldPay = (crew: ReferenceCrew): number =>
    isHop(rules, lane.distanceKm)
      ? hopPayFactor * getBoardPayPerT(rules, crew.pilot, lane) * crew.spec.holdT
      : payFactor * crew.defaultRate * getMeanTripMs(rules, crew.spec, lane);
  return (
    crews.reduce((sum, crew) => sum + getHoldPay(crew), 0) /
    crews.reduce((sum, { spec }) => sum + spec.holdT, 0)
  );
}

/** The distance that a supply is sized for. One sized for the mean would leave most of a window unused. */
function getSupplyKm(rules: Rules, lane: Lane): number {
  return Math.max(
    rules.sky.getClosestKm(lane.origin.port.id, lane.to.id),
    getPercentage(getMeanKm(rules, lane), rules.tuning.charters.minSupplyDistancePct),
  );
}

/** The tonnes an hour that `shipCount` ships of `spec` carry, each shuttling on `lane`. */
export function getShuttleTPerHour(
  rules: Rules,
  spec: ShipSpec,
  lane: Lane,
  shipCount: number,
  distance: 'window' | 'mean',
): number {
  if (isHop(rules, lane.distanceKm))
    return getMaxMassT(spec, lane) * rules.tuning.charters.hopHoldsPerHour;
  const distanceKm = (distance === 'window' ? getSupplyKm : getMeanKm)(rules, lane);
  const roundTripMs = 2 * addRestMs(rules, getTripMs(rules, spec, distanceKm));
  return (shipCount * spec.holdT * HOUR_MS) / roundTripMs;
}
