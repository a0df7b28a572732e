import { HOUR_MS, SECOND_MS } from '@deadhead/sim';
import { expect, test, vi } from 'vitest';
import { listCopies } from '../../src/engine/copies.ts';
import { isNewDevice } from '../../src/engine/raw-storage.ts';
import { getEngine, makeHost, makeSave } from '../render-game.tsx';
import { replaySave, createWorkingSave } from '../working-save.ts';
import { clearTables, openDevice, restartHost, readStoredRows } from './device.ts';

const save = createWorkingSave();
const startMs = save.state.nowMs;

test('a company replaced just after its storage was erased is still kept', async () => {
  const { host } = await openDevice(save);
  await clearTables(host);
  await host.replace(makeSave(undefined, 'Other Lines'), 'import');
  const copy = (await host.database.read(listCopies)).find(({ reason }) => reason === 'import');
  expect(copy && (await host.openCopy(copy))).toMatchObject({ save: { state: save.state } });
});

test('a save that arrives while another is opening is not written over by it', async () => {
  const { host } = await openDevice(save);
  getEngine(host).stop();
  vi.setSystemTime(startMs + 8 * HOUR_MS);
  const opening = host.open();
  await host.replace(makeSave(undefined, 'Other Lines'), 'import');
  await opening;
  const copy = (await host.database.read(listCopies)).find(({ reason }) => reason === 'import');
  expect(await host.openCopy(copy!)).toEqual({ ok: true, save: replaySave(save, Date.now()) });
  expect(getEngine(await restartHost(host)).getGame().state.name).toBe('Other Lines');
});

test('of two replacements at once, the later is played and the earlier is kept', async () => {
  const { host } = await openDevice(makeSave(undefined, 'First'));
  vi.setSystemTime(startMs + 8 * HOUR_MS);
  await Promise.all([
    host.replace(save, 'backup'),
    host.replace(makeSave(undefined, 'Last'), 'import'),
  ]);
  expect(getEngine(host).getGame().state.name).toBe('Last');
  const copy = (await host.database.read(listCopies)).find(({ reason }) => reason === 'import');
  expect(await host.openCopy(copy!)).toEqual({ ok: true, save: replaySave(save, Date.now()) });
});

test('a clock that fell back to 1970 and is put right adds no decades', async () => {
  const { host } = await openDevice(save);
  const reset = await restartHost(host, -startMs);
  const corrected = await restartHost(reset, startMs + 2 * HOUR_MS);
  expect(await getEngine(corrected).readSave()).toEqual(replaySave(save, startMs + 2 * HOUR_MS));
});

test('a clock set past the last year that a save can hold writes nothing', async () => {
  const { host } = await openDevice(save);
  const before = await readStoredRows(host);
  const aheadMs = Date.UTC(2570, 0) - startMs;
  const ahead = await restartHost(host, aheadMs);
  expect(ahead.getStatus().phase).toMatchObject({ trouble: { kind: 'clock' } });
  expect(await readStoredRows(ahead)).toEqual(before);
  expect(getEngine(await restartHost(ahead, -aheadMs)).getGame().state).toEqual(save.state);
});

test('storage that does not answer is reported, and the game opens once it does', async () => {
  const { host } = await openDevice(save);
  getEngine(host).stop();
  const next = makeHost(host.database.name);
  const answer = Promise.withResolvers<void>();
  const { write } = next.database;
  vi.spyOn(next.database, 'write').mockImplementationOnce((work) =>
    answer.promise.then(() => write(work)),
  );
  const opening = next.open();
  await vi.advanceTimersByTimeAsync(10 * SECOND_MS);
  expect(next.getStatus().phase).toMatchObject({ trouble: { kind: 'storage' } });
  answer.resolve();
  await opening;
  expect(next.getStatus().phase.name).toBe('playing');
});

test('the page does not stay blank for storage that never answers', async () => {
  await openDevice(save);
  vi.spyOn(indexedDB, 'open').mockReturnValue({});
  const listener = vi.fn();
  void isNewDevice().then(listener);
  await vi.advanceTimersByTimeAsync(3 * SECOND_MS);
  expect(listener).toHaveBeenCalledWith(false);
});
