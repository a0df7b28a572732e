import { isDeepStrictEqual } from 'node:util';
import { DAY_MS, HOUR_MS, SAVE_VERSION } from '@deadhead/sim';
import { describe, expect, test, vi } from 'vitest';
import { MAX_STAGE_TIMEOUT_MS } from '../../../balance/test/stage-cache.ts';
import versionOne from '../../../../packages/sim/test/fixtures/save-v1.json';
import { listCopies } from '../../src/engine/copies.ts';
import { CURRENT } from '../../src/engine/schema.ts';
import { putPages } from '../../src/engine/page-store.ts';
import { toPageRef, toPages } from '../../src/engine/pages.ts';
import { getEngine, grantCredits, makeHost, makeSave, rules } from '../render-game.tsx';
import { replaySave, createWorkingSave } from '../working-save.ts';
import { breakTable, openDevice, restartHost, readStoredRows } from './device.ts';

const { logbookEntries } = rules.tuning.company;
const other = makeSave(undefined, 'Other Lines');
const createSaveWithEntries = (count: number) =>
  makeSave((game) => Array.from({ length: count }, () => grantCredits(game, 1e6)));

describe('the logbook', () => {
  test(
    'stays bounded over a week of the largest fleet, and the report stays whole',
    async () => {
      const save = createWorkingSave('max');
      const host = await restartHost((await openDevice(save)).host, 7 * DAY_MS);
      const expected = replaySave(save, Date.now());
      expect(isDeepStrictEqual(await getEngine(host).readSave(), expected)).toBe(true);
      expect(getEngine(host).getAway()?.totals.net).toBe(
        expected.state.credits - save.state.credits,
      );
      const { head, pages } = await readStoredRows(host);
      expect(pages.length).toBeLessThan(head[0]!.pages.length + 110);
      expect(expected.state.nextEntrySeq - head[0]!.pages[0]!.firstSeq).toBeLessThan(
        logbookEntries * 1.02,
      );
    },
    MAX_STAGE_TIMEOUT_MS,
  );

  test('is not read on opening, apart from its last page', async () => {
    const { host } = await openDevice(createSaveWithEntries(500));
    const get = vi.spyOn(IDBObjectStore.prototype, 'get');
    const countPageReads = () =>
      get.mock.contexts.filter(({ name }) => name === 'logbookPages').length;
    const reopened = await restartHost(host);
    expect(countPageReads()).toBe(1);
    await getEngine(reopened).readLogbook();
    expect(countPageReads()).toBe(3);
  });
});

describe('opening', () => {
  async function overwriteHead(version: number, stateJson: string) {
    const { host } = await openDevice(other);
    await host.database.write(async ({ head }) =>
      head.put({ ...(await head.get(CURRENT))!, version, stateJson }, CURRENT),
    );
    return host;
  }

  test('upgrades an older save with its logbook, and keeps the original', async () => {
    const stateJson = JSON.stringify(versionOne.state);
    const old = await overwriteHead(1, stateJson);
    const pages = await toPages(versionOne.logbook);
    await old.database.write(async (tables) => {
      await putPages(tables, pages);
      await tables.head.update(CURRENT, { pages: pages.map(toPageRef) });
    });
    const host = await restartHost(old, versionOne.state.nowMs - Date.now());
    expect((await readStoredRows(host)).head[0]?.version).toBe(SAVE_VERSION);
    expect(await getEngine(host).readLogbook()).toEqual(versionOne.logbook);
    const original = (await host.database.read(listCopies)).find(
      ({ reason }) => reason === 'upgrade',
    );
    expect(
      await host.database.read(({ copyBodies }) => copyBodies.get(original!.id)),
    ).toMatchObject({ stateJson });
  });

  test.each([
    ['a failed migration', 1, '{"pilots":null}', 'damaged'],
    ['a newer save', SAVE_VERSION + 1, JSON.stringify(other.state), 'newer'],
    ['a save cut short', SAVE_VERSION, '{"name":"Oth', 'damaged'],
    ['unbalanced books', SAVE_VERSION, JSON.stringify({ ...other.state, credits: 9 }), 'damaged'],
  ])('leaves %s exactly as it is', async (_, version, stateJson, code) => {
    const stored = await overwriteHead(version, stateJson);
    const before = await readStoredRows(stored);
    const host = await restartHost(stored, DAY_MS);
    expect(host.getStatus().phase).toMatchObject({ trouble: { problem: { code } } });
    expect(await readStoredRows(host)).toEqual(before);
  });

  test('a first screen left open never replaces a company made in another tab', async () => {
    const { host } = await openDevice(other);
    const late = makeHost(host.database.name);
    await late.replace(makeSave(undefined, 'Blank'), 'new-company');
    expect(getEngine(late).getGame().state.name).toBe('Other Lines');
  });
});

describe('replacing', () => {
  test.each(['copies', 'copyBodies', 'logbookPages', 'head'])(
    'changes nothing if it fails in %s',
    async (table) => {
      const { host, engine } = await openDevice(other);
      const before = [await readStoredRows(host), await host.database.read(listCopies)];
      const repairTable = breakTable(table);
      await expect(host.replace(createSaveWithEntries(3), 'import')).rejects.toThrow();
      repairTable();
      expect([await readStoredRows(host), await host.database.read(listCopies)]).toEqual(before);
      expect((await engine.run({ type: 'backToWork' })).ok).toBe(true);
    },
  );

  test('shares its transaction with the device’s values', async () => {
    const { host } = await openDevice(other);
    const replace = () => host.replace(makeSave(), 'backup', ({ values }) => values.put(1, 'key'));
    const stored = () => host.database.read(({ values }) => values.get('key'));
    const repairTable = breakTable('head');
    await expect(replace()).rejects.toThrow();
    expect(await stored()).toBeUndefined();
    repairTable();
    await replace();
    expect(await stored()).toBe(1);
  });

  test('leaves a way back, however often it is done', async () => {
    const save = createWorkingSave();
    const { host } = await openDevice(save);
    const blank = { ...other, state: { ...other.state, companyId: save.state.companyId } };
    for (let times = 0; times < 9; times++) await host.replace(blank, 'import');
    const copies = (await host.database.read(listCopies)).filter(
      ({ reason }) => reason === 'import',
    );
    expect(copies).toHaveLength(6);
    expect(await host.openCopy(copies.at(-1)!)).toEqual({ ok: true, save });
  });
});

test('automatic copies roll, reach days back, and restore with their logbook', async () => {
  const save = createWorkingSave();
  const { host, engine } = await openDevice(save);
  for (let visit = 0; visit < 40; visit++) {
    vi.setSystemTime(Date.now() + 6 * HOUR_MS);
    await engine.wake();
  }
  const copies = await host.database.read(listCopies);
  expect(copies.length).toBeLessThanOrEqual(10);
  expect(await host.database.read(({ copyBodies }) => copyBodies.count())).toBe(copies.length);
  const oldest = copies.at(-1)!;
  expect(Date.now() - oldest.keptAtMs).toBeGreaterThan(4 * DAY_MS);
  expect(await host.openCopy(oldest)).toEqual({
    ok: true,
    save: replaySave(save, oldest.keptAtMs),
  });
});
