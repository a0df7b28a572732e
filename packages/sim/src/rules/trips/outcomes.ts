import type { Outcome, Resolution } from '@deadhead/content';
import { createRng, rollPercent } from '../../utilities/random.ts';
import { consumeFuel, getFuelPrice } from '../fleet/fuel.ts';
import { getShipSpec } from '../../model/ship-spec.ts';
import { findCharter, findPilot } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { appendLogbookEntry } from '../logbook/entries.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { getRank, getXpForLoad } from '../pilots/experience.ts';
import type { EntryOf, Ship, Trip } from '../../model/state.ts';
import { getPercentage } from '../../utilities/units.ts';
import { getTripProfit } from './landing.ts';

/** An outcome's percentages converted to this trip's absolute values. */
export type Effect = EntryOf<'event'>['effect'];

/** The longest delay that misses no Priority deadline or charter's end which the trip is on time for. */
export function getSlackMs(game: Game, { contracts, arrivalMs }: Trip): number {
  let firstDeadlineMs = Infinity;
  for (const { priority, charterId } of contracts) {
    const deadlineMs = priority?.deadlineMs ?? findCharter(game, charterId)?.endMs ?? Infinity;
    if (deadlineMs >= arrivalMs) firstDeadlineMs = Math.min(firstDeadlineMs, deadlineMs);
  }
  return firstDeadlineMs - arrivalMs;
}

/** A call's default choice (`isDefault`) is never delayed past a deadline, so ignoring a call costs no pay. */
export function getOutcomeEffect(
  game: Game,
  trip: Trip,
  outcome: Outcome,
  isDefault: boolean,
): Effect {
  const { rules, state } = game;
  const { timePct = 0, fuelPct = 0, payPct = 0, xpPct = 0 } = outcome;
  const xp = trip.kind === 'job' ? getXpForLoad(rules, trip.contracts, trip.distanceKm) : 0;
  // Clamps a negative delay so that the arrival stays in the future.
  const soonestMs = Math.min(0, state.nowMs + 1 - trip.arrivalMs);
  const delayMs = Math.max(soonestMs, getPercentage(trip.arrivalMs - trip.departureMs, timePct));
  return {
    delayMs: isDefault ? Math.min(delayMs, getSlackMs(game, trip)) : delayMs,
    fuelUnits: getPercentage(trip.fuelUnits, fuelPct),
    fuelCost: getPercentage(trip.fuelCost, fuelPct),
    pay: getPercentage(trip.expectedPayout, payPct),
    xp: getPercentage(xp, xpPct),
  };
}

/**
 * The effect on the company's profit: after the pilot's share, and including a Priority premium
 * gained or lost.
 */
export function getNetEffect(game: Game, ship: Ship, trip: Trip, effect: Effect): Effect {
  const arrivalMs = trip.arrivalMs + effect.delayMs;
  const paid = { ...trip, arrivalMs, payShift: trip.payShift + effect.pay };
  const fuelled = { ...paid, fuelCost: trip.fuelCost + effect.fuelCost };
  const profit = getTripProfit(game, ship, paid);
  return {
    ...effect,
    pay: profit - getTripProfit(game, ship, trip),
    fuelCost: profit - getTripProfit(game, ship, fuelled),
  };
}

export function getSuccessPct(game: Game, ship: Ship, { risk }: Resolution): number {
  if (!risk) return 100;
  const pilot = assertDefined(findPilot(game, ship.pilotId), 'ship.pilotId', ship.pilotId);
  const rank = risk.by === 'hull' ? getShipSpec(game.rules, ship).hull : getRank(pilot, risk.by);
  return Math.min(100, risk.basePct + risk.perRankPct * rank);
}

/** Fuel saved goes back in the tank. Extra comes out of it, and what it lacks out of the pay. */
function applyFuelEffect(game: Game, ship: Ship, trip: Trip, effect: Effect): void {
  if (effect.fuelUnits < 0) {
    ship.fuelUnits -= effect.fuelUnits;
    ship.fuelCost -= effect.fuelCost;
    trip.fuelCost += effect.fuelCost;
    return;
  }
  const fromTank = Math.min(effect.fuelUnits, ship.fuelUnits);
  trip.fuelCost += consumeFuel(ship, fromTank);
  trip.payShift -= getFuelPrice(game, trip.fromId, effect.fuelUnits - fromTank);
}

/** `answeredBy` is null for an incident or a call that expired. */
export function resolveEvent(
  game: Game,
  ship: Ship,
  resolution: Resolution,
  choiceId: string | null,
  answeredBy: 'player' | 'standing' | null,
): void {
  const trip = assertDefined(ship.trip, 'ship.trip');
  const { eventId } = assertDefined(trip.event, 'trip.event');
  const isSuccess = rollPercent(
    createRng(trip.seed, 'outcome'),
    getSuccessPct(game, ship, resolution),
  );
  const failure = isSuccess ? undefined : resolution.risk?.failure;
  const event = game.rules.events.get(eventId);
  const isDefault = !!event && 'choices' in event && event.defaultChoiceId === choiceId;
  const effect = getOutcomeEffect(game, trip, failure ?? resolution.outcome, isDefault);
  const net = getNetEffect(game, ship, trip, effect);
  trip.event = null;
  trip.arrivalMs += effect.delayMs;
  trip.payShift += effect.pay;
  trip.xpShift += effect.xp;
  applyFuelEffect(game, ship, trip, effect);
  appendLogbookEntry(game, {
    kind: 'event',
    credits: 0,
    pilotId: assertDefined(ship.pilotId, 'ship.pilotId'),
    shipId: ship.id,
    toId: trip.toId,
    goodId: trip.contracts[0]?.goodId ?? null,
    eventId,
    choiceId,
    answered: answeredBy === 'player',
    ...(answeredBy === 'standing' && { standing: true }),
    failed: failure !== undefined,
    effect: net,
  });
}
