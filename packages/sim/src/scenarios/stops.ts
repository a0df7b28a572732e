import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { listStalls } from '../queries/stalls.ts';
import { listOpenCalls } from '../rules/trips/calls.ts';
import { getNextEventMs } from '../simulation/schedule.ts';
import { assertDefined } from '../utilities/assert.ts';
import { DAY_MS, HOUR_MS } from '../utilities/units.ts';
import { createPlayback, getElapsedMs } from './replay.ts';
import type { Playback, Position } from './replay.ts';
import type { ScenarioSetup } from './setup.ts';

type NeedKind = 'call' | 'idleShip' | 'stall' | 'charterEnded' | 'offerOpened';

export interface Stop {
  /** From the scenario's start. */
  atMs: number;
  reason: NeedKind | 'hour' | 'day' | 'end';
}

/** `next` ends when something new needs the player; at the latest, a day on. */
export type Span = 'hour' | 'next' | 'end';

/** Time that is running, computed in steps so that a caller can show each one. */
export interface RunningClock {
  /** Mutated by `seek`. */
  readonly position: Position;
  /** Plays forwards to `atMs`, or to the end of the span if that is sooner, which it returns. */
  readonly seek: (atMs: number) => Stop | undefined;
}

const SPAN_LIMITS = {
  hour: { spanMs: HOUR_MS, reason: 'hour' },
  next: { spanMs: DAY_MS, reason: 'day' },
  end: { spanMs: Infinity, reason: 'end' },
} as const;

/** The ids of what needs the player, by kind. A stop occurs when an id is added. */
function listNeeds(
  game: Game,
  heldIds: readonly number[],
  checksStalls: boolean,
): Record<NeedKind, number[]> {
  const { ships, charters, charterOffers, nowMs } = game.state;
  const idleShips = ships.filter(({ trip, shop, pilotId }) => {
    const pilot = trip || shop ? undefined : findPilot(game, pilotId);
    return pilot?.mode === 'manual' && pilot.restUntilMs === null;
  });
  return {
    call: listOpenCalls(game).map(({ trip }) => trip.id),
    idleShip: idleShips.map(({ id }) => id),
    charterEnded: heldIds.filter((heldId) => !charters.some(({ id }) => id === heldId)),
    offerOpened: charterOffers.filter(({ opensMs }) => opensMs <= nowMs).map(({ id }) => id),
    // One id for all stalls, because pilots at a port with a poor board stall in succession.
    stall: checksStalls && listStalls(game).length > 0 ? [0] : [],
  };
}

/** Returns a function that plays event by event up to `toMs`, and stops at a new need. */
function createNeedFinder(
  setup: ScenarioSetup,
  { position, seek }: Playback,
): RunningClock['seek'] {
  const { game } = position;
  const heldIds = game.state.charters.map(({ id }) => id);
  const knownNeeds = listNeeds(game, heldIds, true);
  // Offers open on the hour, which is not always the time of an event.
  const openingsMs = game.state.charterOffers.map(({ opensMs }) => opensMs);
  return (toMs) => {
    for (;;) {
      const { nowMs, boardsUntilMs } = game.state;
      const nextMs = Math.min(getNextEventMs(game), ...openingsMs.filter((ms) => ms > nowMs));
      const atMs = nextMs - setup.startMs;
      if (atMs > toMs) return undefined;
      seek(atMs);
      // Finding stalls scans the boards, so it is done once a period.
      const needs = listNeeds(game, heldIds, nextMs >= boardsUntilMs);
      const reason = (Object.keys(needs) as NeedKind[]).find((kind) =>
        needs[kind].some((id) => !knownNeeds[kind].includes(id)),
      );
      if (reason) return { atMs, reason };
    }
  };
}

export function startClock(setup: ScenarioSetup, from: Position, span: Span): RunningClock {
  const playback = createPlayback(setup, [], from);
  const findNeed = span === 'next' ? createNeedFinder(setup, playback) : undefined;
  const { spanMs, reason } = SPAN_LIMITS[span];
  const limitMs = Math.min(getElapsedMs(setup, from) + spanMs, setup.durationMs);
  return {
    position: playback.position,
    seek(atMs) {
      const need = findNeed?.(Math.min(atMs, limitMs - 1));
      if (need) return need;
      playback.seek(Math.min(atMs, limitMs));
      if (atMs < limitMs) return undefined;
      return { atMs: limitMs, reason: limitMs < setup.durationMs ? reason : 'end' };
    },
  };
}

export function findNextStop(setup: ScenarioSetup, from: Position): Stop {
  return assertDefined(startClock(setup, from, 'next').seek(setup.durationMs), 'stop');
}
