import { getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { countSpendablePoints, getRank } from '../rules/pilots/experience.ts';
import { createDefaultOrders } from '../rules/pilots/roster.ts';
import { findDeadheadHomeId } from '../simulation/home.ts';
import { needsRepositioning } from '../simulation/supply.ts';
import { chooseJob } from '../simulation/job-choice.ts';
import { findLineWork } from '../simulation/line-choice.ts';
import type { PassedOver, PassReason } from '../simulation/job-choice.ts';

/** Why an Independent pilot finds nothing on a board. */
export type BoardCause =
  | 'orders'
  | 'first-look'
  | 'floor'
  | 'credits'
  | 'skills'
  | 'window'
  | 'empty-return'
  | 'crowded'
  | 'unsuited'
  | 'line-stop';

export function canFindJob(
  game: Game,
  pilot: Pilot,
  ship: Ship,
  passedOver?: PassedOver[],
): boolean {
  const lineWork = findLineWork(game, pilot, ship);
  if (lineWork) return lineWork.action === 'fly';
  return 'contract' in chooseJob(game, pilot, ship, passedOver);
}

function canReposition(game: Game, pilot: Pilot, ship: Ship): boolean {
  return (
    needsRepositioning(game, pilot, ship) && findDeadheadHomeId(game, pilot, ship) !== undefined
  );
}

/**
 * The blocking cause that the player can most easily remove. A constraint is reported only if
 * removing it, and those checked before it, yields a job.
 */
export function getBoardCause(game: Game, pilot: Pilot, ship: Ship): BoardCause {
  const { rules, state } = game;
  if (findLineWork(game, pilot, ship)?.action === 'wait-at-stop') return 'line-stop';
  const { contracts, nextSlot } = getPortState(game, ship.portId);
  const nowMs = Math.max(
    state.nowMs,
    ...contracts.map(({ postedMs }) => postedMs + rules.firstLookMs),
  );
  const later = nowMs > state.nowMs ? { ...game, state: { ...state, nowMs } } : game;
  if (later !== game && canFindJob(later, pilot, ship)) return 'first-look';

  const withDefaultOrders = { ...pilot, orders: createDefaultOrders(pilot.orders.homeId) };
  const passedOver: PassedOver[] = [];
  if (canFindJob(later, withDefaultOrders, ship, passedOver)) return 'orders';
  if (!canReposition(later, pilot, ship) && canReposition(later, withDefaultOrders, ship))
    return 'orders';

  const hasReason = (code: PassReason['code']): boolean =>
    passedOver.some(({ reason }) => reason.code === code);
  const canFindJobWith = (credits: number): boolean =>
    canFindJob(
      { ...later, state: { ...later.state, credits, spendingFloor: 0 } },
      withDefaultOrders,
      ship,
    );
  if (hasReason('floor') && canFindJobWith(Infinity))
    return canFindJobWith(state.credits) ? 'floor' : 'credits';
  const isUntrained = getShipSpec(rules, ship).model.classIds?.every((classId) => {
    const skillId = rules.classes.get(classId)?.skillId;
    return !!skillId && getRank(pilot, skillId) === 0;
  });
  if (isUntrained) return 'skills';
  const lacksSkill = hasReason('cargo-skill') || hasReason('long-haul');
  if (lacksSkill && countSpendablePoints(rules, pilot) > 0) return 'skills';
  if (hasReason('strands')) return 'window';
  if (hasReason('empty-return')) return 'empty-return';
  if (contracts.length < nextSlot) return 'crowded';
  return lacksSkill ? 'skills' : 'unsuited';
}

/** `getBoardCause`, or `turnaround` if the pilot has a job or a port to leave for and has not decided yet. */
export function getWaitReason(game: Game, pilot: Pilot, ship: Ship): BoardCause | 'turnaround' {
  return canReposition(game, pilot, ship) || canFindJob(game, pilot, ship)
    ? 'turnaround'
    : getBoardCause(game, pilot, ship);
}
