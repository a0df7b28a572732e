import type { ShipSpec } from '../../model/content-index.ts';
import { findShip, getAvatar, getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { OWNER_ID_MARKER } from '../../model/owner-job-id.ts';
import { getShipSpec, getTripMs } from '../../model/ship-spec.ts';
import type { Contract, Ship } from '../../model/state.ts';
import { createRng, getRandomInt, pickRandom, shuffleItems } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { getPercentage } from '../../utilities/units.ts';
import { isHq } from '../company/hqs.ts';
import { hasWayBack } from '../fleet/reach.ts';
import { filterIfAny } from './board.ts';
import {
  canPilotWork,
  canShipWork,
  getLaneFuelCost,
  getLanePayPerTonne,
  getMaxMassT,
  listLanes,
} from './lanes.ts';
import type { Lane } from './lanes.ts';
import { isPackingPuzzle } from './packing-puzzle.ts';
import { drawTier } from './post.ts';

// Owner's jobs are drawn when the avatar sets off for an HQ, so that they can be packed in flight.

const MAX_ATTEMPTS = 40;
/** At one pay rate, the first job leaves no room for another, and the next two fill the hold. */
const FALLBACK_HOLD_PCTS = [70, 54, 44, 40, 36, 60, 50, 64];

/** The owner's jobs at `portId` if the avatar is the pilot of `ship`; otherwise none. */
export function listOwnerJobs(game: Game, portId: string, ship: Ship | undefined): Contract[] {
  if (ship?.pilotId !== getAvatar(game).id) return [];
  return game.state.ownerJobs.filter(({ originId }) => originId === portId);
}

/** The jobs at `portId` that are open to `ship`: its owner's jobs, then the board's. */
export function listPortJobs(game: Game, portId: string, ship: Ship | undefined): Contract[] {
  return [...listOwnerJobs(game, portId, ship), ...getPortState(game, portId).contracts];
}

/** Removes the jobs in `load`, and the set at `toId`, which this delivery replaces. */
export function takeOwnerJobs({ state }: Game, load: readonly Contract[], toId: string): void {
  state.ownerJobs = state.ownerJobs.filter((job) => job.originId !== toId && !load.includes(job));
}

/** A full hold's pay at the tariff, less fuel. On a hop it pays for at most `lane.maxMassT`. */
function getTariffMargin(spec: ShipSpec, lane: Lane, tier: number): number {
  const paidT = lane.isHop ? getMaxMassT(spec, lane) : spec.holdT;
  return getLanePayPerTonne(lane, tier) * paidT - getLaneFuelCost(spec, lane);
}

/**
 * Covers the fuel, and adds a share of the tariff's margin. Hops are unlimited, so their share
 * grows with the fleet: at the full tariff they would out-earn a small company's pilots.
 */
function getPayPerTonne({ rules, state }: Game, spec: ShipSpec, lane: Lane, tier: number): number {
  const { marginPct, hopMarginPctPerShip } = rules.tuning.ownerJobs;
  const pct = lane.isHop
    ? Math.min(marginPct, hopMarginPctPerShip * state.ships.length)
    : marginPct;
  return (
    (getLaneFuelCost(spec, lane) + (getTariffMargin(spec, lane, tier) * pct) / 100) / spec.holdT
  );
}

/**
 * The lanes to one of the nearest known ports. It prefers a port with a way back, then an HQ, then
 * a long route, which leaves hops to the ships that can fly nothing else.
 */
function drawLanes(game: Game, rng: Rng, spec: ShipSpec, portId: string, atMs: number): Lane[] {
  const { rules } = game;
  const lanes = listLanes(game, portId, atMs).filter(
    (lane) =>
      !lane.firstContact &&
      // A set stays until it is flown, so it could outlast its destination's season.
      !lane.to.season &&
      canShipWork(rules, spec, lane) &&
      canPilotWork(rules, getAvatar(game), lane) &&
      getTariffMargin(spec, lane, 0) > 0,
  );
  if (lanes.length === 0) return [];
  const preferences: ((lane: Lane) => boolean)[] = [
    ({ to, distanceKm }) =>
      hasWayBack(game, spec, to.id, atMs + getTripMs(rules, spec, distanceKm)),
    ({ to }) => isHq(game, to.id),
    ({ isHop }) => !isHop,
  ];
  const routes = lanes.filter((lane, index) => lane.to !== lanes[index - 1]?.to);
  const nearest = preferences
    .reduce((remaining, isPreferred) => filterIfAny(remaining, isPreferred), routes)
    .sort((a, b) => a.distanceKm - b.distanceKm)
    .slice(0, rules.tuning.ownerJobs.destinationCount);
  const { to } = pickRandom(rng, nearest);
  return lanes.filter((lane) => lane.to === to);
}

/** Draws sets until one is a packing puzzle, and uses `FALLBACK_HOLD_PCTS` after `MAX_ATTEMPTS`. */
function drawJobs(game: Game, rng: Rng, spec: ShipSpec, lanes: readonly Lane[]): Contract[] {
  const { rules, state } = game;
  const { count, minHoldPct, maxHoldPct } = rules.tuning.ownerJobs;
  const avatar = getAvatar(game);
  const goodsByLane = new Map(lanes.map((lane) => [lane, shuffleItems(rng, lane.goods)]));

  function createJob(slot: number, lane: Lane, tier: number, holdPct: number): Contract {
    const originId = lane.origin.port.id;
    const massT = Math.max(1, getPercentage(spec.holdT, holdPct));
    return {
      id: `${originId}${OWNER_ID_MARKER}${state.ownerJobDraws}:${slot}`,
      slot,
      originId,
      destinationId: lane.to.id,
      goodId: (goodsByLane.get(lane)?.[slot] ?? pickRandom(rng, lane.goods)).id,
      classId: lane.cargoClass.id,
      tier,
      massT,
      payout: Math.round(getPayPerTonne(game, spec, lane, tier) * massT),
      longHaul: lane.longHaul,
      postedMs: state.nowMs,
      firstContact: false,
      priority: null,
    };
  }

  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const jobs = Array.from({ length: count }, (_, slot) => {
      const lane = pickRandom(rng, lanes);
      const holdPct = getRandomInt(rng, minHoldPct, maxHoldPct);
      return createJob(slot, lane, drawTier(rng, avatar, lane), holdPct);
    });
    if (isPackingPuzzle(rules, spec, jobs)) return jobs;
  }
  const lane = pickRandom(rng, lanes);
  const tier = drawTier(rng, avatar, lane);
  return FALLBACK_HOLD_PCTS.slice(0, count).map((pct, slot) => createJob(slot, lane, tier, pct));
}

/** Draws a set for the HQ where the avatar's ship next loads, unless jobs of a set remain there. */
export function postOwnerJobs(game: Game): void {
  const { rules, state } = game;
  const ship = state.officeLevel > 0 ? findShip(game, getAvatar(game).shipId) : undefined;
  if (!ship || ship.loaned) return;
  const portId = ship.trip?.toId ?? ship.portId;
  if (!isHq(game, portId) || state.ownerJobs.some(({ originId }) => originId === portId)) return;
  const rng = createRng(state.seed, `owner-jobs:${state.ownerJobDraws}`);
  const spec = getShipSpec(rules, ship);
  const lanes = drawLanes(game, rng, spec, portId, ship.trip?.arrivalMs ?? state.nowMs);
  if (lanes.length === 0) return;
  state.ownerJobs.push(...drawJobs(game, rng, spec, lanes));
  state.ownerJobDraws++;
}
