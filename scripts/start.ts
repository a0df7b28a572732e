// `npm start`. The server runs in this process, so stopping it leaves no child process.
import { join } from 'node:path';
import { loadEnvFile } from '../apps/server/src/env-file.ts';
import { buildIfStale, ROOT } from './build-if-stale.ts';

await buildIfStale();
loadEnvFile(join(ROOT, '.env'));
await import('../apps/server/src/main.ts');
