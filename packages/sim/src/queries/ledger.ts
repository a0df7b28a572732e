import { addToTotals, createTotals, getEntryProfit } from '../rules/logbook/totals.ts';
import type { Entry, Totals } from '../model/state.ts';

/** The entry's `pilotId`; undefined if the entry has no pilot. */
export function getEntryPilotId(entry: Entry): number | undefined {
  return ('pilotId' in entry ? entry.pilotId : null) ?? undefined;
}

/** The line that the entry was flown for, opened or closed; otherwise undefined. */
export function getEntryLineId(entry: Entry): number | undefined {
  if (entry.kind === 'line') return entry.lineId;
  return 'line' in entry ? entry.line?.id : undefined;
}

/** Totals for each key, leaving out the entries that have none. */
export function sumEntriesBy<Key>(
  entries: Iterable<Entry>,
  getKey: (entry: Entry) => Key | undefined,
): Map<Key, Totals> {
  const groups = new Map<Key, Totals>();
  for (const entry of entries) {
    const key = getKey(entry);
    if (key === undefined) continue;
    let totals = groups.get(key);
    if (!totals) groups.set(key, (totals = createTotals()));
    addToTotals(totals, entry);
  }
  return groups;
}

const purposes = {
  loan: 'loan',
  fuel: 'fuel',
  ship: 'ships',
  refit: 'refits',
  hire: 'hiring',
  bay: 'premises',
  office: 'premises',
  funding: 'projects',
  work: 'projects',
} as const;

export type Purpose = (typeof purposes)[keyof typeof purposes] | 'shares';

/** Credits spent, grouped by purpose. */
export function sumSpending(entries: Iterable<Entry>): Map<Purpose, number> {
  const spent = new Map<Purpose, number>();
  const add = (purpose: Purpose, credits: number): void => {
    if (credits > 0) spent.set(purpose, (spent.get(purpose) ?? 0) + credits);
  };
  for (const entry of entries) {
    if (entry.kind === 'delivery') {
      add('shares', entry.share);
      add('loan', entry.instalment);
    } else if (entry.kind in purposes) {
      add(purposes[entry.kind as keyof typeof purposes], -entry.credits);
    }
  }
  return spent;
}

/**
 * The profit in each of `slices` intervals of `sliceMs` from `fromMs`. Entries outside them are
 * ignored.
 */
export function sumProfitBySlice(
  entries: Iterable<Entry>,
  fromMs: number,
  sliceMs: number,
  slices: number,
): number[] {
  const profits = new Array<number>(slices).fill(0);
  for (const entry of entries) {
    // The last instant belongs to the last slice, and the first to the first.
    const slice = Math.max(0, Math.ceil((entry.atMs - fromMs) / sliceMs) - 1);
    const sum = profits[slice];
    if (sum !== undefined && entry.atMs >= fromMs) profits[slice] = sum + getEntryProfit(entry);
  }
  return profits;
}

/** The quota bonuses among `entries`. They are part of the profit, but of no pilot's or line's. */
export function sumBonuses(entries: readonly Entry[]): number {
  return entries.reduce((sum, { kind, credits }) => sum + (kind === 'charter' ? credits : 0), 0);
}
