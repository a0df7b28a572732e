import { commonText } from '@deadhead/content';
import { toLocaleDigits } from './digits.ts';
import { formatPlural, formatMessage } from './text.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
/**
 * From this many seconds up, a countdown shows minutes only, since 17:08 could be read as a time of
 * day.
 */
const SHOW_SECONDS_BELOW = 600;

function createLazyFormatter(options: Intl.DateTimeFormatOptions): (ms: number) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (ms) =>
    (format ??= new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' })).format(ms);
}

const day = { day: 'numeric', month: 'short' } as const;
const formatTime = createLazyFormatter({ timeStyle: 'short' });
const formatDate = createLazyFormatter(day);
const formatWeekdayAndDate = createLazyFormatter({ weekday: 'short', ...day });
const formatLongDate = createLazyFormatter({ dateStyle: 'long' });
let relativeFormat: Intl.RelativeTimeFormat | undefined;

/**
 * A cached formatter keeps its time zone, so the formatters use UTC and the timestamp is shifted
 * instead.
 */
function toWallMs(ms: number): number {
  return ms - new Date(ms).getTimezoneOffset() * MINUTE_MS;
}

function toNonBreaking(text: string): string {
  return text.replaceAll(' ', '\u00a0');
}

function toCeilSeconds(durationMs: number): number {
  return Math.max(0, Math.ceil(durationMs / 1000));
}

/** The two largest units: 40 s, 1 min 30 s, 45 min, 2 h 5 min, 1 day 7 h. */
export function formatDuration(durationMs: number): string {
  const { seconds: s, minutes: min, hours: h, days } = commonText;
  const appendRemainder = (
    main: string,
    unit: typeof s | typeof min | typeof h,
    rest: number,
  ): string => (rest ? `${main} ${formatMessage(unit, { count: rest })}` : main);

  const seconds = toCeilSeconds(durationMs);
  if (seconds < 60) return formatMessage(s, { count: seconds });
  if (seconds < 300)
    return appendRemainder(
      formatMessage(min, { count: Math.floor(seconds / 60) }),
      s,
      seconds % 60,
    );
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return formatMessage(min, { count: minutes });
  if (minutes < 1440)
    return appendRemainder(
      formatMessage(h, { count: Math.floor(minutes / 60) }),
      min,
      minutes % 60,
    );
  const hours = Math.round(minutes / 60);
  return appendRemainder(formatPlural(days, Math.floor(hours / 24)), h, hours % 24);
}

/** 17 min, and 2:31 near the end. It needs "in", "for" or "left" beside it, or it reads as a time of day. */
export function formatCountdown(remainingMs: number): string {
  const seconds = toCeilSeconds(remainingMs);
  if (seconds >= SHOW_SECONDS_BELOW) return formatDuration(Math.floor(seconds / 60) * MINUTE_MS);
  return formatMessage(commonText.countdown, {
    minutes: Math.floor(seconds / 60),
    seconds: toLocaleDigits(String(seconds % 60).padStart(2, '0')),
  });
}

/** Local time: 14:20 today, 14:20 tomorrow or yesterday, and 3 Mar, 14:20 beyond. */
export function formatClock(atMs: number, nowMs: number = Date.now()): string {
  const wallMs = toWallMs(atMs);
  // Formatted apart from its date, with which some locales would drop the hour's leading zero.
  const time = toNonBreaking(formatTime(wallMs));
  const daysAhead = Math.floor(wallMs / DAY_MS) - Math.floor(toWallMs(nowMs) / DAY_MS);
  if (daysAhead === 0) return time;
  if (Math.abs(daysAhead) > 1)
    return formatMessage(commonText.farTime, { time, day: toNonBreaking(formatDate(wallMs)) });
  relativeFormat ??= new Intl.RelativeTimeFormat(undefined, { numeric: 'auto' });
  return formatMessage(commonText.nearTime, { time, day: relativeFormat.format(daysAhead, 'day') });
}

/** The local day: Tue 3 Mar. */
export function formatDay(atMs: number): string {
  return formatWeekdayAndDate(toWallMs(atMs));
}

/** A date of the game's calendar, the same in every time zone: 14 March 2161. */
export function formatGameDate(gameMs: number): string {
  return formatLongDate(gameMs);
}
