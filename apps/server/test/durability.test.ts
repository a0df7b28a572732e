import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openPglite } from '../src/database/pglite.ts';
import { secret } from '../src/database/schema.ts';

// Fails if a PGlite upgrade removes the internal hook that src/database/pglite-storage.ts uses.
test('PGlite fsyncs a new cluster, the WAL at each commit, and data files at a checkpoint', async () => {
  using directory = fs.mkdtempDisposableSync(join(tmpdir(), 'deadhead-'));
  const syncedInodes = new Set<number>();
  const { fsyncSync } = fs;
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    syncedInodes.add(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  onTestFinished(() => spy.mockRestore());
  const takeSyncedPaths = () => {
    const paths = fs
      .readdirSync(directory.path, { recursive: true, encoding: 'utf8' })
      .filter((path) => syncedInodes.has(fs.statSync(join(directory.path, path)).ino));
    syncedInodes.clear();
    return paths;
  };

  const database = await openPglite(directory.path, join(import.meta.dirname, '../migrations'));
  expect(takeSyncedPaths()).toEqual(expect.arrayContaining(['pglite', 'pglite/PG_VERSION']));
  for (const name of ['first', 'second', 'third']) {
    await database.db.insert(secret).values({ name, value: '' });
    expect(takeSyncedPaths()).toContainEqual(expect.stringMatching(/pg_wal\/[\dA-F]{24}$/));
  }
  await database.vacuum();
  expect(takeSyncedPaths()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/base\/\d+\/\d+$/),
      'pglite/global/pg_control',
      'pglite/pg_xact',
    ]),
  );
  await database.close();
});
