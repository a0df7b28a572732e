export interface Signal<Args extends unknown[]> {
  /** Returns the unsubscribe function. */
  readonly listen: (listener: (...args: Args) => void) => () => void;
  readonly emit: (...args: Args) => void;
}

/**
 * A listener's exception is reported by the browser, and does not propagate to the caller of
 * `emit`.
 */
export function createSignal<Args extends unknown[] = []>(): Signal<Args> {
  const target = new EventTarget();
  return {
    listen(listener) {
      const handleEvent = (event: Event): void => listener(...(event as CustomEvent<Args>).detail);
      target.addEventListener('signal', handleEvent);
      return () => target.removeEventListener('signal', handleEvent);
    },
    emit: (...detail) => void target.dispatchEvent(new CustomEvent('signal', { detail })),
  };
}
