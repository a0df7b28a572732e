import type { Entry } from '@deadhead/sim';
import type { Store } from './store.ts';

/** The stored entries, held in memory: the new ones always, and the older ones once read. */
export interface Logbook {
  readonly add: (entries: readonly Entry[]) => void;
  /** Undefined if some of the kept entries from `fromSeq` on have yet to be read. */
  readonly get: (fromSeq?: number) => readonly Entry[] | undefined;
  readonly read: () => Promise<readonly Entry[]>;
}

/** `openedSeq` is the number of the first entry that will be added. */
export function createLogbook(
  store: Pick<Store, 'readEntries'>,
  openedSeq: number,
  maxEntryCount: number,
): Logbook {
  let cachedEntries: readonly Entry[] = [];
  let isRead = false;
  let pendingRead: Promise<void> | undefined;

  const get: Logbook['get'] = (fromSeq = 0) =>
    isRead || cachedEntries.length === maxEntryCount || fromSeq >= openedSeq
      ? cachedEntries
      : undefined;

  // Older entries never change, so commands need not wait for this.
  async function readOlderEntries(): Promise<void> {
    const older = await store.readEntries(openedSeq);
    cachedEntries = older.concat(cachedEntries).slice(-maxEntryCount);
    isRead = true;
  }

  return {
    get,
    add(entries) {
      if (entries.length > 0) cachedEntries = cachedEntries.concat(entries).slice(-maxEntryCount);
    },
    async read() {
      if (!get())
        await (pendingRead ??= readOlderEntries().finally(() => (pendingRead = undefined)));
      return cachedEntries;
    },
  };
}
