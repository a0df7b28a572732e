import type { ShipModel } from '@deadhead/content';
import { maxBy, memoize, sumBy } from 'es-toolkit';
import type { ShipSpec } from '../model/content-index.ts';
import { findLine, getPortTerms } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getBurnUnits, getShipSpec, getTripMs } from '../model/ship-spec.ts';
import type { Orders, Pilot, Ship, ShippingLine } from '../model/state.ts';
import { addRestMs } from '../rules/charters/pricing.ts';
import { isHq } from '../rules/company/hqs.ts';
import {
  canShipWork,
  getLanePayPerTonne,
  getMaxMassT,
  listLanes,
} from '../rules/contracts/lanes.ts';
import type { Lane } from '../rules/contracts/lanes.ts';
import { getBilledMkm, isHop } from '../rules/contracts/tariff.ts';
import { getFuelPrice } from '../rules/fleet/fuel.ts';
import { planLap } from '../simulation/line-lap.ts';
import type { LapLeg } from '../simulation/line-lap.ts';
import { getLoadingPortId } from './ready-state.ts';

/** One flight, as a pilot with no traits or specialities would fly it. */
export interface WorkLeg {
  fromId: string;
  toId: string;
  route: 'hop' | 'long';
  flownMs: number;
  fuelCost: number;
  cargo: { classId: string; isCharter: boolean; pay: number }[];
  /** How often it is flown, relative to the other legs. */
  weight: number;
}

/** An estimate of the flights that one ship makes, on `line` or else on the boards. */
export interface WorkEstimate {
  model: ShipModel;
  line: ShippingLine | undefined;
  legs: WorkLeg[];
}

/** Estimates work in one state of a game. It caches each port's lanes, so it must not outlive that state. */
export interface WorkEstimator {
  estimateLap(ship: Ship, lap: readonly LapLeg[], line?: ShippingLine): WorkEstimate;
  estimateBoards(ship: Ship, orders?: Orders): WorkEstimate;
  /** What `pilot` would do in `ship`: their line if it has a charter that they can carry, or else the boards. */
  estimateWork(ship: Ship, pilot: Pilot | undefined): WorkEstimate;
}

/** The pay of a board's best job, as a fraction of the most that the ship could be paid on its lane. */
const BEST_JOB_RATIO = 0.55;
/** The fraction of a charter leg's hold that a board job fills, if the leg has a lane. */
const BOARD_HOLD_RATIO = 0.25;
/** The number of flights over which a ship on the boards is followed. */
const BOARD_FLIGHT_COUNT = 8;

function createLeg(
  game: Game,
  spec: ShipSpec,
  fromId: string,
  toId: string,
  distanceKm: number,
): WorkLeg {
  const { rules } = game;
  const { launchFactor } = getPortTerms(game, fromId);
  const fuelUnits = getBurnUnits(spec, getBilledMkm(rules, distanceKm), launchFactor);
  return {
    fromId,
    toId,
    route: isHop(rules, distanceKm) ? 'hop' : 'long',
    flownMs: getTripMs(rules, spec, distanceKm),
    fuelCost: getFuelPrice(game, fromId, fuelUnits),
    cargo: [],
    weight: 1,
  };
}

/** At the company's best rank, since that sets the boards' tiers. 0 if nobody has the lane's skill. */
function getLanePay({ state }: Game, spec: ShipSpec, lane: Lane): number {
  const { skillId } = lane.cargoClass;
  const tier = skillId === null ? 0 : (state.bestRanks[skillId] ?? 0);
  if (skillId !== null && tier === 0) return 0;
  return getLanePayPerTonne(lane, tier) * getMaxMassT(spec, lane) * BEST_JOB_RATIO;
}

/** The legs that a ship may take from one board. Their weights favour the best rates, and add up to 1. */
function listBoardLegs(game: Game, spec: ShipSpec, lanes: readonly Lane[]): WorkLeg[] {
  // Hop boards have too few jobs to employ a ship that can fly further.
  const hasLongLane = lanes.some((lane) => !lane.isHop);
  const legs = lanes.flatMap((lane) => {
    const leg = createLeg(game, spec, lane.origin.port.id, lane.to.id, lane.distanceKm);
    const pay = getLanePay(game, spec, lane);
    if (pay <= leg.fuelCost || (hasLongLane && lane.isHop)) return [];
    const rate = (pay - leg.fuelCost) / addRestMs(game.rules, leg.flownMs);
    const cargo = [{ classId: lane.cargoClass.id, isCharter: false, pay }];
    return { ...leg, cargo, weight: rate * rate };
  });
  const totalWeight = sumBy(legs, ({ weight }) => weight);
  return legs.map((leg) => ({ ...leg, weight: leg.weight / totalWeight }));
}

export function createWorkEstimator(game: Game): WorkEstimator {
  const { rules, state } = game;
  const listHqLanes = memoize((portId: string) =>
    listLanes(game, portId, state.nowMs).filter(({ to }) => isHq(game, to.id)),
  );

  function estimateLap(ship: Ship, lap: readonly LapLeg[], line?: ShippingLine): WorkEstimate {
    const spec = getShipSpec(rules, ship);
    const legs = lap.map(({ fromId, toId, leg: { distanceKm }, charters: [charter] }) => {
      const leg = createLeg(game, spec, fromId, toId, distanceKm);
      const jobs = listHqLanes(fromId)
        .filter((lane) => lane.to.id === toId && canShipWork(rules, spec, lane))
        .map((lane) => ({ classId: lane.cargoClass.id, pay: getLanePay(game, spec, lane) }));
      const job = maxBy(jobs, ({ pay }) => pay);
      const boardRatio = !job ? 0 : charter ? BOARD_HOLD_RATIO : 1;
      if (job) leg.cargo.push({ ...job, isCharter: false, pay: job.pay * boardRatio });
      if (charter) {
        const pay = spec.holdT * (1 - boardRatio) * charter.payPerT;
        leg.cargo.push({ classId: charter.classId, isCharter: true, pay });
      }
      return leg;
    });
    return { model: spec.model, line, legs };
  }

  function estimateBoards(ship: Ship, orders?: Orders): WorkEstimate {
    const spec = getShipSpec(rules, ship);
    const isAllowed = (lane: Lane): boolean =>
      orders?.destinationIds?.includes(lane.to.id) !== false &&
      orders?.classIds?.includes(lane.cargoClass.id) !== false &&
      canShipWork(rules, spec, lane);
    const listLegsFrom = memoize((portId: string) =>
      listBoardLegs(game, spec, listHqLanes(portId).filter(isAllowed)),
    );
    // Follows the probability of the ship being at each port, from one flight to the next.
    const weights = new Map<WorkLeg, number>();
    let probabilities = new Map([[getLoadingPortId(ship), 1]]);
    for (let flight = 0; flight < BOARD_FLIGHT_COUNT; flight++) {
      const next = new Map<string, number>();
      for (const [portId, probability] of probabilities) {
        const legs = listLegsFrom(portId);
        // With no work, the ship moves to a port that has some.
        const restartId = legs.length === 0 && findPortWithWork(listLegsFrom);
        if (restartId) next.set(restartId, (next.get(restartId) ?? 0) + probability);
        for (const leg of legs) {
          weights.set(leg, (weights.get(leg) ?? 0) + probability * leg.weight);
          next.set(leg.toId, (next.get(leg.toId) ?? 0) + probability * leg.weight);
        }
      }
      probabilities = next;
    }
    const legs = [...weights].map(([leg, weight]) => ({ ...leg, weight }));
    return { model: spec.model, line: undefined, legs };
  }

  function findPortWithWork(listLegsFrom: (portId: string) => WorkLeg[]): string | undefined {
    return rules.content.ports.find(({ id }) => isHq(game, id) && listLegsFrom(id).length > 0)?.id;
  }

  function estimateWork(ship: Ship, pilot: Pilot | undefined): WorkEstimate {
    const isIndependent = pilot?.mode === 'independent';
    const line = isIndependent ? findLine(game, pilot.line?.lineId) : undefined;
    const lap = pilot && line ? planLap(game, pilot, ship, line, 0, state.nowMs) : [];
    const isOnLine = line?.fliesWithoutCharters || lap.some(({ charters }) => charters.length > 0);
    return isOnLine
      ? estimateLap(ship, lap, line)
      : estimateBoards(ship, isIndependent ? pilot.orders : undefined);
  }

  return { estimateLap, estimateBoards, estimateWork };
}
