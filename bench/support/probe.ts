/** Paint-timing helpers, installed as the global `probe` in measured pages. */
export interface Probe {
  /**
   * Resolves to `performance.now()` after painting the first frame in which `isReady` returns true.
   */
  waitForPaint: (isReady: () => boolean) => Promise<number>;
  /** The result of `waitForPaint` for the `selector` passed to `installProbe`. */
  selectorPaintedMs: Promise<number>;
}

declare global {
  const probe: Probe;
}

/**
 * Runs in the page before its own scripts. Shifts `Date` by `shiftMs`; timers and `performance` are
 * unchanged.
 */
export function installProbe({ shiftMs, selector }: { shiftMs: number; selector: string }): void {
  const { now } = Date;
  if (shiftMs !== 0) {
    Date.now = () => now() + shiftMs;
    globalThis.Date = new Proxy(Date, {
      construct: (target, args) => Reflect.construct(target, args.length ? args : [Date.now()]),
    });
  }

  const waitForPaint: Probe['waitForPaint'] = (isReady) =>
    new Promise((resolve) => {
      const checkFrame = (): void => {
        if (!isReady()) return void requestAnimationFrame(checkFrame);
        // A task posted from a frame's callback runs after that frame's layout and paint.
        void scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
      };
      requestAnimationFrame(checkFrame);
    });

  const selectorPaintedMs = waitForPaint(() => document.querySelector(selector) !== null);
  Object.assign(globalThis, { probe: { waitForPaint, selectorPaintedMs } satisfies Probe });
}
