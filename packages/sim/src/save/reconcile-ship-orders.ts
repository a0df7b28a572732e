import { hasInvalidOrder } from '../commands/ship-order-steps.ts';
import type { Rules } from '../model/content-index.ts';
import { findPilot, openGame } from '../model/game.ts';
import type { State } from '../model/state.ts';
import { findBlockingOrder } from '../model/ship-orders.ts';
import { schedulePilotDecision } from '../rules/pilots/scheduling.ts';

/**
 * Makes an order for a removed model or refit level due, so that it lapses with a logbook entry.
 * Also reschedules the pilot of a held ship that moved to or from an HQ when her port was removed.
 */
export function reconcileShipOrders(rules: Rules, state: State): void {
  const game = openGame(rules, state);
  for (const ship of state.ships) {
    if (ship.queuedOrders.length === 0) continue;
    if (hasInvalidOrder(game, ship)) state.shipOrdersDueMs ??= state.nowMs;
    const pilot = findPilot(game, ship.pilotId);
    if (pilot && (pilot.decideAtMs === null || findBlockingOrder(state, ship)))
      schedulePilotDecision(game, pilot);
  }
}
