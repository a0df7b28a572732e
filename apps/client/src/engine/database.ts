import { Dexie, type TransactionMode } from 'dexie';
import { BRANCH, type Tables } from './schema.ts';
import { upgradeToSharedPages } from './upgrade-database.ts';

type Transact = <Result>(work: (tables: Tables) => Promise<Result>) => Promise<Result>;

/** `work` may await only its tables, because an idle transaction commits. */
export interface Database {
  readonly name: string;
  readonly read: Transact;
  /** Resolves once the transaction is on disk. If it rejects, nothing was written. */
  readonly write: Transact;
  /** Closes the connection. The next read or write opens another. */
  readonly close: () => void;
}

/** Dexie's version n is IndexedDB version 10n. */
const SCHEMA_VERSION = 2;
const STORES: Record<keyof Tables, string> = {
  head: '',
  revision: '',
  logbookPages: 'id',
  copies: '++id',
  copyBodies: ',*pageIds',
  values: '',
};
const TABLE_NAMES = Object.keys(STORES);

export async function readBranch({ values }: Tables): Promise<string> {
  return String(await values.get(BRANCH));
}

/** Dexie wraps the browser's errors, whose names select the message that the player sees. */
function unwrapError(error: unknown): unknown {
  return error instanceof Dexie.DexieError && error.inner ? unwrapError(error.inner) : error;
}

export function openDatabase(name: string): Database {
  const dexie = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
  dexie
    .version(1)
    .stores({ head: '', revision: '', pages: 'index', copies: '++id', copyBodies: '', values: '' });
  dexie
    .version(SCHEMA_VERSION)
    .stores({ ...STORES, pages: null })
    .upgrade(upgradeToSharedPages);

  // Dexie opens a database of a later version, whose rows this release could corrupt.
  function rejectNewerVersion(): void {
    const { version } = dexie.backendDB();
    if (version >= (SCHEMA_VERSION + 1) * 10)
      throw new DOMException(`IndexedDB version ${version} is not supported`, 'VersionError');
  }
  dexie.on('ready', rejectNewerVersion, true);

  function createTransact(mode: TransactionMode): Transact {
    return async (work) => {
      let nativeTransaction: IDBTransaction | undefined;
      try {
        // Dexie does not reopen by itself after a failed open.
        if (dexie.hasFailed()) await dexie.open();
        return await dexie.transaction(mode, TABLE_NAMES, async (transaction) => {
          nativeTransaction = transaction.idbtrans;
          const tables = TABLE_NAMES.map((table) => [table, transaction.table(table)]);
          return await work(Object.fromEntries(tables) as Tables);
        });
      } catch (error) {
        // When the browser aborts, as for a full disk, only the transaction has the cause.
        throw nativeTransaction?.error ?? unwrapError(error);
      }
    };
  }

  return {
    name,
    read: createTransact('r'),
    write: createTransact('rw'),
    close: () => dexie.close({ disableAutoOpen: false }),
  };
}
