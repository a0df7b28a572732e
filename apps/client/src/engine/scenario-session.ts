import { HOUR_MS } from '@deadhead/sim';
import type { CommandBatch, Game } from '@deadhead/sim';
import {
  createPlayback,
  createRun,
  executeMove,
  getElapsedMs,
  listMoves,
  redoMove,
  startClock,
  stopClock,
  undoMove,
} from '@deadhead/sim/scenarios';
import type { Position, Run, RunningClock, Span, Stop } from '@deadhead/sim/scenarios';
import { noop } from 'es-toolkit';
import pLimit from 'p-limit';
import { createSignal } from '../utilities/signal.ts';
import { runInSlices } from '../utilities/time-slicing.ts';
import { startAnimation } from './scenario-animation.ts';
import { createCommandRunners, NOT_STORED, type RunResult, type Session } from './session.ts';
import { cloneWithSharing } from './structural-sharing.ts';

export interface ScenarioView {
  /** As stored. */
  run: Run;
  /** Differs from `run.position` while the clock or a replay is running. */
  position: Position;
  isRunning: boolean;
}

/** A `Session` whose clock is a run's. */
export interface ScenarioSession extends Session {
  readonly getView: () => ScenarioView;
  readonly getNowMs: () => number;
  /** Fires when the clock has reached the end of its span, and that is stored. */
  readonly onStop: (listener: (reason: Stop['reason']) => void) => () => void;
  readonly runTime: (span: Span) => Promise<void>;
  /** Stops the clock at the time shown, or ends a replay. */
  readonly pause: () => Promise<void>;
  /** Jumps to the end of the running span or replay. */
  readonly skip: () => Promise<void>;
  /** While the clock runs, returns to where it started. */
  readonly undo: () => Promise<void>;
  readonly redo: () => Promise<void>;
  readonly restart: () => Promise<void>;
  /** Animates the whole of a finished run. It changes nothing. */
  readonly replay: () => void;
}

interface ScenarioSessionOptions {
  run: Run;
  store: (run: Run) => Promise<void>;
  /** The change was discarded. A command reports this as a refusal instead. */
  onWriteFailed: (error: unknown) => void;
  /** If false, time jumps to the end of its span. */
  isAnimated: () => boolean;
}

/** `stop` is set once `clock` has reached the end of `span`. */
interface RunningSpan {
  span: Span;
  clock: RunningClock;
  stop?: Stop;
}

export function createScenarioSession(options: ScenarioSessionOptions): ScenarioSession {
  const { setup } = options.run;
  const enqueueTask = pLimit(1);
  const changed = createSignal();
  const stopped = createSignal<[Stop['reason']]>();
  let view: ScenarioView = { run: options.run, position: options.run.position, isRunning: false };
  let running: RunningSpan | undefined;
  let cancelAnimation: () => void = noop;
  let revision = view.position.game.state.decisions;

  function publishView(run: Run, { game, entries }: Position, isRunning: boolean): void {
    const previous = view.position;
    // Screens cache by `decisions`, so it must not repeat after an undo.
    const state = cloneWithSharing(previous.game.state, { ...game.state, decisions: revision });
    const isSameLog =
      entries.length === previous.entries.length && entries.at(-1) === previous.entries.at(-1);
    const snapshot: Game = { ...game, state, entries: [] };
    const position = { game: snapshot, entries: isSameLog ? previous.entries : [...entries] };
    view = { run, position, isRunning };
    changed.emit();
  }

  function showRun(run: Run): void {
    cancelAnimation();
    running = undefined;
    revision++;
    publishView(run, run.position, false);
  }

  /** Shows `next` once it is stored. If the write fails, shows the stored run and returns false. */
  async function commitRun(next: Run, onWriteFailed = options.onWriteFailed): Promise<boolean> {
    cancelAnimation();
    try {
      if (next !== view.run) await options.store(next);
    } catch (error) {
      showRun(view.run);
      onWriteFailed(error);
      return false;
    }
    showRun(next);
    return true;
  }

  async function pauseClock(): Promise<void> {
    if (view.isRunning || running)
      await commitRun(running ? stopClock(view.run, running.clock) : view.run);
  }

  /** Computes the rest of the running span without showing it. */
  async function completeSpan(): Promise<void> {
    const current = running;
    cancelAnimation();
    if (!current) return;
    const { clock } = current;
    await runInSlices(
      () => !(current.stop ??= clock.seek(getElapsedMs(setup, clock.position) + HOUR_MS)),
    );
  }

  async function skipClock(): Promise<void> {
    await completeSpan();
    const stop = running?.stop;
    const { run } = view;
    await pauseClock();
    if (stop && view.run !== run) stopped.emit(stop.reason);
  }

  async function runTime(span: Span): Promise<void> {
    // Quick taps on the hour add up to whole hours.
    if (running?.span === 'hour') await completeSpan();
    await pauseClock();
    const fromMs = getElapsedMs(setup, view.run.position);
    const clock = startClock(setup, view.run.position, span);
    const current: RunningSpan = { span, clock };
    running = current;
    if (!options.isAnimated()) return skipClock();
    cancelAnimation = startAnimation((spanMs) => {
      current.stop = clock.seek(fromMs + spanMs);
      if (!current.stop) return publishView(view.run, clock.position, true);
      cancelAnimation();
      void enqueueTask(() => (running === current ? skipClock() : undefined));
    });
    view = { ...view, isRunning: true };
    changed.emit();
  }

  function replayRun(): void {
    const { position, seek } = createPlayback(setup, listMoves(view.run));
    cancelAnimation();
    cancelAnimation = startAnimation((spanMs) => {
      if (spanMs >= setup.durationMs) return showRun(view.run);
      seek(spanMs);
      publishView(view.run, position, true);
    });
    publishView(view.run, position, true);
  }

  function runBatch(commands: CommandBatch): Promise<RunResult> {
    return enqueueTask(async () => {
      await pauseClock();
      const { run, result } = executeMove(view.run, commands);
      return !result.ok || (await commitRun(run, noop)) ? result : NOT_STORED;
    });
  }

  function changeRun(createNext: (run: Run) => Run): Promise<void> {
    return enqueueTask(async () => void (await commitRun(createNext(view.run))));
  }

  const getLogbook = (): Position['entries'] => view.position.entries;

  return {
    ...createCommandRunners(runBatch),
    getView: () => view,
    getGame: () => view.position.game,
    getNowMs: () => view.position.game.state.nowMs,
    subscribe: changed.listen,
    onStop: stopped.listen,
    runTime: (span) => enqueueTask(runTime, span),
    pause: () => enqueueTask(pauseClock),
    skip: () => enqueueTask(skipClock),
    undo: () => changeRun((run) => (running ? run : undoMove(run))),
    redo: () => changeRun(redoMove),
    restart: () => changeRun(() => createRun(setup)),
    replay: replayRun,
    getLogbook,
    readLogbook: () => Promise.resolve(getLogbook()),
    // A scenario has no absences. A hold is not a command, so a replay could not reproduce one.
    getAway: () => null,
    dismissAway: () => Promise.resolve(),
    takeMissedRanges: () => [],
    onEntries: () => noop,
    hold: noop,
  };
}
