import type { Outcome, RadioCall } from '@deadhead/content';
import type { Game } from '../../model/game.ts';
import type { Ship, Trip } from '../../model/state.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { getPercentage } from '../../utilities/units.ts';
import { recordAnswer } from './call-rotation.ts';
import { findCall, isChainCall } from './chains.ts';
import { getNetEffect, getOutcomeEffect, getSuccessPct, resolveEvent } from './outcomes.ts';
import type { Effect } from './outcomes.ts';
import { canMissDeadline, findStandingChoice } from './standing-answers.ts';

export interface OpenCall {
  ship: Ship;
  trip: Trip;
  call: RadioCall;
  deadlineMs: number;
}

export interface Stakes {
  choice: RadioCall['choices'][number];
  isDefault: boolean;
  successPct: number;
  success: Effect;
  failure: Effect | undefined;
}

export function findOpenCall({ rules }: Game, ship: Ship): OpenCall | undefined {
  const { trip } = ship;
  if (!trip?.event || trip.event.deadlineMs === null) return undefined;
  const call = findCall(rules, trip.event.eventId);
  return call && { ship, trip, call, deadlineMs: trip.event.deadlineMs };
}

/** The open radio calls, earliest deadline first. */
export function listOpenCalls(game: Game): OpenCall[] {
  return game.state.ships
    .flatMap((ship) => findOpenCall(game, ship) ?? [])
    .sort((a, b) => a.deadlineMs - b.deadlineMs);
}

export function listStakes(game: Game, { ship, trip, call }: OpenCall): Stakes[] {
  return call.choices.map((choice) => {
    const isDefault = choice.id === call.defaultChoiceId;
    const getStake = (outcome: Outcome): Effect =>
      getNetEffect(game, ship, trip, getOutcomeEffect(game, trip, outcome, isDefault));
    return {
      choice,
      isDefault,
      successPct: getSuccessPct(game, ship, choice),
      success: getStake(choice.outcome),
      failure: choice.risk && getStake(choice.risk.failure),
    };
  });
}

/**
 * Resolves an incident, or a call that has a standing answer, at once. Any other call is opened by
 * setting its deadline, and so is one whose standing answer could miss a deadline of the cargo.
 */
export function startTripEvent(game: Game, ship: Ship): void {
  const { rules, state } = game;
  const trip = assertDefined(ship.trip, 'ship.trip');
  const due = assertDefined(trip.event, 'trip.event');
  const event = assertDefined(rules.events.get(due.eventId), 'eventId', due.eventId);
  if (!('choices' in event)) return resolveEvent(game, ship, event, null, null);
  const standing = findStandingChoice(game, event);
  if (standing && !canMissDeadline(game, trip, event, standing)) {
    recordAnswer(game, event.id, standing.id);
    return resolveEvent(game, ship, standing, standing.id, 'standing');
  }
  const openMs = getPercentage(trip.arrivalMs - trip.departureMs, rules.tuning.events.deadlinePct);
  due.deadlineMs = Math.max(state.nowMs, trip.departureMs + openMs);
}

/** Applies the default choice. A chain's call has no effect instead, and can be drawn again. */
export function expireCall(game: Game, ship: Ship): void {
  const { call } = assertDefined(findOpenCall(game, ship), 'open call of shipId', ship.id);
  if (isChainCall(game.rules, call))
    return resolveEvent(game, ship, { outcome: { text: '' } }, null, null);
  const choice = assertDefined(
    call.choices.find(({ id }) => id === call.defaultChoiceId),
    'choice for defaultChoiceId',
  );
  resolveEvent(game, ship, choice, choice.id, null);
}
