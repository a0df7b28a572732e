import type { logbookText } from '@deadhead/content';
import { getEntryLineId, getEntryPilotId } from '@deadhead/sim/queries';
import type { Entry } from '@deadhead/sim';
import { getLocalDayStartMs } from '../../utilities/local-day.ts';

export type KindFilter = keyof typeof logbookText.kinds;
export type Period = keyof typeof logbookText.periods;

export interface Filters {
  pilotId: number | undefined;
  lineId?: number;
  kind: KindFilter;
  /** The game time at which the period starts, inclusive. */
  fromMs: number;
  /** The range of `seq`: `fromSeq` is inclusive and `toSeq` is exclusive. */
  fromSeq: number;
  toSeq: number;
}

export const entryKindFilters: Record<Entry['kind'], KindFilter> = {
  delivery: 'jobs',
  deadhead: 'deadheads',
  charter: 'charters',
  line: 'charters',
  event: 'events',
  rest: 'rests',
  fuel: 'fuel',
  hire: 'money',
  dismissal: 'money',
  ship: 'money',
  sale: 'money',
  refit: 'money',
  lapse: 'money',
  bay: 'money',
  office: 'money',
  funding: 'money',
  refund: 'money',
  work: 'milestones',
  loan: 'money',
  refitted: 'milestones',
  level: 'milestones',
  discovery: 'milestones',
  built: 'milestones',
  goal: 'milestones',
  find: 'milestones',
};

/** The device time at which `period` starts, given the local day index `today`. */
export function getPeriodStartMs(period: Period, today: number): number {
  if (period === 'today') return getLocalDayStartMs(today);
  return period === 'week' ? getLocalDayStartMs(today - 6) : -Infinity;
}

/** True if `filters` restrict nothing but the time. */
export function hasOnlyTimeFilter({ pilotId, lineId, kind, fromSeq, toSeq }: Filters): boolean {
  return (
    pilotId === undefined &&
    lineId === undefined &&
    kind === 'all' &&
    fromSeq === 0 &&
    toSeq === Infinity
  );
}

export function filterEntries(entries: readonly Entry[], filters: Filters): readonly Entry[] {
  const { pilotId, lineId, kind, fromMs, fromSeq, toSeq } = filters;
  if (hasOnlyTimeFilter(filters) && fromMs === -Infinity) return entries;
  return entries.filter(
    (entry) =>
      entry.seq >= fromSeq &&
      entry.seq < toSeq &&
      entry.atMs >= fromMs &&
      (kind === 'all' || entryKindFilters[entry.kind] === kind) &&
      (lineId === undefined || getEntryLineId(entry) === lineId) &&
      (pilotId === undefined || getEntryPilotId(entry) === pilotId),
  );
}
