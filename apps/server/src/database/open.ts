import { resolve } from 'node:path';
import type { Layout, Settings } from '../settings.ts';
import type { Database } from './database.ts';

export function getDataDir(settings: Settings, layout: Layout): string {
  return resolve(settings.DATA_DIR ?? layout.dataDir);
}

/** Imports only the driver that `settings` selects. */
export async function openDatabase(settings: Settings, layout: Layout): Promise<Database> {
  if (settings.DATABASE_URL) {
    const { openPostgres } = await import('./postgres.ts');
    return openPostgres(settings.DATABASE_URL, layout.migrationsDir);
  }
  const { openPglite } = await import('./pglite.ts');
  return openPglite(getDataDir(settings, layout), layout.migrationsDir);
}
