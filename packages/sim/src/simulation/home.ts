import { isInSeason } from '../rules/company/access.ts';
import { listHqs, isHq } from '../rules/company/hqs.ts';
import { getPeriod } from '../rules/contracts/tariff.ts';
import { canReach, canEverReach, findNearestWorkableHq } from '../rules/fleet/reach.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Game } from '../model/game.ts';
import { assertDefined } from '../utilities/assert.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { planDeadhead } from '../commands/deadhead.ts';
import {
  canSupplyCrew,
  findEmptyLegTarget,
  findNearestSupplier,
  hasEmptyLegBudget,
  needsRepositioning,
} from './supply.ts';

/**
 * `orders.homeId`, or the nearest usable HQ if this ship can never reach it, if it is out of season,
 * or if it has no cargo of the model's `classIds`.
 */
export function findHomeId(game: Game, pilot: Pilot, ship: Ship): string | undefined {
  const { rules } = game;
  const spec = getShipSpec(rules, ship);
  const home = assertDefined(
    rules.ports.get(pilot.orders.homeId),
    'orders.homeId',
    pilot.orders.homeId,
  );
  const isReachable = home.id === ship.portId || canEverReach(game, spec, ship.portId, home);
  if (spec.model.classIds && !(isReachable && canSupplyCrew(game, pilot, spec, home.id)))
    return findNearestSupplier(game, pilot, spec, ship.portId)?.id;
  return isReachable && isHq(game, home.id) && isInSeason(game, home, game.state.nowMs)
    ? home.id
    : findNearestWorkableHq(game, spec, ship.portId, listHqs(game))?.id;
}

export function isPastFirstLook({ rules, state }: Game): boolean {
  return state.nowMs % rules.periodMs >= rules.firstLookMs;
}

/** The number of consecutive empty periods, counting the current one as empty. */
export function countEmptyPeriods({ rules, state }: Game, pilot: Pilot): number {
  const since = getPeriod(rules, state.nowMs) - pilot.lastEmptyPeriod;
  return since > 1 || pilot.emptyPeriods === 0 ? 1 : pilot.emptyPeriods + Math.max(0, since);
}

/** Of the HQs in range today, the nearest to home, if it is any nearer than here. */
function findStopTowards(game: Game, ship: Ship, homeId: string): string | undefined {
  const { rules, state } = game;
  const spec = getShipSpec(rules, ship);
  const getRemainingKm = (portId: string): number =>
    rules.sky.getDistanceKm(portId, homeId, state.nowMs);
  return listHqs(game)
    .filter((hq) => canReach(game, spec, ship.portId, hq, state.nowMs))
    .filter(({ id }) => getRemainingKm(id) < getRemainingKm(ship.portId))
    .sort((a, b) => getRemainingKm(a.id) - getRemainingKm(b.id))[0]?.id;
}

/** The next stop of a pilot who leaves a port with no work: towards cargo, or else towards home. */
function findRepositionStop(game: Game, pilot: Pilot, ship: Ship): string | undefined {
  const spec = getShipSpec(game.rules, ship);
  const targetId =
    findNearestSupplier(game, pilot, spec, ship.portId)?.id ?? findHomeId(game, pilot, ship);
  return targetId === undefined ? undefined : findStopTowards(game, ship, targetId);
}

function findHomewardStop(game: Game, pilot: Pilot, ship: Ship): string | undefined {
  const { emptyPeriodsBeforeHome } = game.rules.tuning.independents;
  if (!isPastFirstLook(game) || countEmptyPeriods(game, pilot) < emptyPeriodsBeforeHome)
    return undefined;
  const spec = getShipSpec(game.rules, ship);
  const targetId = hasEmptyLegBudget(spec)
    ? findEmptyLegTarget(game, pilot, spec, ship.portId)?.id
    : findHomeId(game, pilot, ship);
  return targetId === undefined ? undefined : findStopTowards(game, ship, targetId);
}

/** Where a pilot who finds nothing should deadhead to now, if anywhere. */
export function findDeadheadHomeId(game: Game, pilot: Pilot, ship: Ship): string | undefined {
  const findStop = needsRepositioning(game, pilot, ship) ? findRepositionStop : findHomewardStop;
  const toId = findStop(game, pilot, ship);
  if (toId === undefined) return undefined;
  return planDeadhead(game, { shipId: ship.id, pilotId: pilot.id, toId }, 'pilot').ok
    ? toId
    : undefined;
}
