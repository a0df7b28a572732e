import { LIMITS } from '@deadhead/protocol';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

const RECENT_REVISIONS = 10;

/**
 * Each tier keeps the last revision of so many periods. Only periods with an upload count, so
 * neither a long absence nor a burst of uploads pushes the old ones out.
 */
const TIERS = [
  { periodMs: HOUR_MS, periods: 12 },
  { periodMs: DAY_MS, periods: 21 },
  { periodMs: 7 * DAY_MS, periods: 8 },
  { periodMs: 30 * DAY_MS, periods: 6 },
];

/** Which of a company's revisions, given newest first, can be deleted. */
export function selectExpiredRevisions<T extends { storedAtMs: number; kept: boolean }>(
  newestFirst: T[],
): T[] {
  const conflictCopies = newestFirst.filter(({ kept }) => kept).slice(0, LIMITS.keptRevisions);
  const ordinary = newestFirst.filter((revision) => !conflictCopies.includes(revision));
  const retained = new Set(ordinary.slice(0, RECENT_REVISIONS));
  for (const { periodMs, periods } of TIERS) {
    const byPeriod = Map.groupBy(ordinary, ({ storedAtMs }) => Math.floor(storedAtMs / periodMs));
    for (const [last] of byPeriod.values().take(periods)) if (last) retained.add(last);
  }
  return ordinary.filter((revision) => !retained.has(revision));
}
