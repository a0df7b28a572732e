import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Ship } from '../model/state.ts';
import { listAssignablePilots } from './crew-options.ts';
import type { ShipStatus } from './ship-status.ts';

/** The controls that a ship's screens offer. The tutorial's loaned ship has none of them. */
export interface ShipActions {
  /** Fuel, refits, renaming and selling. */
  canManage: boolean;
  canDeadhead: boolean;
  canCombineJobs: boolean;
}

export function getShipActions({ loaned, trip, pilotId }: Ship): ShipActions {
  return {
    canManage: !loaned,
    canDeadhead: !loaned && !trip && pilotId !== null,
    canCombineJobs: !loaned,
  };
}

/** True if the company has another pilot, or can hire one. */
export function canSwapCrew(game: Game, ship: Ship): boolean {
  const { pilots } = game.state;
  return !ship.loaned && (pilots.length > 1 || pilots.length < game.rules.tuning.pilots.maxPilots);
}

/**
 * The status that selects the main button of a ship's screen. An idle Independent ship can still be
 * loaded by hand, and a resting crew has a button only if another pilot is free.
 */
export function findActionableStatus(
  game: Game,
  ship: Ship,
  status: ShipStatus,
): ShipStatus | undefined {
  if (status.kind === 'waiting' || status.kind === 'asleep') return { kind: 'load', ship, jobs: 0 };
  return status.kind === 'resting' && listAssignablePilots(game, ship).length === 0
    ? undefined
    : status;
}

/** True if `ship` is in flight with a Manual pilot. */
export function isManualFlight(game: Game, ship: Ship): boolean {
  return ship.trip !== null && findPilot(game, ship.pilotId)?.mode === 'manual';
}
