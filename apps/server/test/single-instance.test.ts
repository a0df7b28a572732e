import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { authPaths, emailPaths, paths } from '@deadhead/protocol';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSave, createUploadHeaders, getFailure, PASSWORD, Player } from './player.ts';
import { startServer } from './start-server.ts';

const directory = mkdtempSync(join(tmpdir(), 'deadhead-'));
const settings = { DATA_DIR: join(directory, 'data'), CLIENT_DIR: join(directory, 'client') };
const files = {
  'index.html': '<style>a{}</style><h1>Deadhead</h1><script>1</script><script src="a.js"></script>',
  'sw.js': '// worker',
  'manifest.webmanifest': '{}',
  'assets/game-a1b2.js': '// game',
};
let server, player;

async function restartServer(changes = {}) {
  server = await startServer({ ...settings, ...changes });
  player = player.copy(server.url);
}

beforeAll(async () => {
  mkdirSync(join(settings.CLIENT_DIR, 'assets'), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    const path = join(settings.CLIENT_DIR, name);
    writeFileSync(path, text);
    writeFileSync(`${path}.br`, brotliCompressSync(text));
    writeFileSync(`${path}.gz`, gzipSync(text));
  }
  server = await startServer(settings);
  player = await Player.signUp(server.url);
});
afterAll(async () => {
  await server.stop();
  rmSync(directory, { recursive: true });
});

test.each([
  ['', 'text/html', 'no-cache'],
  ['sw.js', 'javascript', 'no-cache'],
  ['manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['assets/game-a1b2.js', 'javascript', 'public, max-age=31536000, immutable'],
])('/%s is served in each encoding, as %s, with %s', async (path, type, caching) => {
  for (const encoding of ['br', 'gzip', 'identity']) {
    const response = await player.fetch(path, { headers: { 'accept-encoding': encoding } });
    expect(await response.text()).toBe(files[path || 'index.html']);
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(response.headers.get('content-type')).toContain(type);
    expect(response.headers.get('cache-control')).toBe(caching);
    expect(response.headers.get('vary')).toBe('accept-encoding');
  }
});

test('a missing file returns an uncached 404', async () => {
  const response = await player.fetch('assets/gone.js');
  expect(response.headers.get('cache-control')).toBeNull();
  expect(await getFailure(response)).toBe('404 NOT_FOUND');
});

test('the Content-Security-Policy is strict, and HTTPS is not required', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const { headers } = await player.fetch('');
  expect(headers.get('content-security-policy')).toContain("default-src 'self';");
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
  expect(headers.get('strict-transport-security')).toBeNull();
  expect((await player.signIn()).headers.get('set-cookie')).not.toContain('Secure');
});

test('the page’s policy allows its inline script and style by hash, also when revalidated', async () => {
  const formatSource = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const expected = `script-src 'self' ${formatSource('1')};style-src 'self' ${formatSource('a{}')}`;
  for (const encoding of ['br', 'gzip', 'identity']) {
    const headers = { 'accept-encoding': encoding, 'cache-control': 'max-age=0' };
    const first = await player.fetch('', { headers });
    const etag = first.headers.get('etag');
    const second = await player.fetch('', { headers: { ...headers, 'if-none-match': etag } });
    expect(second.status).toBe(304);
    for (const response of [first, second])
      expect(response.headers.get('content-security-policy')).toContain(expected);
  }
});

test('without SMTP_URL, password reset is disabled', async () => {
  expect(await (await player.fetch(paths.health)).json()).toEqual({
    accounts: true,
    passwordReset: false,
  });
  const reset = player.post(authPaths.requestPasswordReset, { email: player.email });
  expect(await getFailure(reset)).toBe('400 RESET_PASSWORD_DISABLED');
});

test('without SMTP_URL, an address change applies immediately', async () => {
  player.email = 'changed@example.com';
  const response = await player.post(emailPaths.change, {
    email: player.email,
    password: PASSWORD,
  });
  expect(await response.json()).toMatchObject({ email: player.email, canConfirm: false });
  expect((await player.signIn()).status).toBe(200);
});

test('a locked DATA_DIR or an invalid setting exits with a one-line error', async () => {
  await Promise.all([
    expect(startServer(settings)).rejects.toThrow(
      /^Exited with 1: .*\nAnother Deadhead server is using .*\n$/,
    ),
    expect(startServer({ PORT: 'x' })).rejects.toThrow(/^Exited with 1: .*\nPORT must be .*\n$/),
  ]);
});

test('SIGTERM lets an upload finish, and data and sessions survive SIGKILL', async () => {
  const save = createSave();
  const upload = request(`${server.url}/${paths.save('company')}`, {
    method: 'PUT',
    headers: { ...createUploadHeaders(save), cookie: player.cookie, expect: '100-continue' },
  });
  await once(upload, 'continue');
  const stopped = server.stop();
  await expect
    .poll(
      () =>
        player.fetch('').then(
          ({ ok }) => ok,
          () => false,
        ),
      { timeout: 4000 },
    )
    .toBe(false);
  const [response] = await once(upload.end(save.bytes), 'response');
  expect(response.resume().statusCode).toBe(200);
  expect(await stopped).toBe(0);
  cpSync(settings.DATA_DIR, join(directory, 'copy'), { recursive: true });

  await restartServer();
  const second = await player.store('company', createSave(), response.headers.etag);
  await server.stop('SIGKILL');
  await restartServer();
  expect((await player.history('company'))[0]).toEqual(second);
  expect(await player.download('company', 1)).toEqual(save.bytes);
});

test('a server restored from an older copy matches no ETag issued after the copy', async () => {
  const [lost] = await player.saves();
  await server.stop();
  await restartServer({ DATA_DIR: join(directory, 'copy') });
  const [older] = await player.saves();
  expect((await player.store('company', createSave(), older.etag)).revision).toBe(lost.revision);
  expect(await getFailure(player.put('company', createSave(), lost.etag))).toBe(
    '412 STALE_REVISION',
  );
  await server.stop();
});

test('sign-in is rate-limited regardless of X-Forwarded-For, and static files are not', async () => {
  const main = join(import.meta.dirname, '../src/main.ts');
  const npmCommand = ['npm', 'exec', '--call', `node "${main}"`];
  server = await startServer({ CLIENT_DIR: settings.CLIENT_DIR, AUTH_RATE_LIMIT: '3' }, npmCommand);
  player = await Player.signUp(server.url);
  const tryWrongPassword = (n) =>
    player.signIn('a guess at it', { 'x-forwarded-for': `192.0.2.${n}` });
  for (const n of [1, 2]) expect((await tryWrongPassword(n)).status).toBe(401);
  const refused = await tryWrongPassword(3);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await getFailure(refused)).toBe('429 RATE_LIMITED');
  expect(await player.saves()).toEqual([]);
  expect((await player.fetch('')).status).toBe(200);
});

test('stopping the parent npm process stops the server', async () => {
  await server.stop();
  await expect(player.fetch('')).rejects.toThrow('fetch failed');
});
