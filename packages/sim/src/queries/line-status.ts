import { findLine, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Charter, Pilot, ShippingLine } from '../model/state.ts';
import { listLegCharters, listLineLegs, listLinePilots } from '../rules/lines/legs.ts';
import { chooseLineAction } from '../simulation/line-choice.ts';
import type { LineSuspension } from '../simulation/line-choice.ts';
import { projectToReady } from './ready-state.ts';

export type PilotLineStatus = { line: ShippingLine } & (
  | { kind: 'active' | 'manual' }
  /** On a trip that is not the line's, after which they will follow the line. */
  | { kind: 'joining' }
  /** `untilMs` is the departure if the hold does not fill sooner. */
  | { kind: 'waiting'; untilMs: number }
  | { kind: 'suspended'; reason: LineSuspension }
);

export interface LineStatus {
  pilots: Pilot[];
  charters: Charter[];
  /** Set if any pilot uses default job choice; `reason` is the first one's. */
  suspension: { reason: LineSuspension; pilotCount: number } | undefined;
}

/** Undefined if the pilot has no line. A busy pilot is evaluated for the time that they are next ready. */
export function getPilotLineStatus(game: Game, pilot: Pilot): PilotLineStatus | undefined {
  const line = findLine(game, pilot.line?.lineId);
  if (!line) return undefined;
  const ship = findShip(game, pilot.shipId);
  if (!ship) return { line, kind: 'suspended', reason: { code: 'no-ship', pilotId: pilot.id } };
  if (pilot.mode === 'manual') return { line, kind: 'manual' };
  if (ship.trip?.lineId === line.id) return { line, kind: 'active' };
  const ready = projectToReady(game, ship);
  const choice = chooseLineAction(ready.game, pilot, ready.ship);
  if (choice?.action === 'suspend') return { line, kind: 'suspended', reason: choice.reason };
  if (ship.trip) return { line, kind: 'joining' };
  const isReady = ready.game.state.nowMs === game.state.nowMs;
  if (choice?.action !== 'wait-at-stop' || !isReady) return { line, kind: 'active' };
  // A wait starts at the pilot's first decision at the stop, which may still be to come.
  const { nowMs } = game.state;
  const delayMs =
    pilot.line?.waitUntilMs === null ? Math.max(0, (pilot.decideAtMs ?? nowMs) - nowMs) : 0;
  const waitEndMs = Math.max(choice.untilMs + delayMs, choice.retryMs);
  return { line, kind: 'waiting', untilMs: waitEndMs + game.rules.turnaroundMs };
}

export function getLineStatus(game: Game, line: ShippingLine): LineStatus {
  const pilots = listLinePilots(game, line.id);
  const charters = [
    ...new Set(listLineLegs(line.stops).flatMap((leg) => listLegCharters(game, leg))),
  ];
  const reasons = pilots.flatMap((pilot): LineSuspension | [] => {
    if (charters.length === 0 && !line.fliesWithoutCharters) return { code: 'line-no-charter' };
    const status = getPilotLineStatus(game, pilot);
    return status?.kind === 'suspended' ? status.reason : [];
  });
  const [reason] = reasons;
  return { pilots, charters, suspension: reason && { reason, pilotCount: reasons.length } };
}

/** True if the pilot's line, not default job choice, decides their next flight. */
export function isFollowingLine(game: Game, pilot: Pilot): boolean {
  const kind = getPilotLineStatus(game, pilot)?.kind;
  return kind !== undefined && kind !== 'suspended' && kind !== 'manual';
}
