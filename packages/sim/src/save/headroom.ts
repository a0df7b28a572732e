import type { State } from '../model/state.ts';
import { MAX_AMOUNT, MAX_GAME_TIME_MS, MAX_IMPORTED_LENGTH } from '../model/field-schemas.ts';
import { YEAR_MS } from '../utilities/units.ts';

/** For all figures together, since play pours one into another: every payout into the credits. */
export const MAX_IMPORTED_SUM = MAX_AMOUNT / 10;
/** A company whose own clock is later than this may schedule up to a year past that clock. */
export const MAX_IMPORTED_TIME_MS = Date.UTC(2150, 0, 1);

/** The player can set these to the limit, and play never adds to them. */
const SETTINGS = ['spendingFloor', 'minProfit', 'maxCents'];

/** Names a figure so near to what a save can hold that play could take it over. */
export function findOversizedField(state: State): string | undefined {
  if (state.nowMs > MAX_GAME_TIME_MS) return 'state.nowMs';
  const maxTimeMs = Math.max(MAX_IMPORTED_TIME_MS, state.nowMs + YEAR_MS);
  let sum = 0;
  let largest = { size: 0, path: '' };

  function searchNode(node: object, parent: string): string | undefined {
    for (const [key, value] of Object.entries(node) as [string, unknown][]) {
      const path = `${parent}.${key}`;
      if (Array.isArray(value) && key !== 'days' && value.length > MAX_IMPORTED_LENGTH) return path;
      const found = typeof value === 'object' && value !== null && searchNode(value, path);
      if (found) return found;
      if (typeof value !== 'number' || SETTINGS.includes(key)) continue;
      const size = Math.abs(value);
      if (!key.endsWith('Ms')) sum += size;
      else if (size > maxTimeMs) return path;
      if (size > largest.size) largest = { size, path };
    }
    return undefined;
  }

  // Each bay may yet hold a ship.
  const bayCount = Object.values(state.ports).reduce((all, { bays }) => all + bays, 0);
  if (bayCount > MAX_IMPORTED_LENGTH) return 'state.ports';
  return searchNode(state, 'state') ?? (sum > MAX_IMPORTED_SUM ? largest.path : undefined);
}
