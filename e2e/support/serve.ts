// The real server, with the last `pnpm build` and an empty database that is deleted on exit.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Without a build the server would still start, and every test would time out.
if (!existsSync(join(import.meta.dirname, '../../apps/client/dist/index.html'))) {
  console.error('The game has not been built. Run `pnpm build`, then the browser tests again.');
  process.exit(1);
}

const dataDir = mkdtempSync(join(tmpdir(), 'deadhead-e2e-'));
process.on('exit', () => rmSync(dataDir, { recursive: true, force: true }));
Object.assign(process.env, {
  HOST: '127.0.0.1',
  DATA_DIR: dataDir,
  DATABASE_URL: '',
  AUTH_RATE_LIMIT: '1000',
});
await import('../../apps/server/src/main.ts');
