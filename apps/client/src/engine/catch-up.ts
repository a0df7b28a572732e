import { advance, takeEntries } from '@deadhead/sim';
import { getSleepAtMs } from '@deadhead/sim/queries';
import type { Entry, Game } from '@deadhead/sim';
import { recordAwayEntries, type AwayTracker } from './away.ts';
import { runInSlices } from '../utilities/time-slicing.ts';

/** Small, because the first events run before JIT compilation and with an empty position cache. */
const EVENTS_PER_STEP = 8;

/** Advances to `toMs` in time slices. Returns the newest `logbookEntries` of the new entries. */
export async function catchUp(
  game: Game,
  toMs: number,
  watch: AwayTracker,
  onProgress: (fraction: number) => void,
): Promise<Entry[]> {
  const { state, rules } = game;
  const { logbookEntries } = rules.tuning.company;
  const fromMs = state.nowMs;
  // The time after the fleet falls asleep costs next to nothing.
  const workMs = Math.max(1, Math.min(toMs, getSleepAtMs(game)) - fromMs);
  const entries: Entry[] = [];
  await runInSlices(
    () => {
      const { done } = advance(game, toMs, { maxEvents: EVENTS_PER_STEP });
      const newEntries = takeEntries(game);
      recordAwayEntries(watch, newEntries);
      entries.push(...newEntries);
      if (entries.length > 2 * logbookEntries) entries.splice(0, entries.length - logbookEntries);
      return !done;
    },
    () => onProgress(Math.min(1, (state.nowMs - fromMs) / workMs)),
  );
  return entries.slice(-logbookEntries);
}
