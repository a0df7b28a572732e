import { findShip, getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Pilot } from '../../model/state.ts';
import { findBlockingOrder } from '../../model/ship-orders.ts';

function canActAlone(game: Game, pilot: Pilot): boolean {
  if (pilot.mode !== 'independent' || pilot.restUntilMs !== null) return false;
  const ship = findShip(game, pilot.shipId);
  return ship !== undefined && !ship.trip && !ship.shop && !findBlockingOrder(game.state, ship);
}

/**
 * Schedules an idle Independent pilot's decision one turnaround after `ableAtMs`, unless one is
 * already due sooner.
 */
export function schedulePilotDecision(game: Game, pilot: Pilot, ableAtMs = game.state.nowMs): void {
  if (!canActAlone(game, pilot)) {
    pilot.decideAtMs = null;
    return;
  }
  const dueMs = ableAtMs + game.rules.turnaroundMs;
  const pendingMs = pilot.decideAtMs;
  // A past `decideAtMs` is a decision skipped during fleet sleep.
  const isPending = pendingMs !== null && pendingMs >= game.state.nowMs;
  pilot.decideAtMs = isPending ? Math.min(pendingMs, dueMs) : dueMs;
}

export function scheduleDecisionsAtPort(game: Game, portId: string, ableAtMs: number): void {
  for (const pilot of game.state.pilots)
    if (pilot.portId === portId) schedulePilotDecision(game, pilot, ableAtMs);
}

/**
 * Sets the contracts that are open on the player's screen, which pilots may not take. Call
 * `advance` first. Releasing a contract schedules a decision for the pilots at its port.
 */
export function holdContracts(game: Game, contractIds: Iterable<string>): void {
  const before = game.heldIds;
  game.heldIds = new Set(contractIds);
  for (const { id: portId } of game.rules.content.ports) {
    const { contracts } = getPortState(game, portId);
    if (contracts.some(({ id }) => before.has(id) && !game.heldIds.has(id))) {
      scheduleDecisionsAtPort(game, portId, game.state.nowMs);
    }
  }
}
