/** A page that is reloading releases the lock within these retries. */
const RETRY_COUNT = 12;
const RETRY_DELAY_MS = 50;

export interface TabLock {
  /** Whether this tab may play. */
  readonly request: () => Promise<boolean>;
  readonly steal: () => Promise<boolean>;
}

/**
 * Plain HTTP has no Web Locks. There the newest tab plays, and the revision token blocks the
 * others.
 */
export function createTabLock(name: string, onLost: () => void): TabLock {
  const locks = navigator.locks as LockManager | undefined;
  let isHeld = false;

  function acquireLock(options: LockOptions): Promise<boolean> {
    if (isHeld || !locks) return Promise.resolve(true);
    return new Promise((resolve) => {
      let wasGranted = false;
      const holdLock = (lock: Lock | null): Promise<never> | void => {
        if (!lock) return resolve(false);
        isHeld = wasGranted = true;
        resolve(true);
        return new Promise(() => undefined);
      };
      locks.request(name, options, holdLock).catch(() => {
        // The browser is blocking storage, which opening the database will report.
        if (!wasGranted) return resolve(true);
        isHeld = false;
        onLost();
      });
    });
  }

  return {
    // This polls because a timeout races with the grant: after a main-thread stall, the browser
    // still counts the aborted request as the holder, and the tab would be refused its own lock.
    async request() {
      for (let retry = 0; retry < RETRY_COUNT; retry++) {
        if (await acquireLock({ ifAvailable: true })) return true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
      }
      return acquireLock({ ifAvailable: true });
    },
    steal: () => acquireLock({ steal: true }),
  };
}
