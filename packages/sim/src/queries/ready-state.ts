import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Ship } from '../model/state.ts';
import { isHq } from '../rules/company/hqs.ts';
import { getSpendableCredits } from '../rules/fleet/fuel.ts';
import { getPaidLevel } from '../model/ship-orders.ts';
import { quoteRefit } from '../rules/fleet/shop.ts';
import { quoteDelivery, refuelOnLanding } from '../rules/trips/landing.ts';

/** The ship's destination if it is in flight, otherwise its current port. */
export function getLoadingPortId(ship: Ship): string {
  return ship.trip?.toId ?? ship.portId;
}

/** The shop time of the queued refits that the present balance can pay for at the ship's next port. */
function getQueuedRefitMs(game: Game, ship: Ship): number {
  const portId = getLoadingPortId(ship);
  if (ship.queuedOrders.length === 0 || !isHq(game, portId)) return 0;
  let credits = getSpendableCredits(game, 'pilot');
  let durationMs = 0;
  for (const order of ship.queuedOrders) {
    if (order.kind !== 'refit') continue;
    const { part } = order;
    for (let level = getPaidLevel(ship, part); level < order.level; level++) {
      const refits = { ...ship.refits, [part]: level };
      const quote = quoteRefit(game, { ...ship, portId, refits }, part);
      if (!quote || quote.price > credits) break;
      credits -= quote.price;
      durationMs += quote.durationMs;
    }
  }
  return durationMs;
}

/** When a ship's trip, its present and queued refits and its pilot's current rest have all ended. */
export function getReadyAtMs(game: Game, ship: Ship): number {
  const restUntilMs = findPilot(game, ship.pilotId)?.restUntilMs;
  const busyUntilMs = ship.trip?.arrivalMs ?? ship.shop?.untilMs;
  return Math.max(
    game.state.nowMs,
    busyUntilMs === undefined ? 0 : busyUntilMs + getQueuedRefitMs(game, ship),
    restUntilMs ?? 0,
  );
}

/** A shallow copy of `game` in which credits can be added and fuel bought without affecting the original. */
export function createAccountsView(game: Game): Game {
  return { ...game, state: { ...game.state, days: [], counters: {} }, entries: [] };
}

/** Applies a landing's pay, instalment and refuelling to `view`, and returns a landed copy of `ship`. */
function applyLanding(view: Game, ship: Ship): Ship {
  const landed = { ...ship, portId: getLoadingPortId(ship), trip: null, shop: null };
  if (!ship.trip) return landed;
  const { credits, instalment } = quoteDelivery(view, ship, ship.trip);
  view.state.credits += credits;
  view.state.loan -= instalment;
  refuelOnLanding(view, landed);
  return landed;
}

/**
 * The game at the time that `ship` is ready to load, for planning its next trip: every trip that
 * lands by then has paid. The result holds only that ship and its pilot.
 */
export function projectToReady(game: Game, ship: Ship): { game: Game; ship: Ship } {
  const view = createAccountsView(game);
  const { state } = view;
  state.nowMs = getReadyAtMs(game, ship);
  const earlier = state.ships.filter(
    ({ id, trip }) => id !== ship.id && trip && trip.arrivalMs <= state.nowMs,
  );
  for (const other of earlier) applyLanding(view, other);
  const ready = applyLanding(view, ship);
  const pilot = findPilot(game, ship.pilotId);
  state.ships = [ready];
  state.pilots = pilot ? [{ ...pilot, restUntilMs: null }] : [];
  return { game: view, ship: ready };
}
