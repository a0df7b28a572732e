import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SETTING_NAMES } from '../src/settings.ts';

export interface RunningServer {
  /** With no trailing slash. */
  url: string;
  child: ChildProcess;
  /** Returns stdout and stderr so far. */
  output: () => string;
  /** Resolves with the exit code. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

const MAIN = [process.execPath, join(import.meta.dirname, '../src/main.ts')];

/**
 * Starts the server as a child process. By default it has a free port, a temporary DATA_DIR and
 * very high rate limits. If it exits during start-up, the promise rejects with its output.
 */
export async function startServer(
  settings: Record<string, string> = {},
  [program = '', ...args] = MAIN,
  cwd?: string,
): Promise<RunningServer> {
  const dataDir = await mkdtemp(join(tmpdir(), 'deadhead-'));
  const child = spawn(program, args, {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      ...process.env,
      // Cleared, so that a developer's environment cannot point a test at real data.
      ...Object.fromEntries(SETTING_NAMES.map((name) => [name, ''])),
      NODE_COMPILE_CACHE: join(import.meta.dirname, '../node_modules/.cache/node'),
      PORT: '0',
      DATA_DIR: dataDir,
      AUTH_RATE_LIMIT: '1000000000',
      API_RATE_LIMIT: '1000000000',
      ...settings,
    },
  });
  const closed = once(child, 'close').then(async () => {
    await rm(dataDir, { recursive: true, force: true });
    return child.exitCode;
  });

  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        const address = /ready at (\S+)\n/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
    closed.then((code) => reject(new Error(`Exited with ${code}: ${output}`)), reject);
  });

  return {
    url,
    child,
    output: () => output,
    stop: (signal = 'SIGTERM') => {
      child.kill(signal);
      return closed;
    },
  };
}
