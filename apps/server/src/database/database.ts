import { setTimeout } from 'node:timers/promises';
import { lt, sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import { emailConfirmation, rateLimit, session, verification } from './schema.ts';

const PING_TIMEOUT_MS = 3000;

export interface RateLimitOptions {
  keyPrefix: string;
  points: number;
  /** In seconds. */
  duration: number;
}

export type Db = PgDatabase<PgQueryResultHKT>;

/** An open, migrated PGlite or PostgreSQL database. */
export interface Database {
  db: Db;
  /** The directory or server address, for log output. It contains no password. */
  location: string;
  /** PGlite only: the directory that this process has locked. */
  dataDir?: string;
  /** PGlite only: whether the disk has room for uploads. */
  hasFreeSpace?: () => boolean;
  /** Creates a limiter whose counts are shared by all instances that use this database. */
  createRateLimiter: (options: RateLimitOptions) => RateLimiterAbstract;
  /** Reclaims dead rows and WAL. Defined only for a database without autovacuum. */
  vacuum?: () => Promise<unknown>;
  close: () => Promise<void>;
}

/** Returns false if a trivial query fails or takes over `PING_TIMEOUT_MS`. */
export function isResponding(db: Db): Promise<boolean> {
  const ping = db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );
  return Promise.race([ping, setTimeout(PING_TIMEOUT_MS, false, { ref: false })]);
}

export async function deleteExpiredRows({ db, vacuum }: Database): Promise<void> {
  await db.delete(rateLimit).where(lt(rateLimit.expire, Date.now()));
  await db.delete(emailConfirmation).where(lt(emailConfirmation.expiresAt, sql`now()`));
  await db.delete(session).where(lt(session.expiresAt, sql`now()`));
  await db.delete(verification).where(lt(verification.expiresAt, sql`now()`));
  await vacuum?.();
}
