import { pickRandom } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { isHq } from '../company/hqs.ts';
import { getShipSpec } from '../../model/ship-spec.ts';
import { findPilot, findShip, findLoanedShip } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { scheduleDecisionsAtPort } from '../pilots/scheduling.ts';
import type { Pilot, Ship, State } from '../../model/state.ts';
import { listCrewedLanes, drawPilot, filterIfAny } from './board.ts';
import { getMaxMassT, listLanes, canPilotWork, canShipWork } from './lanes.ts';
import type { Lane } from './lanes.ts';
import { addJobs, drawJob, drawLane, drawTier } from './post.ts';
import type { Job } from './post.ts';
import { getPeriod } from './tariff.ts';

function addAbilityJobs(game: Game, portId: string, draw: (rng: Rng) => Job): void {
  const { rules, state } = game;
  addJobs(game, portId, rules.tuning.contracts.newAbilityJobs, draw);
  scheduleDecisionsAtPort(game, portId, state.nowMs + rules.firstLookMs);
}

/**
 * Posts jobs for a model owned for the first time. Prefers jobs beyond the other ships' range or
 * capacity.
 */
export function postForNewModel(game: Game, ship: Ship): void {
  const { rules, state } = game;
  const spec = getShipSpec(rules, ship);
  const crew = findPilot(game, ship.pilotId);
  const others = state.ships
    .filter((other) => other !== ship)
    .map((other) => getShipSpec(rules, other));
  const getOtherShipsHoldT = (lane: Lane): number =>
    Math.max(
      0,
      ...others.filter((other) => canShipWork(rules, other, lane)).map(({ holdT }) => holdT),
    );
  const isBeyondOthers = (lane: Lane): boolean =>
    getOtherShipsHoldT(lane) < getMaxMassT(spec, lane);
  const workable = listCrewedLanes(game, ship.portId, state.nowMs).filter((lane) =>
    canShipWork(rules, spec, lane),
  );
  const lanes = filterIfAny(
    filterIfAny(workable, isBeyondOthers),
    (lane) => !!crew && canPilotWork(rules, crew, lane),
  );
  if (lanes.length === 0) return;
  addAbilityJobs(game, ship.portId, (rng) => {
    const lane = drawLane(rng, lanes);
    const pilot = crew && canPilotWork(rules, crew, lane) ? crew : drawPilot(game, rng, [lane]);
    const minMassT = isBeyondOthers(lane) ? getOtherShipsHoldT(lane) + 1 : 0;
    return drawJob(game, rng, spec, lane, drawTier(rng, pilot, lane), minMassT);
  });
}

/** Returns false if no lane from the pilot's port uses the rank. */
function postForRank(
  game: Game,
  pilot: Pilot,
  { skillId, rank }: State['unusedRanks'][number],
): boolean {
  const { rules, state } = game;
  const isLongHaul = skillId === rules.tuning.contracts.longHaulSkillId;
  const lanes = listLanes(game, pilot.portId, state.nowMs).filter(
    (lane) =>
      (isLongHaul ? lane.longHaul === rank : lane.cargoClass.skillId === skillId) &&
      canPilotWork(rules, pilot, lane),
  );
  const listLanesFor = (ship: Ship): Lane[] =>
    lanes.filter((lane) => canShipWork(rules, getShipSpec(rules, ship), lane));
  const capableShips = state.ships.filter((ship) => listLanesFor(ship).length > 0);
  if (capableShips.length === 0) return false;
  addAbilityJobs(game, pilot.portId, (rng) => {
    const ship = pickRandom(
      rng,
      filterIfAny(capableShips, ({ id }) => id === pilot.shipId),
    );
    const lane = drawLane(rng, listLanesFor(ship));
    const tier = isLongHaul ? drawTier(rng, pilot, lane) : rank;
    return drawJob(game, rng, getShipSpec(rules, ship), lane, tier);
  });
  return true;
}

/**
 * Posts the pending jobs for a pilot's new ranks, if the pilot is at an HQ that can use them. A
 * pending rank is dropped after its period, because later boards already account for it.
 */
export function postForNewRanks(game: Game, pilot: Pilot): void {
  const { rules, state } = game;
  if (state.unusedRanks.length === 0 || findLoanedShip(game)) return;
  if (findShip(game, pilot.shipId)?.trip || !isHq(game, pilot.portId)) return;
  const period = getPeriod(rules, state.nowMs);
  state.unusedRanks = state.unusedRanks.filter(
    (unused) =>
      unused.pilotId !== pilot.id ||
      (!postForRank(game, pilot, unused) && unused.period === period),
  );
}
