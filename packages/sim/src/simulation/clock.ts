import { MAX_GAME_TIME_MS } from '../model/field-schemas.ts';
import type { State } from '../model/state.ts';
import { DAY_MS, SECOND_MS, YEAR_MS } from '../utilities/units.ts';

/** The device's clock and a stopwatch drift apart by less than this. */
const DRIFT_MS = 30 * SECOND_MS;
/** No time zone or drift explains an offset this large: the clock was reset, as by a flat battery. */
const RESET_MS = 60 * DAY_MS;
/** A company that was opened once at this date still has years of play before its own limit. */
const MAX_DEVICE_TIME_MS = Date.UTC(2190, 0, 1);

/** The device's date is so late that a save which held it would not open. */
export class ClockError extends Error {}

/**
 * The game's "now" for a reading of the device's clock. If that clock has been set back, the saved
 * offset grows to match, so time neither runs backwards nor stands still. `stopwatchMs` is the
 * game's time by a clock that cannot be set, if the caller has one: with it, no time is lost either.
 */
export function readClock(state: State, deviceMs: number, stopwatchMs = 0): number {
  let offsetMs = state.clockOffsetMs;
  // The jump when a reset clock is corrected does not count as an absence.
  const leapMs = deviceMs + offsetMs - state.nowMs;
  if (offsetMs > RESET_MS && leapMs > Math.min(offsetMs - DAY_MS, YEAR_MS)) offsetMs = 0;
  if (deviceMs + offsetMs < stopwatchMs - DRIFT_MS) offsetMs = stopwatchMs - deviceMs;
  offsetMs = Math.max(offsetMs, state.nowMs - deviceMs);
  if (deviceMs > MAX_DEVICE_TIME_MS || Math.max(deviceMs + offsetMs, offsetMs) > MAX_GAME_TIME_MS)
    throw new ClockError(`deviceMs ${deviceMs} with offsetMs ${offsetMs} is out of range`);
  state.clockOffsetMs = offsetMs;
  return deviceMs + offsetMs;
}

/** A game time as the device's clock will show it. */
export function toDeviceTimeMs(state: State, atMs: number): number {
  return atMs - state.clockOffsetMs;
}
