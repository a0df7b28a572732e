import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { PGlite, types } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { getRootCause } from '../root-cause.ts';
import { DirectoryLockedError, StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';
import { createDiskReserve } from './disk-reserve.ts';
import { createDurableOptions, syncPath } from './pglite-storage.ts';

const SQLITE_BUSY = 5;
/** PGlite's own codec converts one byte at a time, which dominates the cost of an upload. */
const BYTEA_CODEC = {
  serializers: { [types.BYTEA]: (bytes: Uint8Array) => `\\x${bytes.toHex()}` },
  parsers: { [types.BYTEA]: (text: string) => Uint8Array.fromHex(text.slice(2)) },
};

export async function openPglite(dataDir: string, migrationsFolder: string): Promise<Database> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const lock = lockDirectory(dataDir);
    const reserve = createDiskReserve(dataDir);
    const hadFreeSpace = reserve.hasFreeSpace();
    const clusterDir = join(dataDir, 'pglite');
    // A directory restored from a copy, or written by version 0.1.0, may not be on disk yet.
    if (existsSync(clusterDir)) syncTree(clusterDir);
    else if (hadFreeSpace) await createCluster(clusterDir);
    else throw new Error('its disk has too little free space for a new database.');
    const client = await PGlite.create({
      ...createDurableOptions(clusterDir, reserve),
      ...BYTEA_CODEC,
    });
    const db = drizzle(client);
    await migrate(db, { migrationsFolder });
    return {
      db,
      location: dataDir,
      dataDir,
      hasFreeSpace: reserve.hasFreeSpace,
      // There is only one instance, and counting in memory lets downloads run without a write.
      createRateLimiter: (options) => new RateLimiterMemory(options),
      // PGlite has no autovacuum or checkpointer process.
      vacuum: () => client.exec('vacuum').then(() => client.exec('checkpoint')),
      close: () => client.close().finally(() => lock.close()),
    };
  } catch (error) {
    throw (error as { errcode?: number }).errcode === SQLITE_BUSY
      ? new DirectoryLockedError(
          `Another Deadhead server is using ${dataDir}. Stop it, or set another DATA_DIR.`,
        )
      : new StartupError(`DATA_DIR (${dataDir}) cannot be used: ${getRootCause(error)}`);
  }
}

/**
 * Two processes on one PGlite directory silently lose rows. SQLite takes an operating system
 * lock, which is released however this process exits.
 */
function lockDirectory(dataDir: string): DatabaseSync {
  // The timeout covers a restart during which the previous server is still closing.
  const lock = new DatabaseSync(join(dataDir, 'lock'), { timeout: 2000 });
  // Without a journal file, the lock can be taken on a full disk.
  lock.exec('pragma journal_mode = memory; begin exclusive');
  return lock;
}

function syncTree(directory: string): void {
  for (const name of readdirSync(directory, { recursive: true, encoding: 'utf8' }))
    syncPath(join(directory, name));
  syncPath(directory);
}

/** Initializes a temporary directory and renames it, so that creation is atomic. */
async function createCluster(clusterDir: string): Promise<void> {
  const temporaryDir = `${clusterDir}.new`;
  await rm(temporaryDir, { recursive: true, force: true });
  await mkdir(temporaryDir, { mode: 0o700 });
  await (await PGlite.create(temporaryDir)).close();
  syncTree(temporaryDir);
  await rename(temporaryDir, clusterDir);
  syncPath(dirname(clusterDir));
}
