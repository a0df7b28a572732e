import { DAY_MS, MINUTE_MS } from '@deadhead/sim';

// A day index counts calendar days since 1970-01-01 in the device's current time zone.

/** Every time zone's offset from UTC is a multiple of this, so midnight is never inside one. */
const OFFSET_STEP_MS = 15 * MINUTE_MS;

export function getLocalDay(deviceMs: number): number {
  return Math.floor((deviceMs - new Date(deviceMs).getTimezoneOffset() * MINUTE_MS) / DAY_MS);
}

/** The device time at which `day` starts. */
export function getLocalDayStartMs(day: number): number {
  return new Date(1970, 0, 1 + day).getTime();
}

/** The local date as `2027-01-05`. */
export function formatLocalIsoDate(deviceMs: number): string {
  return new Date(getLocalDay(deviceMs) * DAY_MS).toISOString().slice(0, 10);
}

/** `getLocalDay` for game times. It caches the last result, since entries come in time order. */
export function createLocalDayResolver(clockOffsetMs: number): (atMs: number) => number {
  let cachedStep = NaN;
  let cachedDay = 0;
  return (atMs) => {
    const deviceMs = atMs - clockOffsetMs;
    const step = Math.floor(deviceMs / OFFSET_STEP_MS);
    if (step !== cachedStep) [cachedStep, cachedDay] = [step, getLocalDay(deviceMs)];
    return cachedDay;
  };
}
