import {
  ClockError,
  foundCompany,
  MINUTE_MS,
  SAVE_VERSION,
  SECOND_MS,
  toSave,
} from '@deadhead/sim';
import type { OpenSaveResult, Rules, Save, SaveProblem, State } from '@deadhead/sim';
import pLimit from 'p-limit';
import { createAwayTracker } from './away.ts';
import { addCopy, pruneCopies } from './copies.ts';
import type { Database } from './database.ts';
import { createEngine, type Engine } from './engine.ts';
import { packSave, summarizeState, unpackSave } from './packing.ts';
import { putPages, readPackedSave, readPages } from './page-store.ts';
import type { Copy, CopyReason, Head } from './schema.ts';
import { createRandomId } from '../utilities/random-id.ts';
import { createSignal } from '../utilities/signal.ts';
import { yieldToBrowser } from '../utilities/time-slicing.ts';
import { createStore, StaleError, type Within } from './store.ts';
import { createTabLock } from './tab-lock.ts';

export type FatalError =
  { kind: 'save'; problem: SaveProblem } | { kind: 'storage' | 'clock' | 'crash'; error: unknown };

type Phase =
  | { name: 'vacant' | 'opening' | 'elsewhere' }
  | { name: 'playing'; engine: Engine; key: string }
  | { name: 'trouble'; trouble: FatalError };

export interface HostStatus {
  phase: Phase;
  /** Catch-up progress from 0 to 1; null when none is running. */
  progress: number | null;
  /** Set from a failed write until the next successful one. */
  unsaved: { error: unknown } | null;
}

/** Manages the lifecycle of this device's company: opening, replacement and fatal errors. */
export interface Host {
  readonly rules: Rules;
  readonly database: Database;
  readonly getStatus: () => HostStatus;
  readonly subscribe: (listener: () => void) => () => void;
  /** Calls `listener` with each state once it is stored. */
  readonly onCommit: (listener: (state: State) => void) => () => void;
  /** Opens the stored company, unless another tab is playing it. It never rejects. */
  readonly open: () => Promise<void>;
  readonly playHere: () => Promise<void>;
  /**
   * Stores `save` as the company and opens it; the one before is kept as a copy. If it rejects,
   * nothing changed. On the first screen, a company that another tab just made opens instead.
   */
  readonly replace: (save: Save, reason: CopyReason, within?: Within) => Promise<void>;
  readonly keepCopy: (save: Save, reason: CopyReason) => Promise<void>;
  readonly openCopy: (copy: Copy) => Promise<OpenSaveResult>;
  /** Stops play and all writing. */
  readonly fail: (trouble: FatalError) => void;
}

/** Safari can leave a request to open its database unanswered. */
const OPEN_TIMEOUT_MS = 10 * SECOND_MS;
/** Each change of the progress costs a render and a layout, which delay the catch-up. */
const PROGRESS_STEP_COUNT = 20;
const MISSING_SAVE_PROBLEM: SaveProblem = { code: 'damaged', detail: 'it is missing' };

export function createCompanySave(rules: Rules, name: string): Save {
  const companyId = createRandomId();
  const seed = Number.parseInt(createRandomId().slice(0, 8), 16);
  const dayOffsetMs = -new Date().getTimezoneOffset() * MINUTE_MS;
  const game = foundCompany(rules, { companyId, name, seed, nowMs: Date.now(), dayOffsetMs });
  return toSave(rules, game.state, game.entries);
}

export function createHost(rules: Rules, database: Database): Host {
  const store = createStore(database, rules);
  // Serializes opening and replacement, so that one company's engine cannot overwrite another's
  // save.
  const enqueueTask = pLimit(1);
  const changed = createSignal();
  const committed = createSignal<[State]>();
  const lock = createTabLock(database.name, yieldToOtherTab);
  let status: HostStatus = { phase: { name: 'vacant' }, progress: null, unsaved: null };
  let engine: Engine | undefined;

  function updateStatus(changes: Partial<HostStatus>): void {
    const next = { ...status, ...changes };
    if ((Object.keys(changes) as (keyof HostStatus)[]).every((key) => next[key] === status[key]))
      return;
    status = next;
    changed.emit();
  }

  function stopAndEnterPhase(phase: Phase): void {
    engine?.stop();
    engine = undefined;
    updateStatus({ phase, progress: null, unsaved: null });
  }

  function yieldToOtherTab(): void {
    stopAndEnterPhase({ name: 'elsewhere' });
  }

  function reportFatalError(trouble: FatalError): void {
    stopAndEnterPhase({ name: 'trouble', trouble });
  }

  /** After `OPEN_TIMEOUT_MS` it shows a storage error, and keeps waiting. */
  async function claimWithTimeout(): Promise<Head | undefined> {
    const { phase } = status;
    const waiting: Phase = { name: 'trouble', trouble: { kind: 'storage', error: 'No answer' } };
    const timer = setTimeout(
      () => status.phase === phase && stopAndEnterPhase(waiting),
      OPEN_TIMEOUT_MS,
    );
    const head = await store.claim().finally(() => clearTimeout(timer));
    if (status.phase === waiting) stopAndEnterPhase(phase);
    return head;
  }

  async function loadHead(): Promise<void> {
    const { phase } = status;
    const head = await claimWithTimeout();
    if (!head) {
      const hasCopies = (await database.read(({ copies }) => copies.count())) > 0;
      return hasCopies
        ? reportFatalError({ kind: 'save', problem: MISSING_SAVE_PROBLEM })
        : stopAndEnterPhase({ name: 'vacant' });
    }
    // The logbook is read only to be migrated.
    const isOld = head.version < SAVE_VERSION;
    const pages = isOld ? await database.read((tables) => readPages(tables, head.pages)) : [];
    const opened = await unpackSave(rules, { ...head, pages });
    if (status.phase !== phase) return;
    if (!opened.ok) return reportFatalError({ kind: 'save', problem: opened.problem });
    const { state, logbook } = opened.save;
    const watch = typeof head.watch?.seenMs === 'number' ? head.watch : createAwayTracker(state);
    if (isOld) await store.replace(opened.save, 'upgrade');
    // No page was read, so any entry is a refund made by opening.
    else if (logbook.length > 0) await store.commit(state, logbook, watch);

    const started = createEngine({
      rules,
      store,
      state,
      watch,
      onProgress: (fraction) =>
        updateStatus({
          progress: fraction && Math.floor(fraction * PROGRESS_STEP_COUNT) / PROGRESS_STEP_COUNT,
        }),
      onCommit(stored) {
        updateStatus({ unsaved: null });
        committed.emit(stored);
      },
      onWriteFailed: (error) =>
        error instanceof StaleError ? yieldToOtherTab() : updateStatus({ unsaved: { error } }),
      onBroken: (error) =>
        reportFatalError({ kind: error instanceof ClockError ? 'clock' : 'crash', error }),
    });
    engine = started;
    await yieldToBrowser();
    await started.wake();
    if (engine === started)
      updateStatus({ phase: { name: 'playing', engine, key: createRandomId() } });
  }

  function openCompany(): Promise<void> {
    stopAndEnterPhase({ name: 'opening' });
    return enqueueTask(reopenCompany);
  }

  async function reopenCompany(): Promise<void> {
    stopAndEnterPhase({ name: 'opening' });
    try {
      if (await lock.request()) await loadHead();
      else yieldToOtherTab();
    } catch (error) {
      reportFatalError({ kind: 'storage', error });
    }
  }

  async function replaceCompany(save: Save, reason: CopyReason, within?: Within): Promise<void> {
    if (!(await lock.request())) return yieldToOtherTab();
    const isStored = engine ?? (await store.claim());
    if (isStored && status.phase.name === 'vacant') return reopenCompany();
    const replaceHead = async (): Promise<void> => {
      await store.replace(save, reason, within);
      engine?.stop();
    };
    try {
      await (engine ? engine.enqueueTask(replaceHead) : replaceHead());
    } catch (error) {
      if (error instanceof StaleError) yieldToOtherTab();
      throw error;
    }
    await reopenCompany();
    committed.emit(engine?.getGame().state ?? save.state);
  }

  return {
    rules,
    database,
    getStatus: () => status,
    subscribe: changed.listen,
    onCommit: committed.listen,
    open: openCompany,
    replace: (...replaceHead) => enqueueTask(() => replaceCompany(...replaceHead)),
    fail: reportFatalError,
    playHere: () => lock.steal().then(openCompany),
    async keepCopy(save, reason) {
      const { state } = save;
      const label = { reason, companyId: state.companyId, summary: summarizeState(state) };
      const packed = await packSave(save);
      await database.write(async (tables) => {
        await putPages(tables, packed.pages);
        await addCopy(tables, label, packed);
        await pruneCopies(tables);
      });
    },
    async openCopy({ id }) {
      const packed = await database.read((tables) => readPackedSave(tables, id));
      return packed ? unpackSave(rules, packed) : { ok: false, problem: MISSING_SAVE_PROBLEM };
    },
  };
}
