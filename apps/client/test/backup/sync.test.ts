// Cases that the property test does not generate: damage, deletion, limits and older stored data.
import { gzipSync } from 'node:zlib';
import { authPaths, decodeParts, LIMITS, paths } from '@deadhead/protocol';
import { HOUR_MS } from '@deadhead/sim';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MAX_STAGE_TIMEOUT_MS } from '../../../balance/test/stage-cache.ts';
import { Player } from '../../../server/test/player.ts';
import { startServer } from '../../../server/test/start-server.ts';
import { postJson } from '../../src/backup/api.ts';
import {
  compressSave,
  decompressSave,
  decompressText,
  readSnapshot,
} from '../../src/backup/archive.ts';
import { isSameCompanyState } from '../../src/backup/compare.ts';
import { readOpenCompany } from '../../src/backup/local.ts';
import { isLapsed } from '../../src/backup/status.ts';
import { summarizeState } from '../../src/engine/packing.ts';
import { rules } from '../company.ts';
import { clearTables } from '../engine/device.ts';
import { createWorkingSave, replaySave } from '../working-save.ts';
import { createPagedSave, Device } from './device.ts';

const OFFLINE = { kind: 'offline', requestIndex: 0 } as const;

let server;
beforeAll(async () => void (server = await startServer()), 120_000);
afterAll(() => server.stop());

async function createDevice(save = createPagedSave('First')) {
  const device = new Device(server.url);
  await device.boot();
  onTestFinished(() => device.kill());
  await device.host.replace(save, 'import');
  return device;
}

async function createSignedInDevice() {
  const [device, account] = [await createDevice(), await Player.signUp(server.url)];
  await device.signIn(account);
  await device.backup.check();
  return { device, account, companyId: device.state!.companyId };
}

/** Plays a move and starts another company, all offline. */
function leaveCompanyOffline(device: Device) {
  return device.run(async () => {
    await device.makeMove('Unsent');
    await device.host.replace(createPagedSave('Second'), 'new-company');
    await device.backup.check();
  }, OFFLINE);
}

async function compressHead({ host: { database } }: Device) {
  const snapshot = await database.read(async (tables) =>
    readSnapshot(tables, (await readOpenCompany(tables))!.head),
  );
  return compressSave(database, snapshot);
}

test.each(['<!doctype html>', '{}', 'null', ''])(
  'a 200 with the body %j is an error',
  async (body) => {
    const fetchPath = async () => new Response(body);
    await expect(postJson(authPaths.changePassword, {}, fetchPath)).rejects.toThrow('NO_ACCOUNTS');
  },
);

test('a deletion that a gateway answers is an error', async () => {
  const { device, companyId } = await createSignedInDevice();
  const gateway = { kind: 'gateway', requestIndex: 0 } as const;
  await expect(device.run(() => device.backup.deleteCompany(companyId), gateway)).rejects.toThrow(
    'NO_ACCOUNTS',
  );
});

test('a revision and a mark from release 0.1.0 are continued and restored', async () => {
  const save = createPagedSave('Released');
  const { companyId, decisions } = save.state;
  const [device, account] = [await createDevice(save), await Player.signUp(server.url)];
  const bytes = gzipSync(JSON.stringify(save));
  const upload = { uploadId: 'released', summary: summarizeState(save.state), bytes };
  const revision = await account.store(companyId, upload);
  const { user } = await (await account.fetch(authPaths.session)).json();
  await device.host.database.write(async (tables) => {
    const base = { ...(await readOpenCompany(tables))!.point, revision };
    await tables.values.put({ base }, `backup/${user.id}/${companyId}`);
  });
  await device.makeMove('Upgraded');
  await device.signIn(account);
  await device.backup.check();
  expect(await account.saves()).toMatchObject([
    { revision: 2, summary: { decisions: decisions + 1 } },
  ]);
  await device.backup.restore(companyId, 'backup', 1);
  expect(await device.engine!.readSave()).toMatchObject({
    state: { name: 'Released' },
    logbook: save.logbook,
  });
});

test('a move uploads no part, and an upload resends the parts that the server lacks', async () => {
  const { device, account, companyId } = await createSignedInDevice();
  const partCounts: number[] = [];
  device.onResponse = async (_path, { method, body }) => {
    if (method === 'PUT') partCounts.push(decodeParts(body as Uint8Array).parts.size);
  };
  await device.makeMove('Moved');
  await device.backup.upload();
  await account.fetch(paths.save(companyId), { method: 'DELETE' });
  await device.backup.check();
  expect(partCounts).toEqual([0, 3]);
});

test.each([0, 1, 2])('damage to stored page %i costs the backup no other page', async (index) => {
  const save = createPagedSave('Damaged');
  const device = await createDevice(save);
  const { firstSeq, nextSeq } = await device.host.database.write(async (tables) => {
    const ref = (await readOpenCompany(tables))!.head.pages[index];
    await tables.logbookPages.put({ id: ref.id, text: '{"seq":' });
    return ref;
  });
  const { logbook } = await decompressSave(rules, save.state.companyId, await compressHead(device));
  expect(logbook).toEqual(save.logbook.filter(({ seq }) => seq < firstSeq || seq >= nextSeq));
});

test('damage to a downloaded part costs no other page', async () => {
  const save = createPagedSave('Damaged');
  const parted = await compressHead(await createDevice(save));
  for (const id of parted.partIds.slice(0, 2)) parted.parts.get(id)![20] ^= 0xff;
  const { logbook } = await decompressSave(rules, save.state.companyId, parted);
  expect(logbook).toEqual(save.logbook.filter(({ seq }) => seq >= 200));
});

test(
  'a state that is split into parts is restored whole, and refused if one is damaged',
  async () => {
    const save = createWorkingSave('max');
    const { companyId } = save.state;
    const device = await createDevice({ ...save, logbook: [] });
    const parted = await compressHead(device);
    expect((await decompressSave(rules, companyId, parted)).state).toEqual(
      JSON.parse((await device.host.database.read(readOpenCompany))!.head.stateJson),
    );
    // Without a run of past days, the rest would still be a valid save.
    const texts = await Promise.all([...parted.parts.values()].map(decompressText));
    const index = texts.findIndex((text) => text!.startsWith('{"day":'));
    parted.parts.get(parted.partIds[index])![20] ^= 0xff;
    await expect(decompressSave(rules, companyId, parted)).rejects.toThrow('DAMAGED');
  },
  MAX_STAGE_TIMEOUT_MS,
);

test('a save equals itself after catching up, but not a save that differs', async () => {
  const save = createWorkingSave();
  const { state } = replaySave(save, save.state.nowMs + 5 * HOUR_MS);
  expect(await isSameCompanyState(rules, state, save.state)).toBe(true);
  expect(
    await isSameCompanyState(rules, save.state, { ...state, credits: state.credits + 1 }),
  ).toBe(false);
});

test('a closed company does not bring back a backup that was deleted', async () => {
  const { device, account, companyId } = await createSignedInDevice();
  await leaveCompanyOffline(device);
  await account.fetch(paths.save(companyId), { method: 'DELETE' });
  await device.run(device.backup.check);
  expect(await account.saves()).toMatchObject([{ summary: { name: 'Second' } }]);
  expect(device.status.unsentNames).toEqual([]);
});

test('a closed company that is over a limit is reported, and does not stop the open one', async () => {
  const { device, account } = await createSignedInDevice();
  for (let count = 2; count < LIMITS.companiesPerAccount; count++) await account.store(`c${count}`);
  await leaveCompanyOffline(device);
  await leaveCompanyOffline(device);
  await device.run(device.backup.check);
  expect(device.status).toMatchObject({
    isUnsent: false,
    failure: undefined,
    unsentNames: ['Unsent'],
    closedError: { code: 'TOO_MANY_COMPANIES' },
  });
});

test('signing out offline revokes the session at the next check', async () => {
  const { device } = await createSignedInDevice();
  const session = device.browser.copy();
  await device.run(() => device.backup.signOut().then(device.backup.check), OFFLINE);
  expect([device.status.account, (await session.fetch(paths.saves)).status]).toEqual([null, 200]);
  await device.run(device.backup.check);
  expect((await session.fetch(paths.saves)).status).toBe(401);
});

test('storage and cookies that are erased during play show as a lapsed session', async () => {
  const { device } = await createSignedInDevice();
  await clearTables(device.host);
  device.browser.cookie = '';
  await device.makeMove('Erased');
  await device.backup.check();
  expect(isLapsed(device.status)).toBe(true);
});
