import type { Port } from '@deadhead/content';
import type { ShipSpec } from '../../model/content-index.ts';
import { findPilot, getPortTerms } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { PortTerms } from '../../model/port-terms.ts';
import type { Refusal } from '../../model/refusal.ts';
import { getBurnUnits, getShipSpec, getTripMs } from '../../model/ship-spec.ts';
import type { Ship, Trip } from '../../model/state.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { checkPortOpen } from '../company/access.ts';
import { getBilledMkm, isHop } from '../contracts/tariff.ts';
import { getPriceAtCents, getTankCost } from '../fleet/fuel.ts';
import { applyModifier, getFlightModifiers, getPilotEffects } from '../pilots/effects.ts';
import type { FlightModifiers, PilotEffects } from '../pilots/effects.ts';

/** A flight from where a ship is, leaving now. */
export interface Leg {
  readonly spec: ShipSpec;
  readonly to: Port;
  /** Set if `to` is locked or out of season. */
  readonly closure: Refusal | undefined;
  /** The pilot's changes. `durationMs` and the fuel figures include them. */
  readonly modifiers: FlightModifiers;
  readonly distanceKm: number;
  readonly durationMs: number;
  readonly arrivalMs: number;
  readonly fuelUnits: number;
  /** The units missing from the tank, and their price at the origin. */
  readonly shortUnits: number;
  readonly shortPrice: number;
  /** Fuel aboard at the tank's average price, and the rest at the port's. */
  readonly fuelCost: number;
}

/** What every leg from one port has in common. */
export interface Origin {
  readonly ship: Ship;
  readonly spec: ShipSpec;
  readonly terms: PortTerms;
  readonly effects: PilotEffects;
}

export function getOrigin(
  game: Game,
  ship: Ship,
  effects: PilotEffects,
  portId = ship.portId,
): Origin {
  return { ship, spec: getShipSpec(game.rules, ship), terms: getPortTerms(game, portId), effects };
}

/** Computes the figures only. `checkRoute` and `checkFuel` decide whether the leg is allowed. */
export function quoteLeg(
  game: Game,
  ship: Ship,
  toId: string,
  effects = getPilotEffects(game.rules, findPilot(game, ship.pilotId)),
): Leg {
  return quoteLegFrom(game, getOrigin(game, ship, effects), toId);
}

export function quoteLegFrom(game: Game, origin: Origin, toId: string): Leg {
  const { rules, state } = game;
  const { ship, spec, effects } = origin;
  const { port, launchFactor, fuelCents } = origin.terms;
  const distanceKm = rules.sky.getDistanceKm(port.id, toId, state.nowMs);
  const route = isHop(rules, distanceKm) ? 'hop' : 'long';
  const modifiers = getFlightModifiers(rules, effects, spec.model, port.id, toId, route);
  const durationMs = applyModifier(getTripMs(rules, spec, distanceKm), modifiers.timePct);
  // The employer fuels the loaner.
  const baseUnits = ship.loaned
    ? 0
    : getBurnUnits(spec, getBilledMkm(rules, distanceKm), launchFactor);
  // A pilot's extra burn is limited by the tank, so that it never shortens the ship's range.
  const fuelUnits = Math.min(
    applyModifier(baseUnits, modifiers.fuelPct),
    Math.max(baseUnits, spec.tank),
  );
  const shortUnits = Math.max(0, fuelUnits - ship.fuelUnits);
  const shortPrice = getPriceAtCents(shortUnits, fuelCents);
  const to = assertDefined(rules.ports.get(toId), 'portId', toId);
  return {
    spec,
    to,
    closure: checkPortOpen(game, to),
    modifiers,
    distanceKm,
    durationMs,
    arrivalMs: state.nowMs + durationMs,
    fuelUnits,
    shortUnits,
    shortPrice,
    fuelCost: getTankCost(ship, fuelUnits - shortUnits) + shortPrice,
  };
}

/** From 0 at departure to 1 on arrival; a trip of no length is complete. */
export function getTripProgress(
  { departureMs, arrivalMs }: Pick<Trip, 'departureMs' | 'arrivalMs'>,
  atMs: number,
): number {
  if (atMs >= arrivalMs || arrivalMs <= departureMs) return 1;
  return Math.max(0, (atMs - departureMs) / (arrivalMs - departureMs));
}
