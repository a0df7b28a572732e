// Packs the project, installs the tarball in a temporary directory, and tests the command.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../apps/server/test/start-server.ts';
import manifest from '../package.json' with { type: 'json' };
import { ROOT } from './build-if-stale.ts';

assert.doesNotMatch(
  JSON.stringify(manifest),
  /workspace:/,
  'npm cannot install from git when the root package.json has a workspace: dependency.',
);

using directory = mkdtempDisposableSync(join(tmpdir(), 'deadhead-package-'));
execSync(`npm pack --loglevel warn --pack-destination "${directory.path}"`, { cwd: ROOT });
execSync(`npm install --prefix . ./deadhead-${manifest.version}.tgz`, { cwd: directory.path });

const server = await startServer(
  {},
  [join(directory.path, 'node_modules/.bin/deadhead')],
  directory.path,
);
try {
  const page = await (await fetch(server.url)).text();
  const script = /src="([^"]*assets\/[^"]+\.js)"/.exec(page)?.[1];
  assert(script, 'The page names no script.');
  const asset = await fetch(new URL(script, server.url), { headers: { 'accept-encoding': 'br' } });
  assert.equal(asset.headers.get('content-encoding'), 'br');
  assert.notEqual(await asset.text(), '');

  const signUp = await fetch(`${server.url}/api/auth/sign-up/email`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'pilot@example.com', password: 'a long password' }),
  });
  assert.equal(signUp.status, 200, await signUp.text());
} finally {
  assert.equal(await server.stop(), 0, server.output());
}
console.log('The packed deadhead command serves the game.');
