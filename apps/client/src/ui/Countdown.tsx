import { commonText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { formatMessage, formatCountdown } from '../format/index.ts';
import { useClockValue } from './useNow.ts';

interface CountdownProps {
  /** A device time. */
  untilMs: number;
  /**
   * A template with `{time}`, such as "Yours for {time}". It distinguishes the value from a time of
   * day.
   */
  template?: string;
  format?: (remainingMs: number) => string;
}

export function Countdown({
  untilMs,
  template = commonText.dueIn,
  format = formatCountdown,
}: CountdownProps): ReactNode {
  // `nowMs` is rounded down to the second, so the difference is too; otherwise 45 s would start at
  // 46 s.
  const time = useClockValue((nowMs) => format(Math.floor((untilMs - nowMs) / 1000) * 1000));
  return formatMessage(template, { time });
}
