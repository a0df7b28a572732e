// Runs on a fresh clone, before anything is installed: it may import only Node's own modules.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { watchLauncher } from '../apps/server/src/launcher.ts';
import manifest from '../package.json' with { type: 'json' };

export const ROOT = join(import.meta.dirname, '..');

const SOURCES = [
  '.browserslistrc',
  'package.json',
  'pnpm-*.yaml',
  'scripts/*',
  'apps/client/**',
  'packages/**',
];
/** Stored in the output directory, so that any other build deletes it. */
const DIGEST_PATH = join(ROOT, 'apps/client/dist/.sources');
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Installs dependencies and builds, unless the sources are unchanged since the last build. */
export async function buildIfStale(): Promise<void> {
  const digest = hashSources();
  const isInstalled = existsSync(join(ROOT, 'node_modules/.pnpm'));
  if (isInstalled && existsSync(DIGEST_PATH) && readFileSync(DIGEST_PATH, 'utf8') === digest)
    return;
  await runPnpm('install --frozen-lockfile --config.confirm-modules-purge=false', 'development');
  await runPnpm('build', 'production');
  writeFileSync(DIGEST_PATH, digest);
}

function hashSources(): string {
  const hash = createHash('sha256');
  const exclude = ['**/node_modules', '**/dist', '**/test'];
  for (const name of globSync(SOURCES, { cwd: ROOT, exclude }).sort()) {
    const path = join(ROOT, name);
    if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** Exits the process if pnpm fails. A stop signal terminates pnpm and its descendants. */
async function runPnpm(command: string, nodeEnv: string): Promise<void> {
  const isWindows = process.platform === 'win32';
  // The shell finds npx.cmd on Windows. Elsewhere, detaching gives a process group to signal.
  const child = spawn(`npx --yes --global=false ${manifest.packageManager} ${command}`, {
    cwd: ROOT,
    shell: true,
    detached: !isWindows,
    // To stderr, as `npm pack` prints its result on stdout.
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, NODE_ENV: nodeEnv },
  });
  const terminateChild = (): never => {
    if (isWindows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else if (child.pid) process.kill(-child.pid);
    process.exit(1);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, terminateChild);
  const stopWatching = watchLauncher(terminateChild);

  await once(child, 'exit');
  stopWatching();
  for (const signal of STOP_SIGNALS) process.off(signal, terminateChild);
  if (child.exitCode !== 0) {
    console.error(`\`pnpm ${command}\` failed. Its output is above.`);
    process.exit(1);
  }
}
