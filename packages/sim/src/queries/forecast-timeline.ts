import { groupBy, uniq } from 'es-toolkit';
import type { Game } from '../model/game.ts';
import { getPilotStatus } from './pilot-status.ts';
import type { Pilot } from '../model/state.ts';
import { getBoardCause } from './forecast-waits.ts';
import type { BoardCause } from './forecast-waits.ts';

export type WaitCause =
  BoardCause | 'no-board' | 'manual' | 'no-ship' | 'asleep' | 'held' | 'crew-swap';

/** `flying` includes the turnaround before each departure. */
export type Activity =
  | { kind: 'flying' | 'deadhead' | 'resting' | 'refit' }
  | { kind: 'waiting'; cause: WaitCause; portId: string };

export type Span = Activity & { fromMs: number; toMs: number };

export interface Wait {
  cause: WaitCause;
  /** The port with the largest share of `totalMs`. */
  portId: string;
  totalMs: number;
}

/** `isStuck` is true if an idle Independent pilot has searched the board and found no job. */
export function getActivity(game: Game, pilot: Pilot, isStuck: boolean): Activity {
  const status = getPilotStatus(game, pilot);
  const createWait = (cause: WaitCause): Activity => ({
    kind: 'waiting',
    cause,
    portId: pilot.portId,
  });
  switch (status.kind) {
    case 'flying':
      return { kind: status.trip.kind === 'job' ? 'flying' : 'deadhead' };
    case 'resting':
      return { kind: 'resting' };
    case 'shop':
      return { kind: 'refit' };
    case 'ashore':
      return createWait('no-ship');
    case 'idle':
      return createWait('manual');
    case 'waiting':
      return isStuck ? createWait(getBoardCause(game, pilot, status.ship)) : { kind: 'flying' };
    default:
      return createWait(status.kind);
  }
}

function getActivityKey(activity: Activity): string {
  return activity.kind === 'waiting' ? `${activity.cause}:${activity.portId}` : activity.kind;
}

/** Starts `activity` at `fromMs`. The last span always ends at `toMs`. */
export function appendActivity(
  spans: Span[],
  activity: Activity,
  fromMs: number,
  toMs: number,
): void {
  if (fromMs >= toMs) return;
  if (spans.at(-1)?.fromMs === fromMs) spans.pop();
  const last = spans.at(-1);
  const isSameActivity = last && getActivityKey(last) === getActivityKey(activity);
  if (last) last.toMs = isSameActivity ? toMs : fromMs;
  if (!isSameActivity) spans.push({ ...activity, fromMs, toMs });
}

export function sumSpanMs(spans: readonly Span[]): number {
  return spans.reduce((sum, span) => sum + span.toMs - span.fromMs, 0);
}

/** A timeline's waits by cause, longest first. */
export function summarizeWaits(spans: readonly Span[]): Wait[] {
  const waiting = spans.filter((span) => span.kind === 'waiting');
  return uniq(waiting.map((span) => span.cause))
    .map((cause) => {
      const ofCause = waiting.filter((span) => span.cause === cause);
      const [portId] = Object.entries(groupBy(ofCause, (span) => span.portId)).reduce(
        (longest, next) => (sumSpanMs(next[1]) > sumSpanMs(longest[1]) ? next : longest),
      );
      return { cause, portId, totalMs: sumSpanMs(ofCause) };
    })
    .sort((a, b) => b.totalMs - a.totalMs);
}
