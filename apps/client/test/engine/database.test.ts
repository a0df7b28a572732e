import { savesText } from '@deadhead/content';
import { Dexie } from 'dexie';
import { afterEach, expect, test, vi } from 'vitest';
import { openDatabase, type Database } from '../../src/engine/database.ts';
import { createRandomId } from '../../src/utilities/random-id.ts';
import { formatStorageError } from '../../src/features/saves/actions.ts';

const putRow = (database: Database) => database.write(({ values }) => values.put(1, 'key'));
const getRow = (database: Database) => database.read(({ values }) => values.get('key'));

afterEach(() => {
  vi.restoreAllMocks();
});

test('a write uses strict durability', async () => {
  const database = openDatabase(createRandomId());
  const durability = await database.write(async () => Dexie.currentTransaction.idbtrans.durability);
  expect(durability).toBe('strict');
});

test('a throw midway undoes the write', async () => {
  const database = openDatabase(createRandomId());
  const writing = database.write(async ({ values }) => {
    await values.put(1, 'key');
    throw new Error('Midway');
  });
  await expect(writing).rejects.toThrow('Midway');
  expect(await getRow(database)).toBeUndefined();
});

test('a write that the browser aborts gives the browser’s reason', async () => {
  const writing = openDatabase(createRandomId()).write(({ values }) => {
    const pending = values.put(1, 'key');
    const transaction = Dexie.currentTransaction.idbtrans;
    transaction.abort();
    Object.assign(transaction, { error: new DOMException('No room', 'QuotaExceededError') });
    return pending;
  });
  expect(await writing.catch(formatStorageError)).toBe(savesText.storage.full);
});

test('it makes way for a newer version, and leaves that alone', async () => {
  const database = openDatabase(createRandomId());
  await putRow(database);
  const tableSpecs = await database.read(async (tables) =>
    Object.values(tables).map(({ name, schema }) => [
      name,
      [schema.primKey, ...schema.indexes].map(({ src }) => src).join(),
    ]),
  );
  const newer = new Dexie(database.name);
  newer.version(3).stores({ ...Object.fromEntries(tableSpecs), extra: '' });
  await newer.open();
  expect(await putRow(database).catch(formatStorageError)).toBe(savesText.storage.newer);
  expect(await newer.table('values').get('key')).toBe(1);
});

test('an opening that fails in passing is tried again, but not for ever', async () => {
  const fail = () => {
    throw new DOMException('Internal error', 'UnknownError');
  };
  const open = vi.spyOn(indexedDB, 'open').mockImplementationOnce(fail);
  const database = openDatabase(createRandomId());
  await putRow(database);
  database.close();
  open.mockImplementation(fail);
  await expect(getRow(database)).rejects.toThrow('Internal error');
  open.mockRestore();
  expect(await getRow(database)).toBe(1);
});

test('a browser without IndexedDB is said to deny storage', async () => {
  vi.spyOn(Dexie.dependencies, 'indexedDB', 'get').mockReturnValue(undefined);
  expect(await getRow(openDatabase(createRandomId())).catch(formatStorageError)).toBe(
    savesText.storage.denied,
  );
});
