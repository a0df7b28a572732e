import { HOUR_MS } from '@deadhead/sim';
import { Dexie } from 'dexie';
import { expect, test, vi } from 'vitest';
import { getEngine, grantCredits, makeHost, makeSave, rules } from '../render-game.tsx';
import { replaySave, createWorkingSave } from '../working-save.ts';
import { breakTable, openDevice, restartHost, runFor, readStoredRows } from './device.ts';

const rich = makeSave((game) => grantCredits(game, 1e9));
const lease = { type: 'leaseBay', portId: rules.tuning.company.startPortId } as const;
const createRenameCommand = (name: string) => ({ type: 'renameCompany', name }) as const;

test('a command is on the device by the time it is confirmed', async () => {
  const { host, engine } = await openDevice(rich);
  await engine.run(lease);
  expect((await getEngine(await restartHost(host)).readSave()).logbook.at(-1)?.kind).toBe('bay');
});

test('a refusal writes nothing', async () => {
  const { host, engine } = await openDevice(makeSave());
  const revision = await host.database.read((tables) => tables.revision.toArray());
  expect(await engine.run(lease)).toMatchObject({ ok: false, refusal: { code: 'credits' } });
  expect(await host.database.read((tables) => tables.revision.toArray())).toEqual(revision);
});

test('a snapshot is never changed, and shares what did not change', async () => {
  const { engine } = await openDevice(rich);
  const before = engine.getGame().state;
  await engine.run(lease);
  expect(before).toEqual(rich.state);
  expect(engine.getGame().state.ports).not.toEqual(before.ports);
  expect(engine.getGame().state.ships).toBe(before.ships);
});

test.each(['head', 'logbookPages'])(
  'a write that fails in %s rolls the command back',
  async (table) => {
    const { host, engine } = await openDevice(rich);
    const before = await readStoredRows(host);
    const repairTable = breakTable(table);
    expect(await engine.run(lease)).toEqual({ ok: false, refusal: { code: 'not-stored' } });
    expect(host.getStatus().unsaved).not.toBeNull();
    expect(await readStoredRows(host)).toEqual(before);
    repairTable();
    await engine.run(createRenameCommand('Mended'));
    expect(engine.getGame().state).toMatchObject({ name: 'Mended', credits: 1e9, decisions: 1 });
    expect(host.getStatus().unsaved).toBeNull();
  },
);

test('time that could not be stored is replayed once it can', async () => {
  const save = createWorkingSave();
  const { host, engine } = await openDevice(save);
  const repairTable = breakTable('head');
  vi.setSystemTime(Date.now() + 3 * HOUR_MS);
  await engine.wake();
  expect(engine.getGame().state).toEqual(save.state);
  repairTable();
  await runFor(host, 30_000);
  expect(await engine.readSave()).toEqual(replaySave(save, Date.now()));
  expect(engine.getAway()?.fromMs).toBe(save.state.nowMs);
});

test('a throw in the rules writes nothing and stops play', async () => {
  const { host, engine } = await openDevice(rich);
  const before = await readStoredRows(host);
  const unpayable = { ...rules.ports.get(lease.portId)!, firstBayPrice: Number.NaN };
  vi.spyOn(rules.ports, 'get').mockReturnValue(unpayable);
  expect((await engine.run(lease)).ok).toBe(false);
  expect(host.getStatus().phase).toMatchObject({ name: 'trouble', trouble: { kind: 'crash' } });
  expect((await engine.run(createRenameCommand('After'))).ok).toBe(false);
  expect(await readStoredRows(host)).toEqual(before);
});

test('a stale tab cannot write, and can take the company back', async () => {
  const { host, engine } = await openDevice(rich);
  const other = makeHost(host.database.name);
  await other.open();
  await getEngine(other).run(createRenameCommand('Newer'));
  expect((await engine.run(createRenameCommand('Stale'))).ok).toBe(false);
  expect(host.getStatus().phase.name).toBe('elsewhere');
  await host.playHere();
  expect(getEngine(host).getGame().state.name).toBe('Newer');
});

test('a closed connection is reopened, and erased storage is written again', async () => {
  const { host, engine } = await openDevice(rich);
  await host.database.read(async ({ head }) => head.db.backendDB().close());
  expect((await engine.run(createRenameCommand('Reopened'))).ok).toBe(true);
  await Dexie.delete(host.database.name);
  expect((await engine.run(lease)).ok).toBe(true);
  expect(getEngine(await restartHost(host)).getGame().state).toMatchObject({ name: 'Reopened' });
});
