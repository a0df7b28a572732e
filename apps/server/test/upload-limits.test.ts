import { once } from 'node:events';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS, paths } from '@deadhead/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UPLOAD_LIMITS } from '../src/saves/admission.ts';
import { describeEachDatabase } from './each-database.ts';
import { getFailure, createSave, Player, createUploadHeaders } from './player.ts';
import { startServer } from './start-server.ts';

const createLargeSave = () => createSave('Large', LIMITS.saveBytes - 2048);

/** Sends the headers of an upload of the largest size, and no body. */
async function stallUpload(player: Player) {
  const upload = request(`${player.url}/${paths.save('stalled')}`, {
    method: 'PUT',
    agent: false,
    headers: {
      ...createUploadHeaders(createSave()),
      cookie: player.cookie,
      'content-length': LIMITS.saveBytes,
    },
  });
  upload.on('error', () => undefined).flushHeaders();
  await once(upload, 'socket');
  return upload;
}

async function measureDirectory(path: string) {
  const names = await readdir(path, { recursive: true });
  const files = await Promise.all(names.map((name) => stat(join(path, name))));
  return files.reduce((total, { size }) => total + size, 0);
}

describeEachDatabase((server) => {
  test('the quota evicts old revisions, never a kept or latest one, and then refuses', async () => {
    const player = await Player.signUp(server.url);
    const first = await player.store('old', createLargeSave());
    const latest = await player.store('old', createLargeSave(), first.etag);
    const statuses = [];
    for (const companyId of ['a', 'b', 'c']) {
      await player.store(companyId, createLargeSave());
      for (let count = 0; count < LIMITS.keptRevisions; count++)
        statuses.push((await player.setAside(companyId, createLargeSave())).status);
    }
    expect(statuses).toEqual([...Array(28).fill(200), 409, 409]);
    expect(await player.history('old')).toEqual([latest]);
    expect(await getFailure(player.put('d', createLargeSave()))).toBe('409 ACCOUNT_FULL');
    await player.store('old', createLargeSave(), latest.etag);
    await player.fetch(paths.save('a'), { method: 'DELETE' });
    await player.store('d', createLargeSave());
  }, 180_000);

  test('stalled uploads are bounded, leave room for small ones, and free their share', async () => {
    const players = [];
    while (players.length < 10) players.push(await Player.signUp(server.url));
    const bystander = players.pop();
    const statuses = [];
    const uploads = [];
    for (const player of players) {
      for (let count = 0; count < 5; count++) {
        const upload = await stallUpload(player);
        uploads.push(upload.on('response', ({ statusCode }) => statuses.push(statusCode)));
      }
    }
    const refusedCount = uploads.length - UPLOAD_LIMITS.inFlightBytes / LIMITS.saveBytes;
    await vi.waitFor(() => expect(statuses).toEqual(Array(refusedCount).fill(503)), 20_000);
    await bystander.store('small');
    for (const upload of uploads) upload.destroy();
    await vi.waitFor(() => players[0].store('large', createLargeSave()), 20_000);
  });
});

test('52 uploads of the largest save grow the data directory by less than the quota', async () => {
  const dataDirectory = await mkdtemp(join(tmpdir(), 'deadhead-'));
  const server = await startServer({ DATA_DIR: dataDirectory });
  onTestFinished(async () => {
    await server.stop();
    await rm(dataDirectory, { recursive: true });
  });
  const player = await Player.signUp(server.url);
  const initialBytes = await measureDirectory(dataDirectory);
  let etag;
  for (let count = 0; count < 52; count++)
    ({ etag } = await player.store('large', createLargeSave(), etag));
  expect((await measureDirectory(dataDirectory)) - initialBytes).toBeLessThan(LIMITS.accountBytes);

  for (let count = 52; count < UPLOAD_LIMITS.accountBytesPerHour / LIMITS.saveBytes; count++)
    ({ etag } = await player.store('large', createLargeSave(), etag));
  const response = await player.put('large', createLargeSave(), etag);
  expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await getFailure(response)).toBe('429 RATE_LIMITED');
}, 180_000);
