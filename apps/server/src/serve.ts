import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import closeWithGrace from 'close-with-grace';
import type { FastifyInstance } from 'fastify';
import { buildApp } from './app.ts';
import { deleteExpiredRows } from './database/database.ts';
import { openDatabase } from './database/open.ts';
import { watchLauncher } from './launcher.ts';
import { startControlServer } from './operator/control.ts';
import { getRootCause } from './root-cause.ts';
import type { Layout, Settings } from './settings.ts';
import { StartupError } from './startup-error.ts';

const CLEANUP_INTERVAL_MS = 15 * 60_000;
/** Below Docker's stop timeout of 10 s. */
const DRAIN_TIMEOUT_MS = 5000;

/** Starts the server, which runs until it receives a signal. */
export async function runServer(settings: Settings, layout: Layout): Promise<void> {
  // Log output that is redirected to a full disk must not crash the server.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const clientDir = resolve(settings.CLIENT_DIR ?? layout.clientDir);
  if (!existsSync(join(clientDir, 'index.html'))) {
    if (settings.CLIENT_DIR) throw new StartupError(`CLIENT_DIR (${clientDir}) has no index.html.`);
    console.warn('The game is not built, so only the API is served. `pnpm build` builds it.');
  }
  const database = await openDatabase(settings, layout);
  const app = await buildApp(settings, database, clientDir);
  const { db, dataDir } = database;
  const stopControlServer = dataDir ? await startControlServer(db, dataDir) : undefined;

  const runCleanup = (): void =>
    void deleteExpiredRows(database).catch((error) => app.log.error(getRootCause(error)));
  const cleanupTimer = setInterval(runCleanup, CLEANUP_INTERVAL_MS);
  const { close } = closeWithGrace({ delay: DRAIN_TIMEOUT_MS + 3000 }, async ({ err }) => {
    if (err) app.log.fatal(getRootCause(err));
    clearInterval(cleanupTimer);
    // Closes keep-alive connections that become idle during the drain.
    setInterval(() => app.server.closeIdleConnections(), 50);
    setTimeout(() => app.server.closeAllConnections(), DRAIN_TIMEOUT_MS);
    await app.close();
    await stopControlServer?.();
    await database.close();
  });
  watchLauncher(close);

  await startListening(app, settings);
  console.log(`Accounts and backups are kept in ${database.location}`);

  for (const address of listAddresses(app)) console.log(`Deadhead is ready at ${address}`);
  runCleanup();
}

async function startListening(app: FastifyInstance, { HOST, PORT }: Settings): Promise<void> {
  await app.listen({ host: HOST, port: PORT }).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      error.code === 'EADDRINUSE'
        ? `Port ${PORT} is in use. Stop what is using it, or set another PORT.`
        : `HOST ${HOST} and PORT ${PORT} cannot be listened on: ${error.message}`,
    );
  });
}

/** For a wildcard HOST, lists the IPv4 address of every network interface. */
function listAddresses(app: FastifyInstance): string[] {
  const { address, port } = app.server.address() as AddressInfo;
  if (address !== '0.0.0.0' && address !== '::') return [app.listeningOrigin];
  return Object.values(networkInterfaces())
    .flatMap((interfaces) => interfaces ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map((entry) => `http://${entry.address}:${port}`);
}
