// Entry point in a checkout.
import { join } from 'node:path';
import { runCli } from './cli.ts';

await runCli({
  clientDir: join(import.meta.dirname, '../../client/dist'),
  migrationsDir: join(import.meta.dirname, '../migrations'),
  dataDir: join(import.meta.dirname, '../../../data'),
});
