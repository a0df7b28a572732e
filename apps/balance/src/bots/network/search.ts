import type { Charter, Game } from '@deadhead/sim';
import { countCharterSlots, getMinLotT } from '@deadhead/sim/queries';
import { sum } from '../../sum.ts';
import { createSkySampler, estimateCrews, estimateLap, estimateSupply } from './lap-estimates.ts';
import type { CrewEstimate, DistanceSampler, LapEstimate, Supply } from './lap-estimates.ts';
import { listLegKeys, listRoutes } from './routes.ts';
import type { Route } from './routes.ts';

export interface NetworkPlan {
  charterIds: number[];
  lines: { route: Route; pilotIds: number[] }[];
}

export interface SearchOptions {
  /** Defaults to the game's limit. 2 allows only shuttles. */
  maxStops?: number;
  /** Defaults to the sky's real future. */
  sampleDistances?: DistanceSampler;
}

/** The capacity that crews offer to one charter. */
interface Demand {
  /** Hold space beside a board job. */
  spareT: number;
  /** Hold space that a board job would otherwise fill, and the gain from using all of it. */
  displacingT: number;
  displacingGain: number;
}

/** A partial plan. It holds the charters that are keys of `demands`. */
interface Allocation {
  demands: Map<Supply, Demand>;
  /** The departures planned on each leg, which compete for its board jobs. */
  departures: Map<string, number>;
  routes: Map<CrewEstimate, Route>;
  gain: number;
}

interface RouteOption {
  route: Route;
  /** The most promising first. */
  laps: LapEstimate[];
}

/** Opportunity costs that stop the first route from taking crews and slots that another needs. */
interface Costs {
  /** The least gain for a crew, as a share of its default pay. */
  crewRatio: number;
  slot: number;
}

const NO_DEMAND: Demand = { spareT: 0, displacingT: 0, displacingGain: 0 };
/** The greedy search runs once for each pair. A slot's cost is in units of a crew's mean default pay. */
const COST_PAIRS = [
  [0.1, 0],
  [0.1, 1],
  [0.35, 0],
  [0.35, 0.7],
  [0.6, 0.2],
] as const;
/** A smaller estimated gain is within the estimate's error. */
const MIN_CREW_RATIO = 0.1;
/** A second charter on a leg takes a slot only if it adds this multiple of what the first would. */
const NEW_CHARTER_FACTOR = 1.5;
/** After this many departures on a leg within the horizon, the next finds a job of half the usual value. */
const BOARD_HALF_DEPARTURES = 40;
const MAX_REJECTED_CREWS = 3;
const MAX_ROUTE_OPTIONS = 40;

function getDemandValue({ massT, payPerT }: Supply, demand: Demand): number {
  const spareT = Math.min(massT, demand.spareT);
  const displacingRatio = demand.displacingT && Math.min(1, (massT - spareT) / demand.displacingT);
  return spareT * payPerT + displacingRatio * demand.displacingGain;
}

/** Returns the gain from adding `lap` to `demands`, and the entries that it would change. */
function evaluateLap(
  { demands, departures }: Pick<Allocation, 'demands' | 'departures'>,
  { crew: { holdT }, legs, lapCount, cost }: LapEstimate,
  slotCount: number,
): { gain: number; changes: [Supply, Demand][] } {
  const changes: [Supply, Demand][] = [];
  let gain = -cost;
  let freeSlots = slotCount - demands.size;
  for (const leg of legs) {
    const departureCount = (departures.get(leg.key) ?? 0) + lapCount / 2;
    const boardRatio = 0.5 ** (departureCount / BOARD_HALF_DEPARTURES);
    const jobPay = leg.jobPay * boardRatio;
    const jobT = leg.jobT * boardRatio;
    gain += lapCount * jobPay;
    let best: { change: [Supply, Demand]; gain: number; score: number } | undefined;
    for (const supply of leg.supplies) {
      const before = demands.get(supply);
      if (!before && freeSlots <= 0) continue;
      const loadCount = lapCount * supply.activeRatio;
      const spareT = holdT - jobT >= getMinLotT(supply.charter) ? holdT - jobT : 0;
      const displacingGain = Math.max(0, (holdT - spareT) * supply.payPerT - jobPay);
      const current = before ?? NO_DEMAND;
      const after = {
        spareT: current.spareT + loadCount * spareT,
        displacingT: current.displacingT + (displacingGain && loadCount * (holdT - spareT)),
        displacingGain: current.displacingGain + loadCount * displacingGain,
      };
      const added = getDemandValue(supply, after) - getDemandValue(supply, current);
      const score = before ? added : added / NEW_CHARTER_FACTOR;
      if (score > (best?.score ?? 0)) best = { change: [supply, after], gain: added, score };
    }
    if (!best) continue;
    if (!demands.has(best.change[0])) freeSlots--;
    changes.push(best.change);
    gain += best.gain;
  }
  return { gain, changes };
}

/** Adds free crews to one route while each gains enough. `score` is the gain less `costs`. */
function extendAllocation(
  base: Allocation,
  { route, laps }: RouteOption,
  slotCount: number,
  costs: Costs,
): { score: number; toAllocation: () => Allocation } {
  const demands = new Map(base.demands);
  const departures = new Map(base.departures);
  const added: [CrewEstimate, Route][] = [];
  let gain = 0;
  let crewCost = 0;
  let rejectedCount = 0;
  for (const lap of laps) {
    if (base.routes.has(lap.crew)) continue;
    const result = evaluateLap({ demands, departures }, lap, slotCount);
    const cost = costs.crewRatio * lap.defaultPay;
    if (result.gain <= cost || result.changes.length === 0) {
      if (++rejectedCount === MAX_REJECTED_CREWS) break;
      continue;
    }
    for (const [supply, demand] of result.changes) demands.set(supply, demand);
    for (const { key } of lap.legs) departures.set(key, (departures.get(key) ?? 0) + lap.lapCount);
    added.push([lap.crew, route]);
    gain += result.gain;
    crewCost += cost;
  }
  return {
    score: gain - crewCost - costs.slot * (demands.size - base.demands.size),
    toAllocation: () => ({
      demands,
      departures,
      routes: new Map([...base.routes, ...added]),
      gain: base.gain + gain,
    }),
  };
}

/** Adds the highest-scoring route to `start`, repeatedly, until none has a positive score. */
function allocateGreedily(
  start: Allocation,
  options: readonly RouteOption[],
  slotCount: number,
  costs: Costs,
): Allocation {
  const [best] = options
    .map((option) => extendAllocation(start, option, slotCount, costs))
    .sort((a, b) => b.score - a.score);
  return best && best.score > 0
    ? allocateGreedily(best.toAllocation(), options, slotCount, costs)
    : start;
}

function toPlan({ demands, routes }: Allocation): NetworkPlan {
  return {
    charterIds: [...demands.keys()].map(({ charter }) => charter.id),
    lines: [...Map.groupBy(routes, ([, route]) => route)].map(([route, assignments]) => ({
      route,
      pilotIds: assignments.map(([{ pilot }]) => pilot.id),
    })),
  };
}

/**
 * Chooses among `charters`, up to the company's slots, and assigns pilots to loops that carry them.
 * Returns at least one plan, highest estimated gain first, each with a different set of routes. It
 * reads only the offers, the fleet, the tariff and the sky.
 */
export function listNetworkPlans(
  game: Game,
  charters: readonly Charter[],
  {
    maxStops = game.rules.tuning.lines.maxStops,
    sampleDistances = createSkySampler(game),
  }: SearchOptions = {},
): NetworkPlan[] {
  const slotCount = countCharterSlots(game);
  const supplies = charters.map((charter) => estimateSupply(game, charter));
  const crews = estimateCrews(game, supplies, sampleDistances);
  const empty: Allocation = {
    demands: new Map(),
    departures: new Map(),
    routes: new Map(),
    gain: 0,
  };
  const minCosts = { crewRatio: MIN_CREW_RATIO, slot: 0 };
  const options = listRoutes(game, charters, maxStops)
    .map((route) => {
      const legKeys = listLegKeys(route);
      const laps = crews
        .map((crew) => estimateLap(game, crew, route, legKeys))
        .filter((lap) => !!lap)
        .map((lap) => ({ lap, gain: evaluateLap(empty, lap, slotCount).gain }))
        .sort((a, b) => b.gain - a.gain)
        .map(({ lap }) => lap);
      return {
        route,
        laps,
        score: extendAllocation(empty, { route, laps }, slotCount, minCosts).score,
      };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const defaultPays = options[0]?.laps.map(({ defaultPay }) => defaultPay) ?? [];
  const meanDefaultPay = sum(defaultPays) / Math.max(1, defaultPays.length);
  // A long loop scores highest by taking every crew, so shorter ones get searches of their own.
  const stopLimits = new Set([2, 3, maxStops].filter((limit) => limit <= maxStops));
  const allocations = [...stopLimits].flatMap((limit) => {
    const allowed = options
      .filter(({ route }) => route.length <= limit)
      .slice(0, MAX_ROUTE_OPTIONS);
    return COST_PAIRS.map(([crewRatio, slotRatio]) => {
      const costs = { crewRatio, slot: slotRatio * meanDefaultPay };
      return allocateGreedily(
        allocateGreedily(empty, allowed, slotCount, costs),
        allowed,
        slotCount,
        minCosts,
      );
    });
  });
  const plans = allocations.sort((a, b) => b.gain - a.gain).map(toPlan);
  const plansByRoutes = Map.groupBy(plans, ({ lines }) =>
    lines
      .map(({ route }) => route.join())
      .sort()
      .join(' '),
  );
  return [...plansByRoutes.values()].flatMap((group) => group.slice(0, 1));
}
