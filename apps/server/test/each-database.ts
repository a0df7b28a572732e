import { afterAll, beforeAll, describe } from 'vitest';
import { POSTGRES_URL, createTestDatabase } from './postgres.ts';
import { startServer, type RunningServer } from './start-server.ts';

/** Runs `suite` on PGlite, and also on PostgreSQL if TEST_DATABASE_URL is set. */
export function describeEachDatabase(
  suite: (server: RunningServer) => void,
  settings: () => Record<string, string> = () => ({}),
) {
  for (const kind of ['PGlite', 'PostgreSQL']) {
    describe.runIf(kind === 'PGlite' || POSTGRES_URL)(`on ${kind}`, () => {
      const server = {} as RunningServer;
      let database: Awaited<ReturnType<typeof createTestDatabase>> | undefined;
      beforeAll(async () => {
        if (kind === 'PostgreSQL') database = await createTestDatabase();
        Object.assign(
          server,
          await startServer({ DATABASE_URL: database?.url ?? '', ...settings() }),
        );
      });
      afterAll(async () => {
        await server.stop();
        await database?.drop();
      });
      suite(server);
    });
  }
}
