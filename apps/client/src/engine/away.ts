import { MINUTE_MS } from '@deadhead/sim';
import { addToTotals, createTotals, getSleepAtMs, isFleetAsleep } from '@deadhead/sim/queries';
import type { Entry, Game, State } from '@deadhead/sim';
import type { AwayReport, SeqRange } from './session.ts';

const MIN_REPORTED_ABSENCE_MS = 5 * MINUTE_MS;

/** What the player has and has not seen. It is stored with the save, and is no part of it. */
export interface AwayTracker {
  seenMs: number;
  /** Runs from the start of an absence until its report is dismissed, so it has no gaps. */
  tally: AwayReport | null;
  report: AwayReport | null;
  /** The first `seq` of the current absence. Unlike `tally`, it is cleared on every return. */
  absenceFromSeq?: number;
}

export function createAwayTracker({ nowMs }: State): AwayTracker {
  return { seenMs: nowMs, tally: null, report: null };
}

export function startAbsence(watch: AwayTracker, { nextEntrySeq: fromSeq }: State): void {
  const fromMs = watch.seenMs;
  watch.absenceFromSeq ??= fromSeq;
  watch.tally ??= { fromMs, toMs: fromMs, fromSeq, totals: createTotals(), byPilot: {} };
}

export function recordAwayEntries({ tally }: AwayTracker, entries: readonly Entry[]): void {
  if (!tally) return;
  for (const entry of entries) {
    addToTotals(tally.totals, entry);
    if ('pilotId' in entry && entry.pilotId !== null)
      addToTotals((tally.byPilot[entry.pilotId] ??= createTotals()), entry);
  }
}

/**
 * Marks the present as seen. An eventful absence of at least `MIN_REPORTED_ABSENCE_MS` sets
 * `report`. For a shorter one, returns the range of its entries, if it has any.
 */
export function endAbsence(watch: AwayTracker, game: Game): SeqRange | undefined {
  const { nowMs, nextEntrySeq } = game.state;
  const { tally, seenMs, absenceFromSeq: fromSeq = nextEntrySeq } = watch;
  const isReported = tally && nowMs - seenMs >= MIN_REPORTED_ABSENCE_MS;
  if (isReported) {
    const fellAsleep = isFleetAsleep(game) && getSleepAtMs(game) > seenMs;
    if (nextEntrySeq > tally.fromSeq || fellAsleep)
      watch.report = { ...structuredClone(tally), toMs: nowMs };
  }
  if (!watch.report) watch.tally = null;
  watch.seenMs = nowMs;
  delete watch.absenceFromSeq;
  return !isReported && fromSeq < nextEntrySeq ? { fromSeq, toSeq: nextEntrySeq } : undefined;
}
