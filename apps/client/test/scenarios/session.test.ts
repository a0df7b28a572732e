import { HOUR_MS } from '@deadhead/sim';
import { createRun, getElapsedMs, replayMoves, listMoves } from '@deadhead/sim/scenarios';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createScenarioSession } from '../../src/engine/scenario-session.ts';
import { loadRun, storeRun } from '../../src/engine/scenario-store.ts';
import { breakTable, openDevice, readStoredRows, runFor } from '../engine/device.ts';
import { makeHost } from '../render-game.tsx';
import { createWorkingSave } from '../working-save.ts';
import { createAcceptCommand, firstLoop, listRecords, LOOP_COMMAND } from './setup.ts';

const LOOP_BATCH = [
  createAcceptCommand(0),
  createAcceptCommand(1),
  createAcceptCommand(2),
  LOOP_COMMAND,
];

function createSession(
  { database } = makeHost(),
  { isAnimated = false, onWriteFailed = vi.fn() } = {},
) {
  return createScenarioSession({
    run: createRun(firstLoop),
    store: (run) => storeRun(database, run),
    onWriteFailed,
    isAnimated: () => isAnimated,
  });
}

function useFakeFrames() {
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('the company’s save is the same whether or not a scenario was played meanwhile', async () => {
  const save = createWorkingSave();
  async function playHour(playsScenario: boolean) {
    const { host, engine } = await openDevice(save);
    const session = createSession(host);
    await runFor(host, HOUR_MS / 6);
    if (playsScenario) await session.runAll(LOOP_BATCH).then(() => session.runTime('end'));
    await runFor(host, HOUR_MS / 6);
    engine.stop();
    const rows = await readStoredRows(host);
    vi.useRealTimers();
    return { rows, records: await listRecords(host) };
  }
  const [played, control] = [await playHour(true), await playHour(false)];
  expect(played.records).toMatchObject([{ best: { medalRank: 3 } }]);
  expect(played.rows).toEqual(control.rows);
  expect(JSON.parse(played.rows.head[0].stateJson).nextTripId).toBeGreaterThan(
    save.state.nextTripId,
  );
});

test('a run survives a reload, with its undone moves', async () => {
  const host = makeHost();
  const session = createSession(host);
  await session.runAll(LOOP_BATCH);
  await session.runTime('hour');
  await session.runTime('next');
  await session.undo();
  const { run, isTruncated } = await loadRun(makeHost(host.database.name).database, firstLoop);
  expect(isTruncated).toBe(false);
  expect(run.moves).toHaveLength(3);
  expect(run.position).toEqual(session.getView().run.position);
  expect(getElapsedMs(firstLoop, run.position)).toBe(HOUR_MS);
});

test('a move is stored even if the device’s clock was set back', async () => {
  const host = makeHost();
  const session = createSession(host);
  await session.run(createAcceptCommand(0));
  vi.setSystemTime(Date.now() - HOUR_MS);
  await session.run(createAcceptCommand(1));
  expect((await loadRun(host.database, firstLoop)).run.moveCount).toBe(2);
});

test('a failed write changes nothing, and is reported', async () => {
  const onWriteFailed = vi.fn();
  const session = createSession(makeHost(), { onWriteFailed });
  await session.run(createAcceptCommand(0));
  const repairTable = breakTable('values');
  expect(await session.run(createAcceptCommand(1))).toMatchObject({
    refusal: { code: 'not-stored' },
  });
  await session.runTime('hour');
  repairTable();
  expect(onWriteFailed).toHaveBeenCalledOnce();
  expect(session.getView().run.moveCount).toBe(1);
  expect((await session.run(createAcceptCommand(1))).ok).toBe(true);
});

test('the screens’ cache key does not repeat after an undo', async () => {
  const session = createSession();
  await session.run(createAcceptCommand(0));
  const { decisions } = session.getGame().state;
  await session.undo();
  await session.run(createAcceptCommand(1));
  expect(session.getGame().state.decisions).not.toBe(decisions);
});

test.each([
  ['pausing', (session) => session.pause()],
  ['a command', (session) => session.runAll(LOOP_BATCH)],
])('%s while time runs takes effect at the time shown', async (_, interrupt) => {
  useFakeFrames();
  const host = makeHost();
  const session = createSession(host, { isAnimated: true });
  await session.runTime('end');
  vi.advanceTimersByTime(500);
  const shownMs = session.getNowMs();
  expect(shownMs).toBeGreaterThan(firstLoop.startMs);
  expect(shownMs).toBeLessThan(firstLoop.startMs + firstLoop.durationMs / 2);
  await interrupt(session);
  vi.advanceTimersByTime(500);
  expect(session.getView().isRunning).toBe(false);
  expect((await loadRun(host.database, firstLoop)).run.position.game.state.nowMs).toBe(shownMs);
  await session.runTime('end');
  await session.skip();
  const { run } = session.getView();
  expect(replayMoves(firstLoop, listMoves(run)).entries).toEqual(session.getLogbook());
});

test('an undo while time runs returns to where it started, and earns no result', async () => {
  useFakeFrames();
  const host = makeHost();
  const session = createSession(host, { isAnimated: true });
  await session.runAll(LOOP_BATCH);
  await session.runTime('end');
  vi.advanceTimersByTime(1000);
  await session.undo();
  expect(session.getNowMs()).toBe(firstLoop.startMs);
  expect(session.getGame().state.lines).toHaveLength(1);
  expect((await listRecords(host))[0].best).toBeUndefined();
});

test('quick taps on the hour add up, and the animation ends on the hour', async () => {
  useFakeFrames();
  const session = createSession(makeHost(), { isAnimated: true });
  const stopped = new Promise((resolve) => session.onStop(resolve));
  for (let count = 0; count < 3; count++) {
    await session.runTime('hour');
    vi.advanceTimersByTime(200);
  }
  vi.advanceTimersByTime(2000);
  expect(await stopped).toBe('hour');
  expect(session.getNowMs()).toBe(firstLoop.startMs + 3 * HOUR_MS);
});
