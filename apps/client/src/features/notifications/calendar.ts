import createCalendar, { ICalAlarmType, ICalEventTransparency } from 'ical-generator';

export interface Reminder {
  title: string;
  atMs: number;
  endMs?: number;
  description?: string;
}

const DEFAULT_DURATION_MS = 15 * 60_000;

/** Rounds up, so that the alarm is never early. */
const roundUpToSecond = (ms: number): Date => new Date(Math.ceil(ms / 1000) * 1000);

/** One event with an alarm at its start, as iCalendar (RFC 5545). Times are the device's. */
export function formatCalendar(
  { title, atMs, endMs = atMs + DEFAULT_DURATION_MS, description }: Reminder,
  uid: string,
): string {
  const calendar = createCalendar({ prodId: '//Deadhead//Reminders//EN' });
  calendar.createEvent({
    id: uid,
    start: roundUpToSecond(atMs),
    end: roundUpToSecond(Math.max(endMs, atMs + 1000)),
    summary: title,
    description,
    transparency: ICalEventTransparency.TRANSPARENT,
    alarms: [{ type: ICalAlarmType.display, trigger: 0 }],
  });
  // The RFC ends every line with CRLF; the library omits the last.
  return `${calendar.toString()}\r\n`;
}
