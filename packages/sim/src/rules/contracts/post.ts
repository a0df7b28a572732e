import type { Port } from '@deadhead/content';
import type { ShipSpec } from '../../model/content-index.ts';
import { MAX_IMPORTED_LENGTH } from '../../model/field-schemas.ts';
import { getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getTripMs } from '../../model/ship-spec.ts';
import type { Pilot } from '../../model/state.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { createRng, getRandomInt, pickRandom, rollPercent } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { getPercentage, MINUTE_MS } from '../../utilities/units.ts';
import { getRank } from '../pilots/experience.ts';
import { findProfitableTier, getLanePayPerTonne, getMaxMassT, getMinMassT } from './lanes.ts';
import type { Lane } from './lanes.ts';
import { getPeriod } from './tariff.ts';

export interface Job {
  lane: Lane;
  tier: number;
  massT: number;
  /** The ship whose trip time sets the deadline, if this is a Priority job. */
  priorityFor: ShipSpec | null;
}

/** Draws the destination first, so that a port with many demands is not favoured. */
export function drawLane(rng: Rng, lanes: readonly Lane[]): Lane {
  // The lanes of one destination are adjacent.
  const startIndexes: number[] = [];
  let previous: Port | undefined;
  for (let index = 0; index < lanes.length; index++) {
    const { to } = lanes[index] as Lane;
    if (to !== previous) startIndexes.push(index);
    previous = to;
  }
  const groupIndex = getRandomInt(rng, 0, startIndexes.length - 1);
  const startIndex = assertDefined(startIndexes[groupIndex], 'lanes[0]');
  const endIndex = startIndexes[groupIndex + 1] ?? lanes.length;
  return lanes[getRandomInt(rng, startIndex, endIndex - 1)] as Lane;
}

export function drawTier(rng: Rng, pilot: Pilot, { cargoClass: { skillId } }: Lane): number {
  return skillId === null ? 0 : getRandomInt(rng, 1, getRank(pilot, skillId));
}

/** Raises `minTier` if a job of that tier could not pay for the fuel of `spec`. */
export function drawJob(
  game: Game,
  rng: Rng,
  spec: ShipSpec,
  lane: Lane,
  minTier: number,
  minMassT = 0,
): Job {
  const { rules } = game;
  const tier = findProfitableTier(rules, spec, lane, minTier) ?? minTier;
  const massT = getRandomInt(
    rng,
    Math.max(minMassT, getMinMassT(rules, spec, lane, tier)),
    getMaxMassT(spec, lane),
  );
  const isPriority = rollPercent(rng, spec.model.priorityPct ?? rules.tuning.contracts.priorityPct);
  return { lane, tier, massT, priorityFor: isPriority ? spec : null };
}

/** Prices a job and puts it in its board's next slot. */
export function postJob(game: Game, rng: Rng, job: Job, postedMs: number): void {
  const { rules } = game;
  const { firstContactPayFactor, priorityGraceMinutes, priorityPremiumPct } =
    rules.tuning.contracts;
  const { lane, tier, massT, priorityFor } = job;
  const originId = lane.origin.port.id;
  const board = getPortState(game, originId);
  const slot = board.nextSlot++;
  const payout = Math.round(
    getLanePayPerTonne(lane, tier) * massT * (lane.firstContact ? firstContactPayFactor : 1),
  );
  board.contracts.push({
    id: `${originId}:${getPeriod(rules, postedMs)}:${slot}`,
    slot,
    originId,
    destinationId: lane.to.id,
    goodId: pickRandom(rng, lane.goods).id,
    classId: lane.cargoClass.id,
    tier,
    massT,
    payout,
    longHaul: lane.longHaul,
    postedMs,
    firstContact: lane.firstContact,
    priority: priorityFor && {
      deadlineMs:
        postedMs +
        Math.round(priorityGraceMinutes * MINUTE_MS) +
        getTripMs(rules, priorityFor, lane.distanceKm),
      premium: getPercentage(payout, priorityPremiumPct),
    },
  });
}

/**
 * Adds `count` jobs to a board in mid-period, as far as a save has room. The RNG label includes `nextSlot`, so each call draws
 * different jobs.
 */
export function addJobs(game: Game, portId: string, count: number, draw: (rng: Rng) => Job): void {
  const { rules, state } = game;
  const label = `board:${portId}:${getPeriod(rules, state.nowMs)}:${getPortState(game, portId).nextSlot}`;
  const rng = createRng(state.seed, label);
  const roomCount = MAX_IMPORTED_LENGTH - getPortState(game, portId).contracts.length;
  for (let job = 0; job < Math.min(count, roomCount); job++)
    postJob(game, rng, draw(rng), state.nowMs);
}
