import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadEnvFile } from '../src/env-file.ts';
import { readSettings } from '../src/settings.ts';

test('unset or blank settings default to loopback with rate limits enabled', () => {
  expect(readSettings({ PORT: '', HOST: ' ' })).toEqual({
    PORT: 3000,
    HOST: '127.0.0.1',
    AUTH_RATE_LIMIT: 20,
    API_RATE_LIMIT: 600,
    LOG_LEVEL: 'warn',
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['API_RATE_LIMIT', '1.5'],
  ['AUTH_RATE_LIMIT', '-20'],
  ['DATABASE_URL', 'mysql://me:hunter2@localhost/game'],
  ['BETTER_AUTH_SECRET', 'hunter2'],
  ['BETTER_AUTH_URL', 'example.com:3000'],
  ['SMTP_URL', 'me:hunter2@localhost'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '1'],
  ['LOG_LEVEL', 'loud'],
])("%s=%s is rejected with the setting's name and without its value", (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must`));
  expect(read).not.toThrow(value);
});

test('SMTP_URL requires MAIL_FROM and BETTER_AUTH_URL', () => {
  expect(() => readSettings({ SMTP_URL: 'smtp://127.0.0.1' })).toThrow(
    'BETTER_AUTH_URL is needed with SMTP_URL.\nMAIL_FROM is needed with SMTP_URL.',
  );
});

test('a settings file with a BOM and CRLF loads, and the environment overrides it', () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'deadhead-'));
  writeFileSync(join(directory.path, '.env'), '\ufeffPORT = 8080 \r\nHOST=0.0.0.0\r\n');
  vi.stubEnv('PORT', undefined).stubEnv('HOST', '::1');
  loadEnvFile(join(directory.path, '.env'));
  expect([process.env.PORT, process.env.HOST]).toEqual(['8080', '::1']);
  vi.unstubAllEnvs();
});
