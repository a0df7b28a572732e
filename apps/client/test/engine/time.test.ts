import { DAY_MS, getNextEventMs, HOUR_MS, MINUTE_MS } from '@deadhead/sim';
import { sumEntries } from '@deadhead/sim/queries';
import { describe, expect, test, vi } from 'vitest';
import { getEngine, makeSave, executeOrThrow } from '../render-game.tsx';
import { editSave, replaySave, createWorkingSave } from '../working-save.ts';
import { openDevice, restartHost, runFor, setHidden } from './device.ts';

const save = createWorkingSave();
const startMs = save.state.nowMs;
const everyContractId = Object.values(save.state.ports).flatMap(({ contracts }) =>
  contracts.map(({ id }) => id),
);

describe('catching up', () => {
  test('a frozen page ends as a cold start does, whatever was on its screen', async () => {
    const { engine } = await openDevice(save);
    engine.hold(everyContractId);
    await engine.wake();
    vi.setSystemTime(startMs + 8 * HOUR_MS);
    dispatchEvent(new Event('pointerdown'));
    expect(await engine.readSave()).toEqual(replaySave(save, startMs + 8 * HOUR_MS));
    expect(engine.getAway()?.totals.deliveries).toBeGreaterThan(0);
  });

  test('a tap after an absence applies from now', async () => {
    const { engine } = await openDevice(save);
    const command = { type: 'setSpendingFloor', amount: 1e12 } as const;
    vi.setSystemTime(startMs + 30 * HOUR_MS);
    void engine.wake();
    expect((await engine.run(command)).ok).toBe(true);
    const absence = replaySave(save, startMs + 30 * HOUR_MS);
    expect(await engine.readSave()).toEqual(
      editSave(absence, (game) => executeOrThrow(game, command)),
    );
  });

  test('a page killed in mid catch-up loses nothing', async () => {
    const { host, engine } = await openDevice(save);
    let pageMs = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (pageMs += 20));
    const fractions: number[] = [];
    host.subscribe(() => {
      if (fractions.push(host.getStatus().progress ?? 1) === 2) engine.stop();
    });
    vi.setSystemTime(startMs + DAY_MS);
    await engine.wake();
    expect(fractions[1]).toBeLessThan(1);
    expect(engine.getGame().state).toEqual(save.state);
    expect(await getEngine(await restartHost(host)).readSave()).toEqual(
      replaySave(save, startMs + DAY_MS),
    );
  });

  test('one timer runs, and nothing is written while nothing happens', async () => {
    const { host, engine } = await openDevice(makeSave());
    const commits = vi.fn();
    host.onCommit(commits);
    const before = engine.getGame();
    await runFor(host, getNextEventMs(before) - Date.now() - 1);
    expect(vi.getTimerCount()).toBe(1);
    expect(engine.getGame()).toBe(before);
    expect(commits).not.toHaveBeenCalled();
    await runFor(host, 1);
    expect(commits).toHaveBeenCalledOnce();
  });

  test('a hidden page sleeps until the next event', async () => {
    const { engine } = await openDevice(makeSave());
    setHidden(true);
    await engine.wake();
    const dueMs = getNextEventMs(engine.getGame());
    vi.advanceTimersToNextTimer();
    expect(Date.now()).toBe(dueMs);
  });
});

describe('the clock', () => {
  test('set back under an open page, it costs no time', async () => {
    const { host, engine } = await openDevice(save);
    vi.setSystemTime(startMs - 3 * DAY_MS);
    await runFor(host, 10 * MINUTE_MS);
    setHidden(true);
    await engine.wake();
    const expected = replaySave(save, startMs + 10 * MINUTE_MS);
    expected.state.clockOffsetMs = 3 * DAY_MS;
    expect(await engine.readSave()).toEqual(expected);
  });

  test('run ahead and then corrected, play goes on from where it got to', async () => {
    const { host } = await openDevice(save);
    const corrected = await restartHost(await restartHost(host, 2 * HOUR_MS), -2 * HOUR_MS);
    const later = await getEngine(await restartHost(corrected, HOUR_MS)).readSave();
    expect(later.state.nowMs).toBe(startMs + 3 * HOUR_MS);
    expect(later.logbook).toEqual(replaySave(save, startMs + 3 * HOUR_MS).logbook);
  });
});

describe('held contracts', () => {
  test('are skipped while watched, lapse while hidden, and come back', async () => {
    const { host, engine } = await openDevice(save);
    const { nextTripId } = save.state;
    engine.hold(everyContractId);
    await engine.wake();
    await runFor(host, Math.min(10 * MINUTE_MS, save.state.boardsUntilMs - startMs - 1));
    const flown = engine.getGame().state.ships.filter(({ trip }) => trip && trip.id >= nextTripId);
    expect(flown.flatMap(({ trip }) => trip?.contracts)).toEqual([]);

    setHidden(true);
    await engine.wake();
    expect(engine.getGame().heldIds.size).toBe(0);
    setHidden(false);
    await engine.wake();
    expect([...engine.getGame().heldIds]).toEqual(everyContractId);
    expect(getEngine(await restartHost(host)).getGame().heldIds.size).toBe(0);
  });
});

describe('the away report', () => {
  const entriesUntil = (ms: number) =>
    replaySave(save, startMs + ms).logbook.filter(({ seq }) => seq >= save.state.nextEntrySeq);

  test('covers time hidden while timers fired, and each delivery pays once', async () => {
    const { host, engine } = await openDevice(save);
    const listener = vi.fn();
    engine.onEntries((_, live) => listener(live));
    setHidden(true);
    await engine.wake();
    await runFor(host, 3 * HOUR_MS);
    expect(engine.getAway()).toBeNull();
    setHidden(false);
    await engine.wake();
    expect(await engine.readSave()).toEqual(replaySave(save, startMs + 3 * HOUR_MS));
    expect(engine.getAway()).toMatchObject({ fromMs: startMs, toMs: startMs + 3 * HOUR_MS });
    expect(engine.getAway()?.totals).toEqual(sumEntries(entriesUntil(3 * HOUR_MS)));
    expect(new Set(listener.mock.calls.flat())).toEqual(new Set([false]));
  });

  test('survives a kill, grows until dismissed, and then stays gone', async () => {
    const first = await restartHost((await openDevice(save)).host, 2 * HOUR_MS);
    const killed = await restartHost(first);
    expect(getEngine(killed).getAway()).toEqual(getEngine(first).getAway());

    const second = await restartHost(killed, 2 * HOUR_MS);
    const entries = entriesUntil(4 * HOUR_MS);
    const { pilotId } = entries.find((entry) => entry.kind === 'delivery')!;
    const own = entries.filter((entry) => 'pilotId' in entry && entry.pilotId === pilotId);
    expect(getEngine(second).getAway()).toMatchObject({
      fromMs: startMs,
      fromSeq: save.state.nextEntrySeq,
      totals: sumEntries(entries),
      byPilot: { [pilotId]: sumEntries(own) },
    });

    await getEngine(second).dismissAway();
    expect(getEngine(await restartHost(second)).getAway()).toBeNull();
  });

  test('is not made of watched time, a short absence or an empty one', async () => {
    const { host, engine } = await openDevice(save);
    await runFor(host, 2 * HOUR_MS);
    setHidden(true);
    await engine.wake();
    expect(engine.getGame().state.nextEntrySeq).toBeGreaterThan(save.state.nextEntrySeq);
    engine.stop();
    setHidden(false);
    expect(getEngine(await restartHost(host, 4 * MINUTE_MS)).getAway()).toBeNull();
    const idle = await openDevice(makeSave());
    expect(getEngine(await restartHost(idle.host, DAY_MS)).getAway()).toBeNull();
  });
});
