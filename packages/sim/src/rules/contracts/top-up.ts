import type { ShipSpec } from '../../model/content-index.ts';
import { findPilot, getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getShipSpec } from '../../model/ship-spec.ts';
import type { Contract, Pilot } from '../../model/state.ts';
import { getRandomInt } from '../../utilities/random.ts';
import { isEarlyGame } from '../company/early-game.ts';
import { listHqs } from '../company/hqs.ts';
import { getRank } from '../pilots/experience.ts';
import { canPilotWork, canShipWork, getMaxMassT, getMinMassT, listLanes } from './lanes.ts';
import type { Lane } from './lanes.ts';
import { getFullHoldT } from './pay.ts';
import { addJobs, drawJob, drawLane, drawTier } from './post.ts';
import { isHop } from './tariff.ts';

/** A ship's spec and pilot, with the hop lanes that they can fly from `portId`. */
interface Crew {
  portId: string;
  spec: ShipSpec;
  pilot: Pilot;
  lanes: Lane[];
}

function listHopLanes(game: Game, portId: string, spec: ShipSpec, pilot: Pilot): Lane[] {
  const { rules, state } = game;
  return listLanes(game, portId, state.nowMs).filter(
    (lane) =>
      isHop(rules, lane.distanceKm) &&
      !lane.firstContact &&
      canShipWork(rules, spec, lane) &&
      canPilotWork(rules, pilot, lane),
  );
}

function getMaxTier(pilot: Pilot, { cargoClass: { skillId } }: Lane): number {
  return skillId ? getRank(pilot, skillId) : 0;
}

function listProfitableHops(game: Game, { portId, spec, pilot, lanes }: Crew): Contract[] {
  return getPortState(game, portId).contracts.filter(({ destinationId, classId, tier, massT }) =>
    lanes.some(
      (lane) =>
        lane.to.id === destinationId &&
        lane.cargoClass.id === classId &&
        getMaxTier(pilot, lane) >= tier &&
        massT >= getMinMassT(game.rules, spec, lane, tier) &&
        massT <= getMaxMassT(spec, lane),
    ),
  );
}

function addHops(game: Game, crew: Crew): void {
  const { portId, spec, pilot, lanes } = crew;
  const missingCount = game.rules.tuning.young.leastJobs - listProfitableHops(game, crew).length;
  addJobs(game, portId, missingCount, (rng) => {
    const lane = drawLane(rng, lanes);
    return drawJob(game, rng, spec, lane, drawTier(rng, pilot, lane));
  });
}

/**
 * Jobs that combine with no other accumulate on a board, so this adds one that fills the hold with
 * the lightest.
 */
function addFullHoldPair(game: Game, crew: Crew): void {
  const { rules } = game;
  const { portId, spec, pilot, lanes } = crew;
  const jobs = listProfitableHops(game, crew).sort((a, b) => a.massT - b.massT);
  const fullT = getFullHoldT(rules, spec);
  const fillsHold = (job: Contract, other: Contract): boolean =>
    job !== other &&
    job.destinationId === other.destinationId &&
    job.massT + other.massT >= fullT &&
    job.massT + other.massT <= spec.holdT;
  if (jobs.some((job) => jobs.some((other) => fillsHold(job, other)))) return;
  const lane = lanes.findLast(({ to }) => to.id === jobs[0]?.destinationId);
  if (!lane) return;
  const tier = getMaxTier(pilot, lane);
  const minMassT = getMinMassT(rules, spec, lane, tier);
  const maxMassT = getMaxMassT(spec, lane);
  // If no existing job leaves room for another, two jobs are added.
  let takenT = jobs.find(({ massT }) => massT + minMassT <= spec.holdT)?.massT ?? 0;
  if (minMassT * 2 > spec.holdT || (takenT || maxMassT) + maxMassT < fullT) return;
  addJobs(game, portId, takenT ? 1 : 2, (rng) => {
    const massT = getRandomInt(
      rng,
      Math.max(minMassT, fullT - (takenT || maxMassT)),
      Math.min(maxMassT, spec.holdT - (takenT || minMassT)),
    );
    takenT = massT;
    return { ...drawJob(game, rng, spec, lane, tier), massT };
  });
}

/**
 * In the early game, keeps `leastJobs` hops and one full-hold pair on each board for every crewed
 * ship.
 */
export function topUpBoards(game: Game): void {
  if (!isEarlyGame(game)) return;
  for (const ship of game.state.ships) {
    const pilot = findPilot(game, ship.pilotId);
    if (!pilot) continue;
    const spec = getShipSpec(game.rules, ship);
    for (const { id: portId } of listHqs(game)) {
      const crew = { portId, spec, pilot, lanes: listHopLanes(game, portId, spec, pilot) };
      if (crew.lanes.length === 0) continue;
      addHops(game, crew);
      addFullHoldPair(game, crew);
    }
  }
}
