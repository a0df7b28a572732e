import { DAY_MS, importSave, MINUTE_MS } from '@deadhead/sim';
import { screen } from '@testing-library/react';
import { Dexie } from 'dexie';
import { expect, test, vi } from 'vitest';
import { deleteCopies, listCopies } from '../../src/engine/copies.ts';
import type { Host } from '../../src/engine/host.ts';
import { toPageRef, toPages } from '../../src/engine/pages.ts';
import { restoreCopy } from '../../src/features/saves/actions.ts';
import { exportText } from '../../src/features/saves/export.ts';
import { SavesScreen } from '../../src/features/saves/SavesScreen.tsx';
import { getEngine, makeSave, renderGame, rules } from '../render-game.tsx';
import { createWorkingSave, replaySave } from '../working-save.ts';
import { expectNoOrphanPages, openDevice, readStoredRows, restartHost } from './device.ts';

vi.mock('../../src/features/saves/export.ts');

const office = createWorkingSave();
const save = replaySave(office, office.state.nowMs + DAY_MS);
const readCopies = (host: Host) => host.database.read(listCopies);

/** Returns the save after each move. */
async function playMoves(host: Host, moveCount: number) {
  const saves = [];
  for (let move = 0; move < moveCount; move++) {
    vi.setSystemTime(Date.now() + 16 * MINUTE_MS);
    await getEngine(host).run({ type: 'backToWork' });
    saves.push(await getEngine(host).readSave());
  }
  return saves;
}

async function damagePage(host: Host, index: number, damage: (text: string) => string | null) {
  const ref = (await readStoredRows(host)).head[0]!.pages.at(index)!;
  await host.database.write(async ({ logbookPages }) => {
    const text = damage((await logbookPages.get(ref.id))!.text);
    await (text === null ? logbookPages.delete(ref.id) : logbookPages.put({ id: ref.id, text }));
  });
  return ({ seq }) => seq < ref.firstSeq || seq >= ref.nextSeq;
}

test('each automatic copy restores whole, in turn, and no restore evicts a copy', async () => {
  const { host } = await openDevice(save);
  await playMoves(host, 4);
  const copies = await readCopies(host);
  expect(copies.length).toBeGreaterThanOrEqual(4);
  const seenIds = new Set<number>();
  for (const copy of [...copies, ...copies]) {
    expect(await restoreCopy(host, copy)).toBeUndefined();
    const { state, logbook } = await getEngine(host).readSave();
    expect(state.decisions).toBe(copy.summary?.decisions);
    expect(logbook).toHaveLength(state.nextEntrySeq);
    expect(logbook.slice(0, save.logbook.length)).toEqual(save.logbook);
    await getEngine(host).run({ type: 'backToWork' });
    const ids = (await readCopies(host)).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining([...seenIds, ...copies.map(({ id }) => id)]));
    ids.forEach((id) => seenIds.add(id));
  }
  await expectNoOrphanPages(host);
});

test('copies made before restores expire after 30 days, apart from the newest five', async () => {
  const { host } = await openDevice(makeSave());
  const [copy] = await readCopies(host);
  for (let index = 0; index < 8; index++) await restoreCopy(host, copy!);
  const countAfter = async (ms: number) => {
    vi.setSystemTime(Date.now() + ms);
    await playMoves(host, 1);
    return (await readCopies(host)).filter(({ reason }) => reason === 'restore').length;
  };
  expect([await countAfter(29 * DAY_MS), await countAfter(DAY_MS)]).toEqual([8, 5]);
});

test('"Export copy" writes the logbook, also after the company was replaced', async () => {
  const { host, user } = await renderGame(<SavesScreen />, { save });
  await host.replace(makeSave(undefined, 'Other Lines'), 'new-company');
  const name = new RegExp(`Automatic copy ${save.state.name}`);
  await user.click(await screen.findByRole('button', { name }));
  await user.click(screen.getByRole('button', { name: 'Export copy' }));
  await expect.poll(() => exportText).toHaveBeenCalled();
  expect(importSave(rules, vi.mocked(exportText).mock.lastCall![0])).toEqual({ ok: true, save });
});

test('pages written move by move equal those of the imported file', async () => {
  const { host } = await openDevice(save);
  await playMoves(host, 10);
  const [played] = await playMoves(await restartHost(host), 1);
  const { logbook } = importSave(rules, JSON.stringify(played)).save;
  expect((await readStoredRows(host)).head[0]?.pages).toEqual(
    (await toPages(logbook)).map(toPageRef),
  );
});

test('a page is deleted with the last save that refers to it', async () => {
  const { host } = await openDevice(save);
  await playMoves(host, 12);
  await expectNoOrphanPages(host);
  await host.replace(makeSave(), 'new-company');
  for (const { id } of await readCopies(host)) {
    await host.database.write((tables) => deleteCopies(tables, [id]));
    await expectNoOrphanPages(host);
  }
});

test.each([
  ['truncated', 1, (text) => text.slice(0, 50)],
  ['altered', 1, (text) => text.replace('"credits":', '"credits":1')],
  ['missing', 1, () => null],
  ['last and truncated', -1, (text) => text.slice(0, 50)],
])('a page that is %s costs no other entry', async (_, index, damage) => {
  const device = await openDevice(save);
  const isOutsidePage = await damagePage(device.host, index, damage);
  const host = await restartHost(device.host);
  const [copy] = await readCopies(host);
  const logbook = save.logbook.filter(isOutsidePage);
  expect(await host.openCopy(copy!)).toEqual({ ok: true, save: { ...save, logbook } });

  await playMoves(host, 1);
  await getEngine(host).run({ type: 'buyFuel', shipId: save.state.ships[0]!.id, units: 1 });
  const exported = await getEngine(await restartHost(host)).readSave();
  expect(exported.logbook.slice(0, logbook.length)).toEqual(logbook);
  expect(exported.state.nextEntrySeq).toBeGreaterThan(save.state.nextEntrySeq);
  expect(exported.logbook.length - logbook.length).toBe(
    exported.state.nextEntrySeq - save.state.nextEntrySeq,
  );
  const { engine } = await openDevice(importSave(rules, JSON.stringify(exported)).save);
  expect(await engine.readSave()).toEqual(exported);
});

test('storage that is erased during play is rewritten with its logbook', async () => {
  const host = await restartHost((await openDevice(save)).host);
  await getEngine(host).readLogbook();
  await Dexie.delete(host.database.name);
  const [played] = await playMoves(host, 1);
  expect(played!.logbook).toHaveLength(played!.state.nextEntrySeq);
  expect(await getEngine(await restartHost(host)).readSave()).toEqual(played);
  await expectNoOrphanPages(host);
});
