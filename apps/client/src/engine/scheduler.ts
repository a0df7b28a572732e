import { readClock, SECOND_MS } from '@deadhead/sim';
import type { State } from '@deadhead/sim';

/** The polling interval of a visible page: sleep and clock changes can occur without an event. */
const MAX_VISIBLE_DELAY_MS = 30 * SECOND_MS;
/** A timer that fires later than this means that the page was frozen. */
const LATE_THRESHOLD_MS = 5 * SECOND_MS;

const DOCUMENT_EVENTS = ['visibilitychange', 'resume'];
const WINDOW_EVENTS = ['pageshow', 'focus'];
const INPUT_EVENTS = ['pointerdown', 'keydown'];

interface ClockReading {
  nowMs: number;
  /** Whether the page has been visible and running since the last reading. */
  wasWatched: boolean;
  isVisible: boolean;
}

export interface Scheduler {
  readonly read: (state: State) => ClockReading;
  /** Replaces the one timer. */
  readonly set: (waitMs: number) => void;
  readonly stop: () => void;
}

/** Reads the game clock, and calls `onWake` on its timer and on page lifecycle events. */
export function createScheduler(onWake: () => void): Scheduler {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let last: (ClockReading & { pageMs: number }) | undefined;
  let wakeAtDeviceMs = Infinity;

  const isLate = (): boolean => Date.now() > wakeAtDeviceMs + LATE_THRESHOLD_MS;
  const wakeIfLate = (): void => void (isLate() && onWake());

  function updateListeners(method: 'addEventListener' | 'removeEventListener'): void {
    for (const type of DOCUMENT_EVENTS) document[method](type, onWake);
    for (const type of WINDOW_EVENTS) window[method](type, onWake);
    for (const type of INPUT_EVENTS) window[method](type, wakeIfLate, true);
  }
  updateListeners('addEventListener');

  return {
    read(state) {
      const deviceMs = Date.now();
      const pageMs = Math.floor(performance.now());
      const nowMs = readClock(state, deviceMs, last && last.nowMs + pageMs - last.pageMs);
      const wasWatched = !!last?.isVisible && !isLate();
      last = { nowMs, wasWatched, isVisible: !document.hidden, pageMs };
      wakeAtDeviceMs = deviceMs + MAX_VISIBLE_DELAY_MS;
      return last;
    },
    set(waitMs) {
      const delayMs = Math.max(
        0,
        document.hidden ? waitMs : Math.min(waitMs, MAX_VISIBLE_DELAY_MS),
      );
      clearTimeout(timer);
      timer = setTimeout(onWake, delayMs);
      // A page that froze during a task stays late until it next reads the clock.
      if (!isLate()) wakeAtDeviceMs = Date.now() + delayMs;
    },
    stop() {
      clearTimeout(timer);
      updateListeners('removeEventListener');
    },
  };
}
