// Both fixtures were written by the first release in Chromium. A signed-in player made two moves,
// founded a second company, restored the first, moved, exported, and returned an hour later.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { importSave } from '@deadhead/sim';
import { Dexie } from 'dexie';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listCopies } from '../../src/engine/copies.ts';
import { toPageRef, toPages } from '../../src/engine/pages.ts';
import { DATABASE_NAME, readRawText } from '../../src/engine/raw-storage.ts';
import { getEngine, makeHost, rules } from '../render-game.tsx';
import { breakTable, expectNoOrphanPages, openDevice, readStoredRows } from './device.ts';

const readFixture = (name: string) =>
  gunzipSync(readFileSync(join(import.meta.dirname, '../fixtures', name))).toString();

const UNVISITED_PORT = {
  discovered: false,
  bays: 0,
  contracts: [],
  nextSlot: 0,
  deliveries: 0,
  stagesBuilt: 0,
  projectT: null,
};

function toVersion4Port(portId: string, { stagesBuilt, projectT, ...port } = UNVISITED_PORT) {
  const stages = rules.content.projects.filter((stage) => stage.portId === portId);
  return {
    ...port,
    builtStageIds: stages.slice(0, stagesBuilt).map(({ id }) => id),
    project: projectT === null ? null : expect.objectContaining({ deliveredT: projectT }),
    workCount: 0,
  };
}

/** Matches exactly a version 3 `state` with the fields that version 4 adds. */
const toVersion4 = ({ endedMs, ...state }) => ({
  ...state,
  pilots: state.pilots.map((pilot) => ({
    ...pilot,
    line: null,
    traitIds: [],
    specialityIds: [],
    record: { sinceMs: state.nowMs, deliveries: 0, massT: 0, flownMs: 0, profit: 0 },
  })),
  ships: state.ships.map((ship) => ({ ...ship, queuedOrders: [] })),
  ports: Object.fromEntries(
    rules.content.ports.map(({ id }) => [id, toVersion4Port(id, state.ports[id])]),
  ),
  endings: endedMs === null ? [] : [{ stageId: 'far-beacon', atMs: endedMs }],
  livery: { liveryId: 'factory', patternId: 'plain' },
  reservedPortraits: [],
  hiredCandidateIds: [],
  hiredVeteranIds: [],
  shipOrdersDueMs: null,
  callRecords: {},
  standingAnswers: {},
  ownerJobs: [],
  ownerJobDraws: 0,
  lastOfferDay: expect.any(Number),
  charterOffers: expect.any(Array),
  charters: [],
  reputation: {},
  nextLineId: 0,
  lines: [],
});

function readDump() {
  const { version, stores } = JSON.parse(readFixture('indexeddb-v10.json.gz'));
  const tables = Object.fromEntries(stores.map((store) => [store.name, store]));
  const [head] = tables.head.values;
  const logbook = JSON.parse(`[${tables.pages.values.map(({ json }) => json).join()}]`);
  return { version, tables, head, state: JSON.parse(head.stateJson), logbook };
}

/** Recreates the dumped database, and returns a host that has not opened it yet. */
async function installDump({ version, tables, state } = readDump()) {
  vi.setSystemTime(state.nowMs);
  const request = indexedDB.open(DATABASE_NAME, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, keys, values } of Object.values(tables)) {
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      values.forEach((value, index) => store.put(value, keyPath ? undefined : keys[index]));
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
  const host = makeHost(DATABASE_NAME);
  onTestFinished(() => {
    host.database.close();
    return Dexie.delete(DATABASE_NAME);
  });
  return host;
}

test('the company opens with its logbook, away report, branch, account and backup marks', async () => {
  const { tables, head, state, logbook } = readDump();
  const host = await installDump();
  const values = await host.database.read(({ values }) => values.bulkGet(tables.values.keys));
  expect(values).toEqual(tables.values.values);
  await host.open();
  expect(logbook.length).toBeGreaterThan(400);
  expect(await getEngine(host).readSave()).toMatchObject({ state: toVersion4(state), logbook });
  expect(head.watch.report).not.toBeNull();
  expect(getEngine(host).getAway()).toEqual(head.watch.report);
  expect((await readStoredRows(host)).head[0]?.pages).toEqual(
    (await toPages(logbook)).map(toPageRef),
  );
  expect((await getEngine(host).run({ type: 'backToWork' })).ok).toBe(true);
});

test('every copy opens whole, including automatic copies from before a replacement', async () => {
  const { tables, state, logbook } = readDump();
  const host = await installDump();
  const copies = (await host.database.read(listCopies)).reverse();
  expect(copies).toEqual(tables.copies.values.map((copy) => ({ ...copy, lineage: undefined })));
  for (const [index, copy] of copies.entries()) {
    const copyState = JSON.parse(tables.copyBodies.values[index].stateJson);
    const { save } = await host.openCopy(copy);
    expect(save.state).toEqual(toVersion4(copyState));
    expect(save.logbook).toHaveLength(copyState.nextEntrySeq);
    if (copy.companyId === state.companyId)
      expect(save.logbook).toEqual(logbook.slice(0, copyState.nextEntrySeq));
  }
  await expectNoOrphanPages(host);
});

test('an automatic copy never borrows the logbook of a copy that may be of another branch', async () => {
  const dump = readDump();
  dump.tables.copies.values[0].id = dump.tables.copyBodies.keys[0] = 1;
  const host = await installDump(dump);
  const oldest = (await host.database.read(listCopies)).at(-1)!;
  expect(await host.openCopy(oldest)).toMatchObject({ ok: true, save: { logbook: [] } });
});

test.each(['{"seq', '{"seq":200,"kind":"gift"}'])('the page %s costs no other', async (json) => {
  const dump = readDump();
  dump.tables.pages.values[1].json = json;
  const host = await installDump(dump);
  await host.open();
  expect(await getEngine(host).readLogbook()).toEqual(dump.logbook.toSpliced(200, 200));
});

test('a failed upgrade leaves the old database exportable, and is tried again', async () => {
  const { state, logbook } = readDump();
  const host = await installDump();
  const repairTable = breakTable('copyBodies');
  await host.open();
  expect(host.getStatus().phase).toMatchObject({
    trouble: { kind: 'storage', error: { name: 'QuotaExceededError' } },
  });
  expect(JSON.parse((await readRawText())!)).toMatchObject({ state, logbook });
  repairTable();
  await host.open();
  expect(await getEngine(host).readLogbook()).toEqual(logbook);
  expect(JSON.parse((await readRawText())!)).toMatchObject({ state: toVersion4(state), logbook });
});

test('an exported file imports whole', async () => {
  const text = readFixture('export-v3.json.gz');
  const { engine } = await openDevice(importSave(rules, text).save);
  const file = JSON.parse(text);
  expect(await engine.readSave()).toEqual({ ...file, version: 4, state: toVersion4(file.state) });
});
