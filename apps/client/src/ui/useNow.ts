import { createContext, use, useSyncExternalStore } from 'react';

const TICK_MS = 1000;
const listeners = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

function scheduleTick(): void {
  clearTimeout(timer);
  if (listeners.size && !document.hidden)
    timer = setTimeout(notifyListeners, TICK_MS - (Date.now() % TICK_MS));
}

function notifyListeners(): void {
  for (const listener of listeners) listener();
  scheduleTick();
}

document.addEventListener('visibilitychange', notifyListeners);

function subscribeToClock(listener: () => void): () => void {
  listeners.add(listener);
  if (listeners.size === 1) scheduleTick();
  return () => {
    listeners.delete(listener);
    if (!listeners.size) scheduleTick();
  };
}

export interface Clock {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getNowMs: () => number;
}

/** The device's clock, unless a scenario provides its own. Screens must not call `Date.now`. */
export const ClockContext = createContext<Clock>({
  subscribe: subscribeToClock,
  getNowMs: () => Date.now(),
});

/** Calls `select` with the time on each tick, and re-renders only when its result changes. */
export function useClockValue<Value extends string | number | boolean>(
  select: (nowMs: number) => Value,
): Value {
  const { subscribe, getNowMs } = use(ClockContext);
  return useSyncExternalStore(subscribe, () => select(Math.floor(getNowMs() / TICK_MS) * TICK_MS));
}

/** The clock's time, rounded down to the interval, which is a second or more. */
export function useNow(intervalMs: number = TICK_MS): number {
  return useClockValue((nowMs) => nowMs - (nowMs % intervalMs));
}
