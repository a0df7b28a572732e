import { randomBytes } from 'node:crypto';
import type { Db } from '../database/database.ts';
import { secret } from '../database/schema.ts';

/**
 * Returns the generated cookie-signing secret, which all instances share. It cannot produce a valid
 * cookie without a session token, and the database stores only hashes of those.
 */
export async function getStoredSecret(db: Db): Promise<string> {
  const [row] = await db
    .insert(secret)
    .values({ name: 'auth', value: randomBytes(32).toString('base64url') })
    .onConflictDoUpdate({ target: secret.name, set: { name: 'auth' } })
    .returning();
  if (!row) throw new Error('The secret was not stored.');
  return row.value;
}
