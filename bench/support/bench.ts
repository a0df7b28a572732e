import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Save } from '@deadhead/sim';
import type { Browser } from '@playwright/test';
import { startServer } from '../../apps/server/test/start-server.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { createMaxSave } from './saves.ts';

const ROOT = join(import.meta.dirname, '../..');
const CLIENT = join(ROOT, 'apps/client');

export interface BenchOptions {
  seed: number;
  profile: boolean;
  /** If false, uses the output of the last `pnpm build`. */
  build: boolean;
}

/** Resources shared by the benchmarks. Each is created on first use. */
export interface Bench extends BenchOptions, AsyncDisposable {
  getSave: () => Save;
  getClientDirectory: () => Promise<string>;
  getGameUrl: () => Promise<string>;
  getBareUrl: () => Promise<string>;
  getBrowser: () => Promise<Browser>;
}

function memoize<T>(create: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= create());
}

let usedPortCount = 0;

/** Returns port 0 (any free port), or consecutive ports from `BENCH_PORT` if it is set. */
export function allocatePort(): { PORT: string } {
  const firstPort = Number(process.env.BENCH_PORT);
  return { PORT: String(firstPort ? firstPort + usedPortCount++ : 0) };
}

export function createBench(options: BenchOptions): Bench {
  const cleanup = new AsyncDisposableStack();
  const runNode = (cwd: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(process.execPath, args, { cwd });

  async function buildClient(source: string): Promise<string> {
    const { path } = cleanup.use(await mkdtempDisposable(join(tmpdir(), 'deadhead-bench-')));
    const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
    // Profiles need unminified function names.
    const flags = options.profile ? ['--minify', 'false'] : [];
    await runNode(source, vite, 'build', '--outDir', path, ...flags);
    await runNode(ROOT, 'scripts/compress.ts', path);
    return path;
  }

  async function serveClient(clientDir: string): Promise<string> {
    const server = await startServer({ ...allocatePort(), CLIENT_DIR: clientDir });
    cleanup.defer(async () => void (await server.stop()));
    return `${server.url}/`;
  }

  const clientDir = memoize(async () =>
    options.build ? buildClient(CLIENT) : join(CLIENT, 'dist'),
  );
  return {
    ...options,
    getSave: memoize(() => createMaxSave(options.seed)),
    getClientDirectory: clientDir,
    getGameUrl: memoize(async () => serveClient(await clientDir())),
    getBareUrl: memoize(async () =>
      serveClient(await buildClient(join(CLIENT, 'bench/bare-page'))),
    ),
    getBrowser: memoize(async () => cleanup.use(await launchChromium())),
    [Symbol.asyncDispose]: () => cleanup.disposeAsync(),
  };
}
