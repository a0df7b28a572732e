import { HOUR_MS } from '@deadhead/sim';
import type { Charter, Game, Pilot, Ship } from '@deadhead/sim';
import {
  addRestMs,
  canLand,
  checkCharterCrew,
  findShip,
  getBilledMkm,
  getBurnUnits,
  getFuelPrice,
  getLoadingPortId,
  getPortTerms,
  getReadyAtMs,
  getShipSpec,
  getStockT,
  getTripMs,
  isHop,
  quoteLeg,
} from '@deadhead/sim/queries';
import { sum } from '../../sum.ts';
import { getMaxJobT, getMaxPayPerTonne, isLongRange } from '../estimates.ts';
import { getLegKey, listLegKeys, listOpenHqIds } from './routes.ts';
import type { Route } from './routes.ts';

/** A held charter, or the one that an offer would start, over the planning horizon. */
export interface Supply {
  charter: Charter;
  /** The share of the horizon that is within the term. */
  activeRatio: number;
  massT: number;
  /** Includes the quota's bonus, until that is earned. */
  payPerT: number;
}

interface LegEstimate {
  /** From `getLegKey`. */
  key: string;
  /** Includes rest. */
  durationMs: number;
  /** The pay and mass of the board's best job. */
  jobPay: number;
  jobT: number;
  fuelCost: number;
  /** Those that the crew can carry. */
  supplies: Supply[];
}

export interface CrewEstimate {
  pilot: Pilot;
  ship: Ship;
  holdT: number;
  /** Pay less fuel on default orders. */
  defaultPerMs: number;
  /** By `getLegKey`. A leg that leaves the ship's range within the horizon is absent. */
  legs: Map<string, LegEstimate>;
}

/** One crew flying one route until the horizon. Amounts are credits before the pilot's share. */
export interface LapEstimate {
  crew: CrewEstimate;
  legs: LegEstimate[];
  lapCount: number;
  /** What the crew gives up by leaving default orders. */
  defaultPay: number;
  /** `defaultPay` plus the fuel for every lap. */
  cost: number;
}

/** The distances between two ports at intervals over the horizon. */
export type DistanceSampler = (fromId: string, toId: string) => number[];

export const HORIZON_HOURS = 48;
const HORIZON_MS = HORIZON_HOURS * HOUR_MS;
const SAMPLE_COUNT = 6;
/** The mass of a board's best job, as a share of the largest that the ship could take. */
const JOB_MASS_RATIO = 0.8;
/** The pay of a board's best job as a share of the tariff's maximum: for one destination, and for any. */
const LINE_JOB_PAY_RATIO = 0.5;
const DEFAULT_JOB_PAY_RATIO = 0.66;
/** A met quota also earns reputation, which adds slots. */
const BONUS_WEIGHT = 2;

export function createSkySampler({ rules, state }: Game): DistanceSampler {
  return (fromId, toId) =>
    Array.from({ length: SAMPLE_COUNT }, (_, index) =>
      rules.sky.getDistanceKm(fromId, toId, state.nowMs + (index * HORIZON_MS) / SAMPLE_COUNT),
    );
}

export function estimateSupply({ rules, state }: Game, charter: Charter): Supply {
  const fromMs = Math.max(state.nowMs, charter.startMs);
  const activeMs = Math.max(0, Math.min(charter.endMs, state.nowMs + HORIZON_MS) - fromMs);
  const bonusPerT =
    charter.deliveredT < charter.quotaT
      ? (BONUS_WEIGHT * charter.bonus) / (charter.supplyTPerHour * charter.termHours)
      : 0;
  return {
    charter,
    activeRatio: activeMs / HORIZON_MS,
    massT: getStockT(rules, charter, fromMs) + (charter.supplyTPerHour * activeMs) / HOUR_MS,
    payPerT: charter.payPerT + bonusPerT,
  };
}

function estimateLeg(
  game: Game,
  pilot: Pilot,
  ship: Ship,
  [fromId, toId]: [string, string],
  distancesKm: number[],
  supplies: readonly Supply[],
): LegEstimate | undefined {
  const { rules } = game;
  const quote = quoteLeg(game, { ...ship, portId: fromId }, toId);
  const { spec, to } = quote;
  const { port: from, launchFactor } = getPortTerms(game, fromId);
  if (!canLand(spec, from) || !canLand(spec, to) || Math.max(...distancesKm) > spec.rangeKm)
    return undefined;
  const distanceKm = sum(distancesKm) / distancesKm.length;
  const leg = { ...quote, distanceKm, durationMs: getTripMs(rules, spec, distanceKm) };
  // Hop boards have fewer jobs than the fleet can fly, so a line neither adds nor loses any.
  const longT = isHop(rules, distanceKm) ? 0 : getMaxJobT(rules, spec);
  const jobPay =
    getMaxPayPerTonne(game, { spec, pilot }, fromId, to, distanceKm) * longT * LINE_JOB_PAY_RATIO;
  const fuelUnits = longT && getBurnUnits(spec, getBilledMkm(rules, distanceKm), launchFactor);
  return {
    key: getLegKey(fromId, toId),
    durationMs: addRestMs(rules, leg.durationMs) + rules.turnaroundMs,
    jobPay,
    jobT: jobPay && longT * JOB_MASS_RATIO,
    fuelCost: getFuelPrice(game, fromId, fuelUnits),
    supplies: supplies.filter(
      ({ charter }) =>
        charter.originId === fromId &&
        charter.destinationId === toId &&
        !checkCharterCrew(game, ship, pilot, charter, leg),
    ),
  };
}

/** Estimates every leg between HQs for each hired pilot who has a ship. */
export function estimateCrews(
  game: Game,
  supplies: readonly Supply[],
  sampleDistances: DistanceSampler,
): CrewEstimate[] {
  const portIds = listOpenHqIds(game);
  const routesByOrigin = portIds.map((fromId) =>
    portIds
      .filter((toId) => toId !== fromId)
      .map((toId) => ({ fromId, toId, distancesKm: sampleDistances(fromId, toId) })),
  );
  return game.state.pilots.flatMap((pilot) => {
    const ship = findShip(game, pilot.shipId);
    if (!ship || pilot.avatar) return [];
    const legs = new Map<string, LegEstimate>();
    // A pilot on default orders takes the best rate at each port, and stays for that leg's duration.
    let pay = 0;
    let durationMs = 0;
    for (const routes of routesByOrigin) {
      let best: LegEstimate | undefined;
      // With no cargo at this port, the shortest leg is flown empty.
      const getScore = ({ jobPay, durationMs }: LegEstimate): number => (jobPay + 1) / durationMs;
      for (const { fromId, toId, distancesKm } of routes) {
        const leg = estimateLeg(game, pilot, ship, [fromId, toId], distancesKm, supplies);
        if (!leg) continue;
        legs.set(leg.key, leg);
        if (leg.fuelCost > 0 && (!best || getScore(leg) > getScore(best))) best = leg;
      }
      if (!best) continue;
      pay += (best.jobPay * DEFAULT_JOB_PAY_RATIO) / LINE_JOB_PAY_RATIO - best.fuelCost;
      durationMs += best.durationMs;
    }
    const { holdT } = getShipSpec(game.rules, ship);
    return { pilot, ship, holdT, defaultPerMs: durationMs && Math.max(0, pay) / durationMs, legs };
  });
}

/** Undefined if the crew cannot fly `route` or carry any of its charters. */
export function estimateLap(
  game: Game,
  crew: CrewEstimate,
  route: Route,
  legKeys = listLegKeys(route),
): LapEstimate | undefined {
  const { rules, state } = game;
  const { ship, defaultPerMs } = crew;
  const legs = legKeys.map((key) => crew.legs.get(key));
  if (!legs.every((leg) => !!leg) || legs.every(({ supplies }) => supplies.length === 0))
    return undefined;
  const isHopRoute = legs.every(({ fuelCost }) => fuelCost === 0);
  if (isHopRoute && isLongRange(rules, getShipSpec(rules, ship))) return undefined;
  const portId = getLoadingPortId(ship);
  const approachMs = route.includes(portId)
    ? 0
    : Math.min(
        ...route.map((toId) => crew.legs.get(getLegKey(portId, toId))?.durationMs ?? Infinity),
      );
  const lineMs = state.nowMs + HORIZON_MS - getReadyAtMs(game, ship) - approachMs;
  if (lineMs <= 0) return undefined;
  const lapCount = lineMs / sum(legs.map(({ durationMs }) => durationMs));
  const defaultPay = defaultPerMs * lineMs;
  const fuelCost = lapCount * sum(legs.map((leg) => leg.fuelCost));
  return { crew, legs, lapCount, defaultPay, cost: defaultPay + fuelCost };
}
