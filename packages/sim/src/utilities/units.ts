export const SECOND_MS = 1_000;
export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;
export const YEAR_MS = 365 * DAY_MS;
export const KM_PER_MKM = 1_000_000;

/** Rounds to an integer, and never returns -0, which JSON does not preserve. */
export function getPercentage(amount: number, pct: number): number {
  return Math.round((amount * pct) / 100) + 0;
}

export function applyPercentChange(amount: number, pct = 0): number {
  return (amount * (100 + pct)) / 100;
}
