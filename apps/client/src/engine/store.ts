import { summarySchema } from '@deadhead/protocol';
import { MINUTE_MS, renameEntryIds, SAVE_VERSION } from '@deadhead/sim';
import type { Entry, Rules, Save, State } from '@deadhead/sim';
import { createRandomId } from '../utilities/random-id.ts';
import { createAwayTracker, type AwayTracker } from './away.ts';
import { exchangeClockOffset } from './clock-offset.ts';
import { addCopy, pruneCopies } from './copies.ts';
import { readBranch, type Database } from './database.ts';
import { summarizeState } from './packing.ts';
import { deleteUnreferencedPages, putPages, readPages } from './page-store.ts';
import { filterIntactPages, fromPages, toPageRef, toPages } from './pages.ts';
import type { Page, PageRef } from './pages.ts';
import { BRANCH, CURRENT, type CopyReason, type Head, type Tables } from './schema.ts';

const COPY_INTERVAL_MS = 15 * MINUTE_MS;

/** Another tab has claimed the company since this tab last wrote. */
export class StaleError extends Error {}

/** Runs inside a replacement's transaction, and aborts it by throwing. It may await only `tables`. */
export type Within = (tables: Tables, branch: string) => Promise<unknown> | void;

export interface Store {
  /** Reads the head, and takes the right to write from whichever tab had it. */
  readonly claim: () => Promise<Head | undefined>;
  /** Atomically stores a snapshot and the entries that led to it. */
  readonly commit: (state: State, entries: readonly Entry[], watch: AwayTracker) => Promise<void>;
  /** Atomically replaces the head with `save`, and keeps the previous head as a copy. */
  readonly replace: (save: Save, reason: CopyReason, within?: Within) => Promise<void>;
  /** The head's entries whose `seq` is below `nextSeq`. */
  readonly readEntries: (nextSeq: number) => Promise<Entry[]>;
}

function createHead(
  state: State,
  pages: readonly PageRef[],
  watch: AwayTracker,
  copiedAtMs: number,
): Head {
  return {
    version: SAVE_VERSION,
    stateJson: JSON.stringify(state),
    pages: pages.map(toPageRef),
    companyId: state.companyId,
    summary: summarizeState(state),
    watch,
    copiedAtMs,
  };
}

function addAutomaticCopy(tables: Tables, head: Head): Promise<void> {
  const { companyId, summary } = head;
  return addCopy(tables, { reason: 'automatic', companyId, summary }, head);
}

export function createStore(database: Database, rules: Rules): Store {
  let revision: string | undefined;
  /** The head as this tab last read or wrote it. */
  let cachedHead: Head | undefined;
  /** By id, the pages of `cachedHead` that this tab has read or written. */
  let cachedPages = new Map<string, Page>();

  function updateCache(head: Head | undefined, pages: readonly Page[]): void {
    for (const page of pages) cachedPages.set(page.id, page);
    cachedHead = head;
    cachedPages = new Map(getCachedPages().map((page) => [page.id, page]));
  }

  function getCachedPages(): Page[] {
    return cachedHead?.pages.flatMap(({ id }) => cachedPages.get(id) ?? []) ?? [];
  }

  /** Runs `work` in a transaction that also replaces the revision token. */
  async function writeWithRevision<Result>(
    work: (tables: Tables) => Promise<Result>,
  ): Promise<Result> {
    const nextRevision = createRandomId();
    try {
      const result = await database.write(async (tables) => {
        // Independent requests share a round trip. They run in order, so `work` reads the old token.
        const [result] = await Promise.all([
          work(tables),
          tables.revision.put(nextRevision, CURRENT),
        ]);
        return result;
      });
      revision = nextRevision;
      return result;
    } catch (error) {
      // A connection can fail silently while a phone sleeps. The next write opens a new one.
      database.close();
      throw error;
    }
  }

  /** Throws if this tab is stale. If the browser erased its storage, writes the cache back. */
  async function checkOwnership(tables: Tables): Promise<void> {
    const [storedRevision, headCount] = await Promise.all([
      tables.revision.get(CURRENT),
      tables.head.count(),
    ]);
    if (headCount > 0) {
      if (storedRevision !== revision) throw new StaleError();
    } else if (cachedHead) {
      await Promise.all([
        putPages(tables, getCachedPages()),
        tables.head.put(cachedHead, CURRENT),
        addAutomaticCopy(tables, cachedHead),
      ]);
    }
  }

  return {
    async claim() {
      const { head, lastPages } = await writeWithRevision(async (tables) => {
        const head = await tables.head.get(CURRENT);
        // Commits extend the last page.
        return { head, lastPages: await readPages(tables, head?.pages.slice(-1) ?? []) };
      });
      updateCache(head, await filterIntactPages(lastPages));
      return head;
    },

    async commit(state, entries, watch) {
      const oldRefs = cachedHead?.pages ?? [];
      const newPages = await toPages(entries, cachedPages.get(oldRefs.at(-1)?.id ?? ''));
      const oldestSeq = state.nextEntrySeq - rules.tuning.company.logbookEntries;
      const retainedRefs = oldRefs.filter(
        ({ firstSeq, nextSeq }) => nextSeq > oldestSeq && firstSeq !== newPages[0]?.firstSeq,
      );
      const lastCopyMs = cachedHead?.copiedAtMs ?? 0;
      const isCopyDue = Math.abs(Date.now() - lastCopyMs) >= COPY_INTERVAL_MS;
      const copiedAtMs = isCopyDue ? Date.now() : lastCopyMs;
      const head = createHead(state, [...retainedRefs, ...newPages], watch, copiedAtMs);
      await writeWithRevision(async (tables) => {
        await checkOwnership(tables);
        await Promise.all([
          tables.head.put(head, CURRENT),
          putPages(tables, newPages),
          deleteUnreferencedPages(tables, oldRefs, head.pages),
        ]);
        if (!isCopyDue) return;
        await addAutomaticCopy(tables, head);
        await pruneCopies(tables);
      });
      updateCache(head, newPages);
    },

    async replace(save, reason, within) {
      const pages = await toPages(save.logbook);
      const head = await writeWithRevision(async (tables) => {
        await checkOwnership(tables);
        const oldHead = await tables.head.get(CURRENT);
        const oldBranch = await readBranch(tables);
        const branch = createRandomId();
        await within?.(tables, branch);
        if (reason !== 'upgrade') await tables.values.put(branch, BRANCH);
        if (oldHead) {
          const { companyId } = oldHead;
          const summary = summarySchema.safeParse(oldHead.summary).data;
          await addCopy(tables, { reason, companyId, summary, branch: oldBranch }, oldHead);
        }
        const clockOffsetMs = await exchangeClockOffset(tables, oldHead, save.state, reason);
        const state = { ...save.state, clockOffsetMs };
        const watch = (reason === 'upgrade' && oldHead?.watch) || createAwayTracker(state);
        const head = createHead(state, pages, watch, Date.now());
        await Promise.all([tables.head.put(head, CURRENT), putPages(tables, pages)]);
        // A restore evicts no copy, so a player can try each one in turn.
        if (reason === 'restore' && oldHead) return head;
        await addAutomaticCopy(tables, head);
        await pruneCopies(tables);
        return head;
      });
      updateCache(head, pages);
    },

    async readEntries(nextSeq) {
      const missingRefs = cachedHead?.pages.filter(({ id }) => !cachedPages.has(id)) ?? [];
      if (missingRefs.length > 0) {
        const pages = await database.read((tables) => readPages(tables, missingRefs));
        const intactPages = await filterIntactPages(pages);
        updateCache(cachedHead, intactPages);
      }
      const entries = (await fromPages(getCachedPages())).filter(({ seq }) => seq < nextSeq);
      // Stored pages are immutable, and can be older than a rename.
      renameEntryIds(rules, entries);
      return entries;
    },
  };
}
