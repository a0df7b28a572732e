import { createRun } from '@deadhead/sim/scenarios';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Player } from '../../../server/test/player.ts';
import { startServer } from '../../../server/test/start-server.ts';
import { startScenarioBackup } from '../../src/backup/scenario-schedule.ts';
import { formatRecordsText, parseRecords } from '../../src/engine/scenario-records.ts';
import { loadRun, storeRun } from '../../src/engine/scenario-store.ts';
import { exportCompany, importFile } from '../../src/features/saves/actions.ts';
import { exportText } from '../../src/features/saves/export.ts';
import { Device } from '../backup/device.ts';
import { breakTable } from '../engine/device.ts';
import { makeHost, makeSave } from '../render-game.tsx';
import { bronzeRun, firstLoop, goldRun, listRecords, unfinishedRun } from './setup.ts';

vi.mock('../../src/features/saves/export.ts');

async function storeRuns(host, ...runs) {
  for (const run of runs) await storeRun(host.database, run);
  return host;
}

async function exportFile(host) {
  await host.replace(makeSave(), 'import');
  await exportCompany(host);
  return new File([vi.mocked(exportText).mock.lastCall[0]], 'save.json');
}

async function expectGoldAndUnfinishedRun(host) {
  expect(await listRecords(host)).toMatchObject([{ best: { medalRank: 3 } }]);
  expect((await loadRun(host.database, firstLoop)).run.position).toEqual(unfinishedRun.position);
}

test('a worse result and a restart keep the best medal', async () => {
  expect(await listRecords(await storeRuns(makeHost(), bronzeRun))).toMatchObject([
    { best: { medalRank: 1 } },
  ]);
  await expectGoldAndUnfinishedRun(
    await storeRuns(makeHost(), goldRun, bronzeRun, createRun(firstLoop), unfinishedRun),
  );
});

test('an exported company carries the medals and the run', async () => {
  const file = await exportFile(await storeRuns(makeHost(), goldRun, unfinishedRun));
  const host = makeHost();
  expect(await importFile(host, file)).toBeUndefined();
  await expectGoldAndUnfinishedRun(host);
});

test('an import keeps a better medal and a later run', async () => {
  const file = await exportFile(await storeRuns(makeHost(), bronzeRun));
  const host = await storeRuns(makeHost(), goldRun, unfinishedRun);
  await importFile(host, file);
  await expectGoldAndUnfinishedRun(host);
});

test('a failed import stores no record', async () => {
  const file = await exportFile(await storeRuns(makeHost(), goldRun));
  const host = makeHost();
  onTestFinished(breakTable('head'));
  expect(await importFile(host, file)).toBeDefined();
  expect(await listRecords(host)).toEqual([]);
});

test('the first screen imports a file of records alone, however it was saved', async () => {
  const text = formatRecordsText(
    await listRecords(await storeRuns(makeHost(), goldRun, unfinishedRun)),
  );
  const resaved = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
  const host = makeHost();
  expect(await importFile(host, new File([resaved], 'download'))).toBeUndefined();
  await expectGoldAndUnfinishedRun(host);
  expect(host.getStatus().phase.name).toBe('vacant');
});

test('a damaged record costs no other', async () => {
  const [record] = await listRecords(await storeRuns(makeHost(), goldRun));
  expect(parseRecords([null, { ...record, best: { medalRank: 9 } }, record])).toEqual([record]);
});

describe('the backup', () => {
  let server;
  beforeAll(async () => void (server = await startServer()), 120_000);
  afterAll(() => server.stop());

  /** Signed in, with no company. */
  async function createDevice(account) {
    const device = new Device(server.url);
    await device.boot();
    onTestFinished(() => device.kill());
    await device.signIn(account);
    const network = { isOnline: true };
    const { check, getStatus } = startScenarioBackup(
      device.host.database,
      device.backup,
      (path, init) =>
        network.isOnline
          ? device.browser.fetch(path, { ...init, signal: undefined })
          : Promise.reject(new TypeError('Failed to fetch')),
    );
    return { device, host: device.host, check, getStatus, network };
  }

  test('merges two devices that have no company, and lists no company', async () => {
    const account = await Player.signUp(server.url);
    const [first, second] = [await createDevice(account), await createDevice(account)];
    await storeRuns(first.host, goldRun);
    await first.check();
    await storeRuns(second.host, bronzeRun, unfinishedRun);
    second.network.isOnline = false;
    await second.check();
    expect(second.getStatus()).toBe('pending');
    second.network.isOnline = true;
    await second.check();
    await first.check();
    for (const { host, getStatus } of [first, second]) {
      await expectGoldAndUnfinishedRun(host);
      expect(getStatus()).toBe('backedUp');
    }
    expect(await first.device.backup.listCompanies()).toEqual([]);
  });

  test('an upload over a newer revision merges it first', async () => {
    const account = await Player.signUp(server.url);
    const [first, second] = [await createDevice(account), await createDevice(account)];
    await storeRuns(first.host, goldRun);
    await first.check();
    await storeRuns(second.host, bronzeRun, unfinishedRun);
    dispatchEvent(new Event('online'));
    await vi.waitFor(() => expect(second.getStatus()).toBe('backedUp'), { timeout: 20_000 });
    await expectGoldAndUnfinishedRun(second.host);
  });
});
