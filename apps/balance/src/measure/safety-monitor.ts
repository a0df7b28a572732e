import { HOUR_MS, plan } from '@deadhead/sim';
import { findHomeId, findPilot, getPilotStatus } from '@deadhead/sim/queries';
import type { Entry, Game, Pilot } from '@deadhead/sim';

const STRANDED_AFTER_MS = 12 * HOUR_MS;

function isStranded(game: Game, pilot: Pilot): boolean {
  const status = getPilotStatus(game, pilot);
  if (status.kind !== 'waiting' && status.kind !== 'no-board') return false;
  const toId = findHomeId(game, pilot, status.ship);
  if (toId === undefined) return true;
  const command = { type: 'deadhead', shipId: status.ship.id, pilotId: pilot.id, toId } as const;
  return toId !== pilot.portId && !plan(game, command, 'pilot').ok;
}

/**
 * Detects invariant violations by Independent pilots: spending below the floor, and being stranded.
 */
export class SafetyMonitor {
  belowFloorCount = 0;
  readonly strandedIds = new Set<number>();
  readonly #strandedMsByPilot = new Map<number, number>();

  /** `entries` must be the latest logbook entries, from an interval with no player commands. */
  checkPurchases(game: Game, entries: readonly Entry[]): void {
    let { credits } = game.state;
    for (const entry of entries.toReversed()) {
      const buyer = entry.kind === 'fuel' ? findPilot(game, entry.pilotId) : undefined;
      if (buyer?.mode === 'independent' && credits < game.state.spendingFloor)
        this.belowFloorCount++;
      credits -= entry.credits;
    }
  }

  checkPilots(game: Game, elapsedMs: number): void {
    for (const pilot of game.state.pilots) {
      const previousMs = this.#strandedMsByPilot.get(pilot.id) ?? 0;
      const strandedMs = isStranded(game, pilot) ? previousMs + elapsedMs : 0;
      this.#strandedMsByPilot.set(pilot.id, strandedMs);
      if (strandedMs >= STRANDED_AFTER_MS) this.strandedIds.add(pilot.id);
    }
  }
}
