import { setTimeout as sleep } from 'node:timers/promises';
import { authPaths, paths } from '@deadhead/protocol';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { getFailure, createSave, PASSWORD, Player } from './player.ts';
import { POSTGRES_URL, runQuery, createTestDatabase } from './postgres.ts';
import { startServer } from './start-server.ts';

describe.runIf(POSTGRES_URL)('two instances on one PostgreSQL', () => {
  let database, servers, player;
  const startInstance = (changes = {}) => startServer({ DATABASE_URL: database.url, ...changes });
  const getPlayerAt = (index) => player.copy(servers[index % 2].url);

  beforeAll(async () => {
    database = await createTestDatabase();
    // Started concurrently, so that they race to migrate and to generate the secret.
    servers = await Promise.all([startInstance(), startInstance()]);
    player = await Player.signUp(servers[0].url);
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    await database.drop();
  });

  test('50 racing uploads give one winner, for a new company and for its next revision', async () => {
    let etag;
    for (const revision of [1, 2]) {
      const saves = Array.from({ length: 50 }, () => createSave());
      const replies = await Promise.all(
        saves.map((save, index) => getPlayerAt(index).put('race', save, etag)),
      );
      expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(49).fill(412)]);
      const winner = replies.findIndex(({ ok }) => ok);
      etag = replies[winner].headers.get('etag');
      for (const reply of replies.filter(({ ok }) => !ok))
        expect((await reply.json()).latest.etag).toBe(etag);
      expect(await player.download('race')).toEqual(saves[winner].bytes);
      expect(await player.history('race')).toHaveLength(revision);
    }
  });

  test(
    '20 kill -9s during uploads lose no acknowledged revision',
    { timeout: 240_000 },
    async () => {
      async function stopDuringUpload(index, round) {
        const companyId = `killed-${index}`;
        const survivor = getPlayerAt(index + 1);
        const victim = getPlayerAt(index);
        let last = { save: createSave() };
        last.stored = await victim.store(companyId, last.save, etags[index]);
        const acknowledged = [last];
        let unanswered;
        const killed = sleep(5 + round * 3).then(() => servers[index].stop('SIGKILL'));
        while (!unanswered) {
          const save = createSave('Rock Haulage', 100_000);
          try {
            last = { save, stored: await victim.store(companyId, save, last.stored.etag) };
            acknowledged.push(last);
          } catch (error) {
            // Only a broken connection is expected, which fetch reports as a TypeError.
            if (!(error instanceof TypeError)) throw error;
            unanswered = save;
          }
        }
        await killed;

        // Whether or not the interrupted upload committed, its retry gets the next number.
        const retried = await survivor.store(companyId, unanswered, last.stored.etag);
        expect(retried.revision).toBe(last.stored.revision + 1);
        // Older revisions may have been deleted by thinning.
        for (const { save, stored } of acknowledged.slice(-10)) {
          expect((await survivor.download(companyId, stored.revision)).equals(save.bytes)).toBe(
            true,
          );
        }
        etags[index] = retried.etag;
        servers[index] = await startInstance();
      }

      const etags = [];
      for (let round = 0; round < 20; round++) await stopDuringUpload(round % 2, round);
      player = getPlayerAt(0);
    },
  );

  test('a session is renewed as it ages, and refused once expired', async () => {
    const owner = await Player.signUp(servers[0].url);
    const expireIn = (interval) =>
      runQuery(
        database.url,
        'update session set expires_at = now() + $1 where user_id = (select id from "user" where email = $2)',
        [interval, owner.email],
      );
    expect((await owner.fetch(paths.saves)).headers.get('set-cookie')).toBeNull();
    await expireIn('1 day');
    expect((await owner.fetch(paths.saves)).headers.get('set-cookie')).toContain(
      'Max-Age=31536000',
    );
    await expireIn('-1 second');
    expect(await getFailure(owner.fetch(paths.saves))).toBe('401 SIGNED_OUT');
  });

  test('a deleted account leaves no row, and is signed out of both instances', async () => {
    const deletedPlayer = await Player.signUp(servers[0].url);
    const otherInstance = deletedPlayer.copy(servers[1].url);
    await otherInstance.store('company');
    const [{ id }] = await runQuery(database.url, 'select id from "user" where email = $1', [
      deletedPlayer.email,
    ]);
    await deletedPlayer.post(authPaths.deleteAccount, { password: PASSWORD });
    expect(await getFailure(otherInstance.fetch(paths.saves))).toBe('401 SIGNED_OUT');
    for (const table of ['session', 'account', 'company', 'revision']) {
      expect(
        await runQuery(database.url, `select 1 from ${table} where user_id = $1`, [id]),
      ).toEqual([]);
    }
  });

  test('a rate limit is shared, is per address behind a trusted proxy, and expires', async () => {
    const limited = { API_RATE_LIMIT: '4', TRUST_PROXY: 'loopback' };
    const pair = await Promise.all([startInstance(limited), startInstance(limited)]);
    onTestFinished(() => Promise.all(pair.map((server) => server.stop())));
    const getStatus = async (index, address) => {
      const headers = { 'x-forwarded-for': address };
      return (await player.copy(pair[index % 2].url).fetch(paths.saves, { headers })).status;
    };
    const statuses = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((n) => getStatus(n, `2001:db8::${n}`)),
    );
    expect(statuses.sort()).toEqual([200, 200, 200, 200, 429, 429]);
    expect(await getStatus(0, '2001:db8:1::1')).toBe(200);
    await runQuery(database.url, 'update rate_limit set expire = 0');
    // A new instance, since one that has rejected an address also remembers that in memory.
    await pair[0].stop();
    pair[0] = await startInstance(limited);
    expect(await getStatus(0, '2001:db8::1')).toBe(200);
  });

  test('an outage returns 503, revokes no session, and is recovered from', async () => {
    const allowConnections = (allowed) =>
      runQuery(POSTGRES_URL, `alter database ${database.name} allow_connections ${allowed}`);
    await allowConnections(false);
    await runQuery(
      POSTGRES_URL,
      'select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = $1',
      [database.name],
    );
    for (const reply of [
      player.fetch(paths.health),
      player.put('outage', createSave()),
      player.signIn(),
    ]) {
      expect(await getFailure(reply)).toBe('503 DATABASE_UNAVAILABLE');
    }
    await expect(startInstance()).rejects.toThrow(
      /DATABASE_URL cannot be used: .*not currently accepting/,
    );
    await allowConnections(true);
    await player.store('outage');
  });

  test('a query that fails inside better-auth is a 500, and its parameters are not logged', async () => {
    await runQuery(database.url, 'alter table session rename to mislaid');
    const secrets = [/=(\w+)/.exec(player.cookie)[1], player.email, 'params:'];
    expect(await getFailure(player.fetch(authPaths.session))).toBe('500 SERVER_FAULT');
    expect(await getFailure(player.signIn())).toBe('500 SERVER_FAULT');
    await servers[0].stop();
    expect(servers[0].output()).toContain('does not exist');
    for (const secret of secrets) expect(servers[0].output()).not.toContain(secret);
  });
});
