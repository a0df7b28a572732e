import { findShip, incrementCounter } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { appendLogbookEntry } from '../logbook/entries.ts';
import type { Pilot } from '../../model/state.ts';
import { getPilotEffects } from './effects.ts';

/** Flying time since the last rest. Standing idle for as long as a rest counts as one. */
export function getDutyMs(game: Game, pilot: Pilot): number {
  const { rules, state } = game;
  const { restMs } = getPilotEffects(rules, pilot);
  const isRested = state.nowMs - pilot.idleSinceMs >= restMs && !findShip(game, pilot.shipId)?.trip;
  return isRested ? 0 : pilot.dutyMs;
}

export function recordFlightDuty(game: Game, pilot: Pilot, flownMs: number): void {
  const { rules, state } = game;
  pilot.idleSinceMs = state.nowMs;
  pilot.record.flownMs += flownMs;
  if (pilot.avatar) return;
  pilot.dutyMs += flownMs;
  if (pilot.dutyMs <= rules.dutyLimitMs) return;
  const untilMs = state.nowMs + getPilotEffects(rules, pilot).restMs;
  pilot.restUntilMs = untilMs;
  incrementCounter(game, 'rests');
  appendLogbookEntry(game, {
    kind: 'rest',
    credits: 0,
    pilotId: pilot.id,
    portId: pilot.portId,
    untilMs,
  });
}

export function endRest(pilot: Pilot): void {
  pilot.restUntilMs = null;
  pilot.dutyMs = 0;
}
