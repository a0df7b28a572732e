// Uses a tmpfs of its own, so it is skipped where the user cannot mount one.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { authPaths, paths } from '@deadhead/protocol';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MIN_FREE_BYTES } from '../src/database/disk-reserve.ts';
import { createSave, getFailure, PASSWORD, Player } from './player.ts';
import { startServer } from './start-server.ts';

const directory = mkdtempSync(join(tmpdir(), 'deadhead-'));
const disk = join(directory, 'disk');
mkdirSync(disk);
const isMounted =
  spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=250m', 'tmpfs', disk]).status === 0;
afterAll(() => {
  if (isMounted) execFileSync('umount', ['--lazy', disk]);
  rmSync(directory, { recursive: true });
});

const getFreeBytes = () => statfsSync(disk).bavail * statfsSync(disk).bsize;
const freeDisk = () => rmSync(join(disk, 'filler'));
const fillDisk = () =>
  writeFileSync(join(disk, 'filler'), Buffer.alloc(getFreeBytes()), { flag: 'a' });

/** Fills the disk behind the free space check, then commits more WAL than one segment holds. */
function writePastCheck(shouldDeleteReserve: boolean) {
  const script = `
    import fs from 'node:fs';
    import { openPglite } from './src/database/pglite.ts';
    const { db, close } = await openPglite('${disk}/data', 'migrations');
    if (${shouldDeleteReserve}) fs.rmSync('${disk}/data/reserve');
    try { fs.writeFileSync('${disk}/filler', Buffer.alloc(250 * 2 ** 20)); } catch {}
    for (let count = 0; count < ${shouldDeleteReserve ? 100 : 2}; count++)
      await db.execute("select pg_logical_emit_message(true, '', repeat('x', 15000000))");
    await close();`;
  const options = { cwd: join(import.meta.dirname, '..'), timeout: 50_000, encoding: 'utf8' };
  return spawnSync(process.execPath, ['-e', script], { ...options, killSignal: 'SIGKILL' });
}

describe.runIf(isMounted)('PGlite on a small disk', () => {
  const settings = { DATA_DIR: join(disk, 'data'), CLIENT_DIR: directory };
  const save = createSave();
  let server, player;

  async function restartServer() {
    server = await startServer(settings);
    player = player.copy(server.url);
  }

  async function expectDegradedService() {
    expect(await getFailure(player.put('new', createSave()))).toBe('507 STORAGE_FULL');
    expect(await getFailure(player.setAside('company', createSave()))).toBe('507 STORAGE_FULL');
    const signUp = player.post(authPaths.signUp, { email: 'new@example.com', password: PASSWORD });
    expect(await getFailure(signUp)).toBe('507 STORAGE_FULL');
    expect(await (await player.fetch('')).text()).toBe('Deadhead');
    expect((await player.fetch(paths.health)).status).toBe(200);
    expect((await player.signIn()).status).toBe(200);
    expect(await player.download('company')).toEqual(save.bytes);
  }

  beforeAll(async () => {
    writeFileSync(join(directory, 'index.html'), 'Deadhead');
    server = await startServer(settings);
    player = await Player.signUp(server.url);
    await player.store('company', save);
  });
  afterAll(() => server.stop('SIGKILL'));

  test('uploads are rejected before they fill the disk, and accepted when space returns', async () => {
    let response;
    do {
      const etag = response?.headers.get('etag');
      response = await player.put('large', createSave('Large', 2_000_000), etag);
    } while (response.ok);
    expect(await getFailure(response)).toBe('507 STORAGE_FULL');
    expect(getFreeBytes()).toBeGreaterThan(MIN_FREE_BYTES / 2);
    await expectDegradedService();
    expect(server.output()).toContain('nearly full');
    execFileSync('mount', ['-o', 'remount,size=300m', disk]);
    await player.store('afterwards');
  });

  test('on a disk that another process has filled, it serves, stops, restarts and recovers', async () => {
    fillDisk();
    await expectDegradedService();
    fillDisk();
    expect(await server.stop()).toBe(0);
    fillDisk();
    await restartServer();
    await expectDegradedService();
    freeDisk();
    await player.store('recovered');
    expect(await server.stop()).toBe(0);
  });

  test('a write in progress when the disk fills completes from the reserve', () => {
    const reserveBytes = statSync(join(disk, 'data/reserve')).size;
    expect(writePastCheck(false)).toMatchObject({ status: 0 });
    expect(statSync(join(disk, 'data/reserve')).size).toBeLessThan(reserveBytes);
    freeDisk();
  });

  test('without a reserve, a failed WAL write exits with an error and loses nothing', async () => {
    const { status, stderr } = writePastCheck(true);
    expect([status, stderr]).toEqual([1, expect.stringContaining('the disk is full')]);
    freeDisk();
    await restartServer();
    expect(await player.download('company')).toEqual(save.bytes);
  });
});
