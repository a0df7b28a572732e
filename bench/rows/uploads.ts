// Backup uploads from 100 clients on PostgreSQL, beside a bare route that only inserts the bytes.
import { randomUUID } from 'node:crypto';
import { Agent, request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { paths } from '@deadhead/protocol';
import {
  createSave,
  Player,
  createUploadHeaders,
  type Save,
} from '../../apps/server/test/player.ts';
import { POSTGRES_URL, createTestDatabase } from '../../apps/server/test/postgres.ts';
import { startServer } from '../../apps/server/test/start-server.ts';
import { allocatePort } from '../support/bench.ts';
import { checkMax, createCheckedFigure, type Figure } from '../support/figures.ts';

const CLIENTS = 100;
const ROUNDS = 3;
const TARGET_RATIO = 1 / 3;
/** A young company, where the server's own work shows most, and the largest one. */
const LOADS = [
  { saveBytes: 20_000, uploadsPerRound: 40 },
  { saveBytes: 400_000, uploadsPerRound: 10 },
];
const BARE_ROUTE = [
  process.execPath,
  join(import.meta.dirname, '../../apps/server/bench/bare-route.ts'),
];

interface Client {
  cookie: string;
  etag?: string;
}

/** Works in a database of its own, made beside the given one and dropped afterwards. */
async function benchUploads(postgresUrl: string): Promise<Figure[]> {
  await using cleanup = new AsyncDisposableStack();
  const settings = {
    DATABASE_URL: cleanup.adopt(
      await createTestDatabase(postgresUrl),
      async (database) => void (await database.drop()),
    ).url,
  };
  const server = await startServer({ ...settings, ...allocatePort() });
  const bare = await startServer({ ...settings, ...allocatePort() }, BARE_ROUTE);
  cleanup.defer(async () => void (await Promise.all([server.stop(), bare.stop()])));
  const agent = cleanup.adopt(new Agent({ keepAlive: true }), (open) => open.destroy());

  const clients: Client[] = [];
  while (clients.length < CLIENTS) clients.push(await Player.signUp(server.url));
  const results = [];
  for (const { saveBytes, uploadsPerRound } of LOADS) {
    const save = createSave('Rock Haulage', saveBytes);
    const real = { url: server.url, elapsedMs: 0 };
    const yardstick = { url: bare.url, elapsedMs: 0 };
    let errors = 0;
    // The two take turns, so that a busy spell falls on both. Round 0 only warms up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const side of [real, yardstick]) {
        const startMs = performance.now();
        await Promise.all(
          clients.map(async (client) => {
            for (let count = 0; count < uploadsPerRound; count++) {
              if (!(await sendUpload(side.url, agent, client, save).catch(() => false))) errors++;
            }
          }),
        );
        if (round > 0) side.elapsedMs += performance.now() - startMs;
      }
    }
    const perSecond = (elapsedMs: number): number =>
      Math.round((CLIENTS * ROUNDS * uploadsPerRound * 1000) / elapsedMs);
    const [measured, baseline] = [perSecond(real.elapsedMs), perSecond(yardstick.elapsedMs)];
    const size = `${saveBytes / 1000} kB`;
    const rate = { what: `${size} saves / bare route`, unit: '/s', measured, baseline };
    results.push(
      createCheckedFigure(rate, '≥ 0.33×', measured >= TARGET_RATIO * baseline),
      checkMax(0, { what: `${size} saves, errors`, unit: '', measured: errors }),
    );
  }
  return results;
}

/** Through node:http, as fetch costs enough CPU to hide the gap between the two servers. */
async function sendUpload(url: string, agent: Agent, client: Client, save: Save): Promise<boolean> {
  const headers = {
    ...createUploadHeaders({ ...save, uploadId: randomUUID() }, client.etag),
    cookie: client.cookie,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(`${url}/${paths.save('company')}`, { method: 'PUT', agent, headers }, resolve)
      .on('error', reject)
      .end(save.bytes);
  });
  await text(response);
  client.etag = response.headers.etag ?? client.etag;
  return response.statusCode === 200;
}

export async function runBenchmark(): Promise<Figure[]> {
  if (POSTGRES_URL) return benchUploads(POSTGRES_URL);
  return [{ what: 'needs TEST_DATABASE_URL: source .ci/postgres.sh', result: 'skipped' }];
}
