import {
  executeAll,
  findStateProblem,
  getNextEventMs,
  holdContracts,
  openGame,
  SECOND_MS,
  takeEntries,
  toDeviceTimeMs,
  toSave,
} from '@deadhead/sim';
import type { CommandBatch, Entry, Rules, Save, State } from '@deadhead/sim';
import { xor } from 'es-toolkit';
import pLimit, { type LimitFunction } from 'p-limit';
import { createScheduler } from './scheduler.ts';
import { recordAwayEntries, startAbsence, endAbsence, type AwayTracker } from './away.ts';
import { catchUp } from './catch-up.ts';
import { createLogbook } from './logbook.ts';
import { createCommandRunners, NOT_STORED } from './session.ts';
import type { RunResult, SeqRange, Session } from './session.ts';
import { cloneWithSharing } from './structural-sharing.ts';
import { createSignal } from '../utilities/signal.ts';
import { yieldToBrowser } from '../utilities/time-slicing.ts';
import type { Store } from './store.ts';

const RETRY_MS = 30 * SECOND_MS;

export interface EngineOptions {
  rules: Rules;
  store: Store;
  state: State;
  watch: AwayTracker;
  /** Catch-up progress from 0 to 1; null once it has finished. */
  onProgress: (fraction: number | null) => void;
  onCommit: (state: State) => void;
  /** The write was rolled back. The engine retries after `RETRY_MS`. */
  onWriteFailed: (error: unknown) => void;
  /** The rules or the clock threw. Nothing was written. */
  onBroken: (error: unknown) => void;
}

export interface Engine extends Session {
  /** Catches up to the present, and stores the result if anything happened. */
  readonly wake: () => Promise<void>;
  readonly readSave: () => Promise<Save>;
  /** Runs a task while the engine does nothing else. */
  readonly enqueueTask: LimitFunction;
  readonly stop: () => void;
}

/** Mutates a working copy of the state, and publishes a snapshot only once it is stored. */
export function createEngine(options: EngineOptions): Engine {
  const { rules, store } = options;
  const { logbookEntries } = rules.tuning.company;
  const enqueueTask = pLimit(1);
  const changed = createSignal();
  const entriesStored = createSignal<[entries: readonly Entry[], live: boolean]>();
  const logbook = createLogbook(store, options.state.nextEntrySeq, logbookEntries);
  const scheduler = createScheduler(() => void wakeEngine());

  let snapshot = { game: openGame(rules, options.state), watch: options.watch };
  let { game, watch } = createWorkingCopy();
  const missedRanges: SeqRange[] = [];
  let viewedIds: readonly string[] = [];
  let isStopped = false;
  let isStoring = true;

  function createWorkingCopy(): typeof snapshot {
    const state = structuredClone(snapshot.game.state);
    return { game: openGame(rules, state), watch: structuredClone(snapshot.watch) };
  }

  function publishSnapshot(state: State, nextWatch: AwayTracker): void {
    snapshot = { game: { ...snapshot.game, state, heldIds: game.heldIds }, watch: nextWatch };
    changed.emit();
  }

  async function commitState(
    entries: readonly Entry[],
    isLive: boolean,
    missed?: SeqRange,
  ): Promise<boolean> {
    const problem = findStateProblem(game.state);
    if (problem) throw new Error(`Broken invariant: ${problem}`);
    if (isStopped) return false;
    const state = cloneWithSharing(snapshot.game.state, game.state);
    try {
      await store.commit(state, entries, watch);
    } catch (error) {
      ({ game, watch } = createWorkingCopy());
      isStoring = false;
      options.onWriteFailed(error);
      return false;
    }
    isStoring = true;
    logbook.add(entries);
    if (missed) missedRanges.push(missed);
    publishSnapshot(state, cloneWithSharing(snapshot.watch, watch));
    if (entries.length > 0) entriesStored.emit(entries, isLive);
    options.onCommit(state);
    return true;
  }

  /** Returns false if the write failed. */
  async function advanceToNow(): Promise<boolean> {
    const { nowMs, wasWatched, isVisible } = scheduler.read(game.state);
    const { report } = watch;
    // After a failed write, the time to be replayed was not watched either.
    const isLive = wasWatched && isStoring;
    if (!isLive) {
      // Releases holds without rescheduling pilots, to match a cold start.
      game.heldIds = new Set();
      startAbsence(watch, game.state);
    }
    const entries = await catchUp(game, nowMs, watch, options.onProgress);
    const missed = isLive || isVisible ? endAbsence(watch, game) : undefined;
    holdContracts(game, isVisible ? viewedIds : []);

    const before = snapshot.game;
    const stateWithoutClockChange = { ...game.state, nowMs: before.state.nowMs };
    const hasChanged =
      entries.length > 0 ||
      cloneWithSharing(before.state, stateWithoutClockChange) !== before.state;
    const isLeaving = isLive && !isVisible;
    if (hasChanged || isLeaving || !isStoring || missed || watch.report !== report)
      return commitState(entries, isLive, missed);
    if (xor([...game.heldIds], [...before.heldIds]).length > 0)
      publishSnapshot(before.state, snapshot.watch);
    return true;
  }

  /** Catches up, then runs `action`. Returns undefined if either write failed. */
  function runAfterCatchUp<Result>(
    action: () => Promise<Result | undefined>,
  ): Promise<Result | undefined> {
    return enqueueTask(async () => {
      if (isStopped) return undefined;
      try {
        const isCurrent = await advanceToNow();
        const result = isCurrent ? await action() : undefined;
        const waitMs = toDeviceTimeMs(game.state, getNextEventMs(game)) - Date.now();
        if (!isStopped) scheduler.set(result === undefined ? RETRY_MS : waitMs);
        return result;
      } catch (error) {
        stopEngine();
        options.onBroken(error);
        return undefined;
      } finally {
        options.onProgress(null);
      }
    });
  }

  async function wakeEngine(): Promise<void> {
    await runAfterCatchUp(() => Promise.resolve(true));
  }

  async function runBatch(commands: CommandBatch): Promise<RunResult> {
    const runResult = await runAfterCatchUp(async () => {
      const result = executeAll(game, commands);
      if (!result.ok) return result;
      const entries = takeEntries(game);
      recordAwayEntries(watch, entries);
      // A quote can reference the working copy, which is mutable.
      return (await commitState(entries, true)) ? cloneWithSharing(undefined, result) : undefined;
    });
    return runResult ?? NOT_STORED;
  }

  function stopEngine(): void {
    isStopped = true;
    scheduler.stop();
  }

  return {
    getGame: () => snapshot.game,
    getAway: () => snapshot.watch.report,
    subscribe: changed.listen,
    onEntries: entriesStored.listen,
    ...createCommandRunners(runBatch),
    hold(contractIds) {
      viewedIds = contractIds;
      // Yields so that the selection paints first.
      void yieldToBrowser().then(wakeEngine);
    },
    getLogbook: logbook.get,
    readLogbook: logbook.read,
    readSave: () =>
      enqueueTask(async () => toSave(rules, snapshot.game.state, await logbook.read())),
    takeMissedRanges: () => missedRanges.splice(0),
    async dismissAway() {
      await runAfterCatchUp(async () => {
        watch.report = watch.tally = null;
        return (await commitState([], true)) || undefined;
      });
      // Hides the report even if the write failed.
      if (!snapshot.watch.report) return;
      watch.report = watch.tally = null;
      publishSnapshot(snapshot.game.state, { ...watch });
    },
    wake: wakeEngine,
    enqueueTask,
    stop: stopEngine,
  };
}
