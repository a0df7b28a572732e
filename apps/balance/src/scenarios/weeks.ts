import { assertDefined, DAY_MS } from '@deadhead/sim';
import { findWeekStartMs, getWeekId } from '@deadhead/sim/scenarios';

/** The ids of `count` consecutive weeks, starting with `firstId`. */
export function listWeekIds(firstId: string, count: number): string[] {
  const startMs = assertDefined(findWeekStartMs(firstId), 'firstId', firstId);
  return Array.from({ length: count }, (_, index) => getWeekId(startMs + index * 7 * DAY_MS));
}
