import { findPilot, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import { listHqs } from '../rules/company/hqs.ts';
import { checkPilotIdle, checkShipIdle } from '../rules/fleet/availability.ts';
import { getFuelPrice } from '../rules/fleet/fuel.ts';
import { findHqInRange, findNearestWorkableHq } from '../rules/fleet/reach.ts';
import { addToLoan, appendLogbookEntry } from '../rules/logbook/entries.ts';
import { getPilotEffects } from '../rules/pilots/effects.ts';
import { createEmptyManifest, startTrip } from '../rules/trips/departure.ts';
import type { LaunchQuote } from '../rules/trips/departure.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import { acceptCommand, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

/**
 * Moves a ship that has no other HQ in range to the nearest usable HQ. The price is added to the
 * loan.
 */
export function planTow(game: Game, { shipId }: { shipId: number }): CommandPlan<LaunchQuote> {
  const { rules, state } = game;
  const ship = findShip(game, shipId);
  if (!ship) return rejectUnknownId(shipId);
  if (ship.loaned) return rejectCommand({ code: 'loaner' });
  const pilot = findPilot(game, ship.pilotId);
  if (!pilot) return rejectCommand({ code: 'no-crew', shipId });
  const readinessRefusal = checkShipIdle(ship) ?? checkPilotIdle(game, pilot);
  if (readinessRefusal) return rejectCommand(readinessRefusal);

  const { portId } = ship;
  const spec = getShipSpec(rules, ship);
  const inRange = findHqInRange(game, spec, portId);
  if (inRange) return rejectCommand({ code: 'tow-needless', portId: inRange.id });
  const elsewhere = listHqs(game).filter(({ id }) => id !== portId);
  const to = findNearestWorkableHq(game, spec, portId, elsewhere);
  if (!to) return rejectCommand({ code: 'tow-nowhere' });

  const { towPriceFactor, towTimeFactor } = rules.tuning.fuel;
  const flown = quoteLeg(game, ship, to.id, getPilotEffects(rules));
  const borrowed = Math.ceil(getFuelPrice(game, portId, flown.fuelUnits) * towPriceFactor);
  const durationMs = Math.round(flown.durationMs * towTimeFactor);
  const leg = {
    ...flown,
    durationMs,
    arrivalMs: state.nowMs + durationMs,
    fuelUnits: 0,
    shortUnits: 0,
    shortPrice: 0,
    fuelCost: 0,
  };
  const quote = { leg, price: 0, borrowed, fuelCost: borrowed };
  return acceptCommand(quote, () => {
    addToLoan(game, borrowed);
    appendLogbookEntry(game, {
      kind: 'fuel',
      credits: 0 - borrowed,
      pilotId: pilot.id,
      shipId,
      portId,
      units: 0,
      source: 'tow',
    });
    startTrip(game, ship, pilot, quote, createEmptyManifest('tow'), 'player');
  });
}
