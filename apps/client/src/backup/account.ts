import type { Session } from '@deadhead/protocol';
import type { Database } from '../engine/database.ts';

export type Account = NonNullable<Session>['user'];

const ACCOUNT_KEY = 'account';
const REVOCATION_KEY = 'isRevocationPending';

/** Writing null also records that the session has yet to be revoked. */
export async function writeAccount(database: Database, account: Account | null): Promise<void> {
  await database.write(({ values }) =>
    Promise.all([values.put(account, ACCOUNT_KEY), values.put(!account, REVOCATION_KEY)]),
  );
}

/**
 * The account that this device backs up to. It outlasts the session's cookie, so that a lapse is noticed.
 * Signing out stores null; if the browser erased the value instead, `cached` is put back.
 */
export async function readAccount(
  database: Database,
  cached?: Account | null,
): Promise<Account | null> {
  const stored = await database.read(({ values }) => values.get(ACCOUNT_KEY));
  if (stored !== undefined || !cached) return (stored ?? null) as Account | null;
  await writeAccount(database, cached);
  return cached;
}

/** Whether the device has signed out without the server confirming that the session is revoked. */
export async function isRevocationPending(database: Database): Promise<boolean> {
  return (await database.read(({ values }) => values.get(REVOCATION_KEY))) === true;
}

export async function clearPendingRevocation(database: Database): Promise<void> {
  await database.write(({ values }) => values.delete(REVOCATION_KEY));
}
