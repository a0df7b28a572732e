import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { paths } from '@deadhead/protocol';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { getFailure, Player } from './player.ts';
import { createTestDatabase, POSTGRES_URL } from './postgres.ts';
import { startServer } from './start-server.ts';

const directory = mkdtempSync(join(tmpdir(), 'deadhead-'));
afterAll(() => rmSync(directory, { recursive: true }));

/** Resolves with "<exit code> <output>". */
function runCommand(env, ...args) {
  const command = [join(import.meta.dirname, '../src/main.ts'), ...args];
  return new Promise<string>((resolve) =>
    execFile(process.execPath, command, { env }, (error, stdout, stderr) =>
      resolve(`${error?.code ?? 0} ${stdout}${stderr}`),
    ),
  );
}

test('--help lists the commands, and invalid arguments name their cause', async () => {
  const env = { DATA_DIR: join(directory, 'missing') };
  expect(await runCommand(env, 'reset-password', '--help')).toMatch(/^0 Usage:[^]*delete-account/);
  expect(await runCommand(env, 'reset')).toMatch(/^2 deadhead does not take "reset"/);
  expect(await runCommand(env, '--force')).toMatch(/^2 Unknown option '--force'/);
  expect(await runCommand(env, 'delete-account')).toMatch(/^2 delete-account takes one email/);
  expect(await runCommand(env, 'reset-password', 'a@example.com')).toMatch(/^1 .* has no database/);
});

for (const kind of ['PGlite', 'PostgreSQL']) {
  test.runIf(kind === 'PGlite' || POSTGRES_URL)(
    `on ${kind}, accounts are reset and deleted whether or not the server runs`,
    { timeout: 120_000 },
    async () => {
      const database = kind === 'PostgreSQL' ? await createTestDatabase() : undefined;
      onTestFinished(() => database?.drop());
      const env = { DATA_DIR: join(directory, kind), DATABASE_URL: database?.url ?? '' };
      const server = await startServer(env);
      onTestFinished(() => server.stop());
      const player = await Player.signUp(server.url);
      const stored = await player.store('company');

      const output = await runCommand(env, 'reset-password', player.email.toUpperCase());
      expect(await getFailure(player.fetch(paths.saves))).toBe('401 SIGNED_OUT');
      expect((await player.signIn()).status).toBe(401);
      await player.signIn(/^0 .*New password: (\w+)/.exec(output)[1]);
      expect(await runCommand(env, 'delete-account', player.email)).toMatch(/^1 Nothing.*--yes/);
      expect(await player.saves()).toEqual([stored]);

      if (!database) {
        const path = join(env.DATA_DIR, 'control.json');
        expect(statSync(path).mode & 0o777).toBe(0o600);
        const { url } = JSON.parse(readFileSync(path, 'utf8'));
        expect((await fetch(url, { method: 'POST' })).status).toBe(401);
      }
      await server.stop('SIGKILL');
      const deleteAccount = () => runCommand(env, 'delete-account', player.email, '--yes');
      expect(await deleteAccount()).toMatch(/^0 Deleted .*companies: 1/);
      expect(await deleteAccount()).toMatch(/^1 No account has the address/);
    },
  );
}
