import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { paths } from '@deadhead/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { createSave, getFailure, Player } from './player.ts';
import { createTestDatabase, POSTGRES_URL, runQuery } from './postgres.ts';
import { startServer } from './start-server.ts';

/** A TCP proxy that can stop forwarding, which to a client is the same as a SIGSTOP. */
async function startProxy(targetUrl: string) {
  const url = new URL(targetUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  let gate = Promise.resolve();
  function forwardData(from: Socket, to: Socket) {
    from.on('data', (data) => void gate.then(() => to.write(data)));
    from.on('close', () => void gate.then(() => to.destroy())).on('error', () => {});
  }
  const proxy = createServer((client) => {
    const upstream = connect(target);
    forwardData(client, upstream);
    forwardData(upstream, client);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  url.host = `127.0.0.1:${proxy.address().port}`;
  function pauseProxy() {
    const { promise, resolve } = Promise.withResolvers<void>();
    gate = promise;
    return resolve;
  }
  return { url: url.href, pauseProxy };
}

test.runIf(POSTGRES_URL)(
  'a frozen PostgreSQL gives 503, on health first, then recovers',
  async () => {
    const database = await createTestDatabase();
    onTestFinished(database.drop);
    const { url, pauseProxy } = await startProxy(database.url);
    const server = await startServer({ DATABASE_URL: url });
    onTestFinished(() => server.stop());
    const player = await Player.signUp(server.url);
    await Promise.all(['a', 'b', 'c'].map((companyId) => player.store(companyId)));

    const resumeProxy = pauseProxy();
    const others = [player.put('d', createSave()), player.signIn(), player.fetch(paths.saves)];
    const first = await Promise.race([player.fetch(paths.health), ...others]);
    expect(first.url).toContain(paths.health);
    for (const reply of [first, ...others]) expect(await getFailure(reply)).toMatch(/^503 /);

    resumeProxy();
    await player.store('d');
    expect(await runQuery(database.url, 'select from company')).toHaveLength(4);
  },
);
