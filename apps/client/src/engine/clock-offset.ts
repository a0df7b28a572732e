import type { State } from '@deadhead/sim';
import { parseStateFields } from './packing.ts';
import type { CopyReason, Head, Tables } from './schema.ts';

const KEY_PREFIX = 'clockOffsetMs/';

/**
 * Stores the clock offset of `oldHead`, and returns the offset with which `state` runs here.
 *
 * An offset is the distance between a company's time and one device's clock. Applied to another
 * device's clock, it would add the difference between the two clocks at every handover. So each
 * device keeps its own offset per company, and ignores the one in an incoming save.
 */
export async function exchangeClockOffset(
  { values }: Tables,
  oldHead: Head | undefined,
  state: State,
  reason: CopyReason,
): Promise<number> {
  if (reason === 'upgrade') return state.clockOffsetMs;
  const oldOffsetMs = oldHead && parseStateFields(oldHead.stateJson).clockOffsetMs;
  if (oldHead && oldOffsetMs !== undefined)
    await values.put(oldOffsetMs, KEY_PREFIX + oldHead.companyId);
  const storedOffsetMs = (await values.get(KEY_PREFIX + state.companyId)) as number | undefined;
  // A copy from before the clock ran ahead must not jump to the time that the head reached.
  if (reason === 'restore') return Math.min(storedOffsetMs ?? Infinity, state.clockOffsetMs);
  return storedOffsetMs ?? 0;
}
