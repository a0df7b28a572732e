import { readStoredSave } from '../../e2e/support/game.ts';
import type { Bench } from '../support/bench.ts';
import { checkMax, createInfoFigure, measureMedians, type Figure } from '../support/figures.ts';
import { openTab, createContextWithSave, CPU_SLOWDOWN } from '../support/mobile-context.ts';
import { runWithProfiler } from '../support/profile.ts';
import { WEEK_MS } from '../support/saves.ts';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** `ts` and `dur` are in microseconds. */
  ts: number;
  dur?: number;
}

/**
 * Runs in the page. Adds a mark for each completed write transaction: the first loads the save, and
 * the second stores the catch-up.
 */
function markStorage(): void {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const openedTransaction = transaction.apply(this, args);
    if (
      openedTransaction.mode === 'readwrite' &&
      openedTransaction.objectStoreNames.contains('head')
    )
      openedTransaction.addEventListener('complete', () => performance.mark('written'));
    return openedTransaction;
  };
}

/** Duration of the longest main-thread task between the two marks of `markStorage`. */
function getLongestTaskMs(events: TraceEvent[]): number {
  const filterEvents = (name: string): TraceEvent[] =>
    events.filter((event) => event.name === name);
  const [readMark, storedMark] = filterEvents('written').sort((a, b) => a.ts - b.ts);
  if (!readMark || !storedMark)
    throw new Error('The trace shows no reading and storing of the save');
  const tasks = filterEvents('RunTask').filter(
    ({ pid, tid, ts, dur = 0 }) =>
      pid === readMark.pid &&
      tid === readMark.tid &&
      ts + dur > readMark.ts &&
      ts + dur < storedMark.ts,
  );
  if (tasks.length === 0) throw new Error('The trace shows no tasks');
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}

async function measureCatchUp(bench: Bench) {
  const save = bench.getSave();
  const returnMs = save.state.nowMs + WEEK_MS;
  const [browser, url] = [await bench.getBrowser(), await bench.getGameUrl()];
  await using context = await createContextWithSave(bench, save);
  const { page, cdp, throttle, visit } = await openTab(context, 'dialog[open]', returnMs);
  await page.addInitScript(markStorage);
  await throttle(CPU_SLOWDOWN);
  await browser.startTracing(page, {
    categories: ['-*', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  const shownMs = await runWithProfiler(bench, 'browser-catch-up', () => visit(url), cdp);
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const [readMs = NaN, storedMs = NaN] = await page.evaluate(() =>
    performance.getEntriesByName('written').map(({ startTime }) => startTime),
  );

  await throttle(1);
  const result = await readStoredSave(page);
  if (result.state.nowMs < returnMs) throw new Error('The week was not stored');
  await throttle(CPU_SLOWDOWN);
  const jsonMs = await page.evaluate((text) => {
    const value: unknown = JSON.parse(text);
    const startMs = performance.now();
    JSON.parse(JSON.stringify(value));
    return performance.now() - startMs;
  }, JSON.stringify(result));
  return {
    shownMs,
    jsonMs,
    catchUpMs: shownMs - readMs,
    storingMs: storedMs - readMs,
    sliceMs: getLongestTaskMs(trace.traceEvents),
  };
}

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const { shownMs, jsonMs, catchUpMs, storingMs, sliceMs } = await measureMedians(3, () =>
    measureCatchUp(bench),
  );
  const what = '7 days stored and shown / JSON round trip';
  return [
    checkMax(1200, { what, unit: 'ms', measured: catchUpMs, baseline: jsonMs }),
    createInfoFigure({ what: 'of which until stored', unit: 'ms', measured: storingMs }),
    checkMax(50, { what: 'longest task until stored', unit: 'ms', measured: sliceMs }),
    createInfoFigure({ what: 'with the opening of the app', unit: 'ms', measured: shownMs }),
  ];
}
