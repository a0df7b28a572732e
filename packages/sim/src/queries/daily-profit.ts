import type { Entry, State } from '../model/state.ts';
import { getDayIndex } from '../rules/logbook/entries.ts';
import { getEntryProfit } from '../rules/logbook/totals.ts';
import { DAY_MS } from '../utilities/units.ts';

/** Maps a game time to a day index in the caller's time zone. */
type DayResolver = (atMs: number) => number;

function addProfit(profits: Map<number, number>, day: number, profit: number): void {
  profits.set(day, (profits.get(day) ?? 0) + profit);
}

/** The profit of `entries`, keyed by `getDay`. */
export function sumProfitByDay(entries: Iterable<Entry>, getDay: DayResolver): Map<number, number> {
  const profits = new Map<number, number>();
  for (const entry of entries) addProfit(profits, getDay(entry.atMs), getEntryProfit(entry));
  return profits;
}

/**
 * The company's whole profit, keyed by `getDay`. `logbook` is every retained entry, oldest first.
 *
 * Retained entries are assigned exactly. Trimmed ones survive only in `state.days`, whose days are
 * those of the founding time zone, so each such total goes to the day that contains its midpoint.
 */
export function sumCompanyProfitByDay(
  state: State,
  logbook: readonly Entry[],
  getDay: DayResolver,
): Map<number, number> {
  const profits = sumProfitByDay(logbook, getDay);
  const retainedFromMs = logbook[0]?.atMs ?? state.nowMs;
  const boundaryDay = getDayIndex(state, retainedFromMs);
  let retainedProfit = 0;
  for (const entry of logbook) {
    if (entry.seq >= state.nextEntrySeq || getDayIndex(state, entry.atMs) > boundaryDay) break;
    retainedProfit += getEntryProfit(entry);
  }
  for (const { day, totals } of state.days) {
    if (day > boundaryDay) break;
    const trimmedProfit = totals.profit - (day === boundaryDay ? retainedProfit : 0);
    const startMs = day * DAY_MS - state.dayOffsetMs;
    const midpointMs = (startMs + Math.min(startMs + DAY_MS, retainedFromMs)) / 2;
    if (trimmedProfit !== 0) addProfit(profits, getDay(midpointMs), trimmedProfit);
  }
  return profits;
}
