import type { Game } from '../../model/game.ts';
import { rejectCommand } from '../../model/refusal.ts';
import type { Refused } from '../../model/refusal.ts';
import type { Pilot, Ship, Trip } from '../../model/state.ts';
import type { Actor, Priced } from '../../model/transaction.ts';
import { deriveSeed } from '../../utilities/random.ts';
import { buyFuel, consumeFuel } from '../fleet/fuel.ts';
import { getDutyMs } from '../pilots/duty.ts';
import { applyPayModifiers } from '../pilots/effects.ts';
import { checkFuel } from './checks.ts';
import { drawEvent } from './events.ts';
import type { Leg } from './leg.ts';

export interface CrewOrder {
  shipId: number;
  pilotId: number;
  /** Lets the player borrow for the shortfall, if credits cannot buy it. */
  emergencyFuel?: boolean;
  /** Set by an Independent pilot who flies this leg for their line; ignored from the player. */
  isLineLeg?: boolean;
}

/** `price` is the fuel bought to launch, and `borrowed` the emergency fuel put on the loan. */
export interface LaunchQuote extends Priced {
  leg: Leg;
  borrowed: number;
  fuelCost: number;
}

export type Manifest = Pick<Trip, 'kind' | 'contracts' | 'fullHold' | 'expectedPayout' | 'lineId'>;

/** The `lineId` of the trip that `order` starts, if it is a leg of the pilot's line. */
export function findOrderLineId(pilot: Pilot, order: CrewOrder, actor: Actor): number | undefined {
  return actor === 'pilot' && order.isLineLeg ? pilot.line?.lineId : undefined;
}

export function quoteLaunch(
  game: Game,
  leg: Leg,
  order: CrewOrder,
  actor: Actor,
): LaunchQuote | Refused {
  const refusal = checkFuel(game, leg, actor);
  if (!refusal) return { leg, price: leg.shortPrice, borrowed: 0, fuelCost: leg.fuelCost };
  if (refusal.code !== 'fuel' || !order.emergencyFuel) return rejectCommand(refusal);
  const borrowed = refusal.emergencyPrice;
  return { leg, price: 0, borrowed, fuelCost: leg.fuelCost - leg.shortPrice + borrowed };
}

export function createEmptyManifest(kind: 'deadhead' | 'tow'): Manifest {
  return { kind, contracts: [], fullHold: false, expectedPayout: 0 };
}

export function startTrip(
  game: Game,
  ship: Ship,
  pilot: Pilot,
  quote: LaunchQuote,
  manifest: Manifest,
  actor: Actor,
): void {
  const { state } = game;
  const { leg } = quote;
  if (leg.shortUnits > 0)
    buyFuel(game, ship, leg.shortUnits, quote.borrowed > 0 ? 'emergency' : 'pump');
  consumeFuel(ship, leg.fuelUnits);
  pilot.dutyMs = getDutyMs(game, pilot);
  pilot.decideAtMs = null;
  pilot.emptyPeriods = 0;
  if (pilot.line) pilot.line.waitUntilMs = null;
  const id = state.nextTripId++;
  ship.trip = {
    id,
    kind: manifest.kind,
    independent: actor === 'pilot',
    fromId: ship.portId,
    toId: leg.to.id,
    distanceKm: leg.distanceKm,
    departureMs: state.nowMs,
    arrivalMs: leg.arrivalMs,
    fuelUnits: leg.fuelUnits,
    fuelCost: quote.fuelCost,
    contracts: applyPayModifiers(manifest.contracts, leg.modifiers),
    fullHold: manifest.fullHold,
    expectedPayout: manifest.expectedPayout,
    payShift: 0,
    xpShift: 0,
    seed: deriveSeed(state.seed, `dispatch:${id}`),
    event: null,
  };
  if (manifest.lineId !== undefined) ship.trip.lineId = manifest.lineId;
  ship.trip.event = drawEvent(game, ship, ship.trip);
}
