import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { getRootCause } from '../root-cause.ts';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';

/** With the ping that classifies the failure, this is below the client's timeout of 20 s. */
const CHECKOUT_TIMEOUT_MS = 15_000;

function ignoreError(): void {}

export async function openPostgres(url: string, migrationsFolder: string): Promise<Database> {
  const options = { connectionString: url, connectionTimeoutMillis: 5000 };
  const location = await migrateUnderLock(options, migrationsFolder).catch((error: unknown) => {
    throw new StartupError(`The database at DATABASE_URL cannot be used: ${getRootCause(error)}`);
  });
  const pool = new pg.Pool(options);
  // A dropped connection fails its query and is replaced. Without listeners it would be uncaught.
  pool.on('error', ignoreError).on('connect', (client) => client.on('error', ignoreError));
  limitCheckoutTime(pool);
  return {
    db: drizzle(pool),
    location,
    createRateLimiter: (limit) =>
      new RateLimiterPostgres({
        ...limit,
        storeClient: pool,
        storeType: 'pool',
        tableName: 'rate_limit',
        tableCreated: true,
        clearExpiredByTimeout: false,
        // A key that is over its limit is rejected from memory, so a flood does not reach the pool.
        inMemoryBlockOnConsumed: limit.points + 1,
      }),
    close: () => pool.end(),
  };
}

/**
 * Destroys a connection that is checked out for over `CHECKOUT_TIMEOUT_MS`. pg's `query_timeout`
 * would return it to the pool inside an open transaction, where later writes are never committed.
 * This also reclaims the connection that Drizzle leaks when `begin` fails.
 */
function limitCheckoutTime(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const destroyClient = (): void => {
      client.release(true);
      // Its borrower will release it too, and a second release throws.
      client.release = () => {};
    };
    timers.set(client, setTimeout(destroyClient, CHECKOUT_TIMEOUT_MS).unref());
  });
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
}

/** Serializes migrations across instances. The advisory lock is released on disconnect. */
async function migrateUnderLock(
  options: pg.ClientConfig,
  migrationsFolder: string,
): Promise<string> {
  const client = new pg.Client(options);
  await client.connect();
  try {
    await client.query(`select pg_advisory_lock(hashtext('deadhead migrations'))`);
    await migrate(drizzle(client), { migrationsFolder });
    return `PostgreSQL at ${client.host}:${client.port}/${client.database}`;
  } finally {
    await client.end();
  }
}
