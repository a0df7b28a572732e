import { authPaths, paths } from '@deadhead/protocol';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createPasswordQueue } from '../src/accounts/password-queue.ts';
import { getFailure, PASSWORD, Player } from './player.ts';
import { POSTGRES_URL, runQuery, createTestDatabase } from './postgres.ts';
import { startServer } from './start-server.ts';

test('a password task past the queue timeout is rejected without running', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const enqueueTask = createPasswordQueue();
  const gate = Promise.withResolvers<void>();
  const task = vi.fn(() => gate.promise);
  const results = Promise.allSettled(Array.from({ length: 5 }, () => enqueueTask(task)));
  await expect.poll(() => task.mock.calls.length).toBe(3);
  clock.mockReturnValue(13_000);
  const lateResult = enqueueTask(() => Promise.resolve('served'));
  gate.resolve();
  const refused = { reason: { status: 503, body: { code: 'SERVER_BUSY' } } };
  expect((await results).slice(3)).toMatchObject([refused, refused]);
  expect(task).toHaveBeenCalledTimes(3);
  expect(await lateResult).toBe('served');
});

describe.runIf(POSTGRES_URL)('overload on PostgreSQL', { timeout: 60_000 }, () => {
  let database, server, player;

  beforeAll(async () => {
    database = await createTestDatabase();
    server = await startServer({ DATABASE_URL: database.url });
    player = await Player.signUp(server.url);
  });
  afterAll(async () => {
    await server.stop();
    await database.drop();
  });

  /** Blocks every query on `table`. Returns a function that releases the lock. */
  async function lockTable(table) {
    const client = new pg.Client(database.url);
    await client.connect();
    await client.query(`begin; lock table ${table}`);
    return () => client.end();
  }

  test('concurrent sign-ups leave connections for uploads', async () => {
    const release = await lockTable('account');
    const replies = Array.from({ length: 20 }, (_, index) =>
      new Player(server.url).post(authPaths.signUp, {
        email: `crowd-${index}@example.com`,
        password: PASSWORD,
      }),
    );
    const listWaitingLocks = () =>
      runQuery(database.url, 'select 1 from pg_locks where not granted');
    await expect.poll(listWaitingLocks, { timeout: 30_000 }).not.toEqual([]);
    await player.store('meanwhile').finally(release);
    for (const reply of await Promise.all(replies))
      if (!reply.ok) expect(await getFailure(reply)).toBe('503 SERVER_BUSY');
  });

  test('an exhausted pool returns 503 with Retry-After', async () => {
    const release = await lockTable('company, revision');
    const replies = Array.from({ length: 15 }, () => player.fetch(paths.saves));
    const first = await Promise.race(replies).finally(release);
    expect(first.headers.get('retry-after')).toBe('10');
    expect(await getFailure(first)).toBe('503 SERVER_BUSY');
    await Promise.all(replies);
    expect((await player.fetch(paths.saves)).status).toBe(200);
  });
});
