import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { expect, test as base, type Page } from '@playwright/test';
import { createWorkingSave } from '../apps/client/test/working-save.ts';
import { expectBackedUp, listBackups, makeMove, signUp } from './support/account.ts';
import { spaceClickTimestamps } from './support/clicks.ts';
import {
  advanceTime,
  getDeviceTime,
  importSave,
  MINUTE_MS,
  readStoredSave,
  readTables,
} from './support/game.ts';

interface Network {
  url: string;
  /** Every byte that the browser has sent, headers included. */
  sentBytes: number;
  /** Delays data from the browser, which is lost if the browser disconnects in the meantime. */
  latencyMs: number;
}

/** The browser reaches the server through a TCP proxy. */
const test = base.extend<{ network: Network }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a destructuring pattern.
  network: async ({}, provide, { project }) => {
    const network = { url: '', sentBytes: 0, latencyMs: 0 };
    const serverPort = Number(new URL(project.use.baseURL!).port);
    const sockets = new Set<Socket>();
    const proxy = createServer((browser) => {
      const server = connect(serverPort, '127.0.0.1');
      sockets.add(browser);
      browser.on('data', (chunk) => {
        network.sentBytes += chunk.length;
        setTimeout(() => server.writable && server.write(chunk), network.latencyMs);
      });
      browser.on('error', () => undefined).on('close', () => server.destroy());
      server.on('error', () => browser.destroy()).pipe(browser);
    });
    await once(proxy.listen(serverPort + 5, '127.0.0.1'), 'listening');
    network.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`;
    await provide(network);
    for (const socket of sockets) socket.destroy();
    proxy.close();
  },
  baseURL: ({ network }, provide) => provide(network.url),
});

test.beforeEach(({ context }) => spaceClickTimestamps(context));

interface StoredMark {
  base?: { decisions: number };
  unanswered?: { decisions: number }[];
}

async function readMark(page: Page) {
  const [values] = await readTables(page, 'values');
  return values.find((value) => value?.base) as StoredMark;
}

/** Returns the decision count of the imported save. */
async function openSignedIn(page: Page, stage: 'day14' | 'max') {
  const save = createWorkingSave(stage);
  await importSave(page, save);
  await signUp(page);
  return save.state.decisions;
}

function waitForAcknowledgement(page: Page, decisions: number) {
  return expect.poll(async () => (await readMark(page)).base?.decisions).toBe(decisions);
}

async function waitForPreparation(page: Page, decisions: number) {
  await expect
    .poll(async () => {
      const { base, unanswered } = await readMark(page);
      return (unanswered?.at(-1) ?? base)?.decisions;
    })
    .toBe(decisions);
}

/** Closes the page as a player does. A plain `page.close()` can skip the unload handlers. */
async function closeTab(page: Page) {
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
}

for (const stage of ['day14', 'max'] as const) {
  test(`a move on ${stage} sends at most 30 kB, and the backup is whole`, async ({
    page,
    network,
  }) => {
    const decisions = await openSignedIn(page, stage);
    // Ships land and leave in the meantime, so the move is not the only change to upload.
    await advanceTime(page, MINUTE_MS);
    network.sentBytes = 0;
    await makeMove(page, 'One Move');
    await waitForAcknowledgement(page, decisions + 1);
    console.log(`${stage}, one move: ${network.sentBytes} bytes`);
    expect(network.sentBytes).toBeLessThanOrEqual(30_000);
    const [[{ logbook }], stored] = [await listBackups(page), await readStoredSave(page)];
    expect(logbook.length).toBeGreaterThan(10_000);
    expect(JSON.stringify(logbook)).toBe(JSON.stringify(stored.logbook.slice(0, logbook.length)));
  });
}

test('a ten-minute visit on max, with a move every 15 seconds, sends at most 300 kB', async ({
  page,
  network,
}) => {
  test.slow();
  const decisions = await openSignedIn(page, 'max');
  network.sentBytes = 0;
  const startMs = await getDeviceTime(page);
  const moveCount = 40;
  for (let count = 1; count <= moveCount; count++) {
    await makeMove(page, `Move ${count}`);
    await waitForPreparation(page, decisions + count);
    await advanceTime(page, Math.max(0, startMs + count * 15_000 - (await getDeviceTime(page))));
  }
  await closeTab(page);
  await expectBackedUp(page, `Move ${moveCount}`);
  console.log(`max, ten minutes: ${network.sentBytes} bytes`);
  expect(network.sentBytes).toBeLessThanOrEqual(300_000);
});

test('the last moves reach the backup when the tab closes, even during an earlier upload', async ({
  page,
  network,
}) => {
  const decisions = await openSignedIn(page, 'max');
  // With the clock paused, only closing the page can upload the last move.
  await page.clock.pauseAt((await getDeviceTime(page)) + 5000);
  network.latencyMs = 4000;
  await makeMove(page, 'In Flight');
  await waitForPreparation(page, decisions + 1);
  await page.clock.runFor(60_000);
  await makeMove(page, 'Last Move');
  await waitForPreparation(page, decisions + 2);
  await closeTab(page);
  network.latencyMs = 0;
  await expectBackedUp(page, 'Last Move');
});
