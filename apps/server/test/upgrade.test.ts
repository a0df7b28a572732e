// The fixtures were written through the HTTP API of version 0.1.0, and the JSON files hold its
// replies. The only later edit moved the expiry of sessions and reset tokens to the year 2100.
import { execFileSync } from 'node:child_process';
import { createHmac, hash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { authPaths, paths } from '@deadhead/protocol';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startMailbox } from './mailbox.ts';
import { createSave, getFailure, PASSWORD, Player } from './player.ts';
import { createTestDatabase, POSTGRES_URL, runQuery } from './postgres.ts';
import { startServer } from './start-server.ts';

const readFixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures/0.1.0', name));
const { smtpUrl, waitForToken, close } = await startMailbox();
afterAll(close);

for (const kind of ['pglite', 'postgres']) {
  describe.runIf(kind === 'pglite' || POSTGRES_URL)(`a ${kind} database from 0.1.0`, () => {
    const accounts = JSON.parse(readFixture(`${kind}.json`).toString());
    const settings = {
      SMTP_URL: smtpUrl,
      MAIL_FROM: 'deadhead@example.com',
      BETTER_AUTH_URL: 'http://127.0.0.1',
    };
    let server, database;
    const createPlayer = ({ email, cookie }) =>
      Object.assign(new Player(server.url, email), { cookie });
    const resetPassword = (token) =>
      new Player(server.url).post(authPaths.resetPassword, { token, newPassword: PASSWORD });

    /** Reads what a dump would contain. */
    async function readRows(table) {
      if (database) return runQuery(database.url, `select * from ${table}`);
      await using client = await PGlite.create(join(settings.DATA_DIR, 'pglite'));
      return (await client.query(`select * from ${table}`)).rows;
    }

    beforeAll(async () => {
      settings.DATA_DIR = mkdtempSync(join(tmpdir(), 'deadhead-'));
      if (kind === 'pglite') {
        const input = brotliDecompressSync(readFixture('pglite.tar.br'));
        execFileSync('tar', ['-x', '-f', '-', '-C', settings.DATA_DIR], { input });
      } else {
        database = await createTestDatabase();
        await runQuery(database.url, readFixture('postgres.sql').toString());
        settings.DATABASE_URL = database.url;
      }
      server = await startServer(settings);
    });
    afterAll(async () => {
      await server.stop();
      await database?.drop();
      rmSync(settings.DATA_DIR, { recursive: true });
    });

    test('keeps every session, password, company, revision and ETag', async () => {
      for (const account of accounts) {
        const player = createPlayer(account);
        expect(await player.saves()).toEqual(account.saves);
        for (const [companyId, entries] of Object.entries(account.companies)) {
          expect(await player.history(companyId)).toEqual(entries.map(({ revision }) => revision));
          for (const { revision, sha256 } of entries)
            expect(hash('sha256', await player.download(companyId, revision.revision))).toBe(
              sha256,
            );
        }
        expect((await (await player.fetch(authPaths.session)).json()).user.email).toBe(
          player.email,
        );
        await player.store(account.saves[0].companyId, createSave(), account.saves[0].etag);
        expect((await player.signIn()).status).toBe(200);
      }
    });

    test('has no secret, session token or reset token with which to sign in', async () => {
      await server.stop();
      const [{ value: secret }] = await readRows('secret');
      const [sessions, resets] = [await readRows('session'), await readRows('verification')];
      server = await startServer(settings);
      const fetchWithToken = (token) => {
        const signature = createHmac('sha256', secret).update(token).digest('base64');
        const cookie = `deadhead.session_token=${encodeURIComponent(`${token}.${signature}`)}`;
        return createPlayer({ cookie }).fetch(paths.saves);
      };
      // The control: this signing is correct, given a token that only the browser has.
      expect((await fetchWithToken(/=(\w+)/.exec(accounts[0].cookie)[1])).status).toBe(200);
      expect([sessions.length, resets.length]).toEqual([4, 2]);
      for (const value of sessions.flatMap(({ id, token }) => [id, token]))
        expect(await getFailure(fetchWithToken(value))).toBe('401 SIGNED_OUT');
      for (const value of resets.flatMap(({ id, identifier }) => [id, identifier]))
        expect(await getFailure(resetPassword(value))).toBe('400 INVALID_TOKEN');
    });

    test('keeps password reset, except by links older than a password change', async () => {
      const [{ email, staleResetToken, resetToken }] = accounts;
      expect(await getFailure(resetPassword(staleResetToken))).toBe('400 INVALID_TOKEN');
      expect((await resetPassword(resetToken)).status).toBe(200);
      await new Player(server.url).post(authPaths.requestPasswordReset, { email });
      expect((await resetPassword(await waitForToken(email, 'reset-password'))).status).toBe(200);
    });
  });
}
