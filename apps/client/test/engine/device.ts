import type { Save } from '@deadhead/sim';
import { expect, onTestFinished, vi } from 'vitest';
import type { Host } from '../../src/engine/host.ts';
import { getEngine, makeHost } from '../render-game.tsx';

/** Opens a save at its own time, on a device whose timers and clocks the test moves. */
export async function openDevice(save: Save) {
  vi.useFakeTimers({
    now: save.state.nowMs,
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'],
  });
  onTestFinished(() => void vi.restoreAllMocks());
  const host = makeHost();
  await host.replace(save, 'import');
  return { host, engine: getEngine(host) };
}

/** Kills the page, and opens another `ms` later. */
export async function restartHost(host: Host, ms = 0) {
  const { phase } = host.getStatus();
  if (phase.name === 'playing') phase.engine.stop();
  vi.setSystemTime(Date.now() + ms);
  const next = makeHost(host.database.name);
  await next.open();
  return next;
}

/** Lets each timer fire on time, and the engine finish what it started. */
export async function runFor(host: Host, ms: number) {
  const engine = getEngine(host);
  const endMs = performance.now() + ms;
  setTimeout(() => undefined, ms);
  while (performance.now() < endMs) {
    vi.advanceTimersToNextTimer();
    await engine.enqueueTask(async () => undefined);
  }
}

export function setHidden(hidden: boolean) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Makes writes to one table fail, until the function that it gives is called. */
export function breakTable(tableName: string, errorName = 'QuotaExceededError') {
  const spies = (['put', 'add'] as const).map((method) => {
    const original = IDBObjectStore.prototype[method];
    return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (
      this: IDBObjectStore,
      ...args
    ) {
      if (this.name === tableName) throw new DOMException('Refused', errorName);
      return original.apply(this, args);
    });
  });
  return () => spies.forEach((spy) => spy.mockRestore());
}

export async function readStoredRows({ database }: Host) {
  return database.read(async ({ head, logbookPages }) => ({
    head: await head.toArray(),
    pages: await logbookPages.toArray(),
  }));
}

export function clearTables({ database }: Host) {
  return database.write((tables) =>
    Promise.all(Object.values(tables).map((table) => table.clear())),
  );
}

/** The stored pages are exactly those that the head and the copies refer to. */
export async function expectNoOrphanPages({ database }: Host) {
  const [heads, bodies, ids] = await database.read(({ head, copyBodies, logbookPages }) =>
    Promise.all([head.toArray(), copyBodies.toArray(), logbookPages.toCollection().primaryKeys()]),
  );
  const refs = [...heads, ...bodies].flatMap(({ pages }) => pages);
  expect(new Set(ids)).toEqual(new Set(refs.map(({ id }) => id)));
}
