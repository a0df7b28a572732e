import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { getButton, renameCompany } from './support/device.ts';
import { expectPlaying } from './support/game.ts';
import { expect, test as base } from './support/test.ts';

const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const OTHER_PAGE = '<link rel="icon" href="/icon.svg"><h1>Not the game</h1>';

/** A static host of the build. Each release renames the assets, and removes the previous ones. */
async function startHost(port: number) {
  const config = { release: 'one', interceptedPath: '' };

  function readReleaseFile(path: string): Buffer | string {
    const bytes = readFileSync(
      join('apps/client/dist', path.replace(`assets-${config.release}`, 'assets')),
    );
    if (!(extname(path) in CONTENT_TYPES)) return bytes;
    return bytes
      .toString()
      .replaceAll('assets/', `assets-${config.release}/`)
      .replace(/(url:"index.html",revision:")/, `$1${config.release}`)
      .replaceAll(/(url:"([^"]+)",revision:[^,]+,integrity:"sha256-)[^"]+/g, (_, prefix, url) => {
        return prefix + createHash('sha256').update(readReleaseFile(url)).digest('base64');
      });
  }

  const server = createServer(({ url = '/' }, response) => {
    const { pathname } = new URL(url, 'http://host');
    const path = pathname === '/' ? '/index.html' : pathname;
    if (path === config.interceptedPath)
      return void response.setHeader('content-type', 'text/html').end(OTHER_PAGE);
    try {
      const body = readReleaseFile(path);
      const type = CONTENT_TYPES[extname(path) as keyof typeof CONTENT_TYPES];
      if (type) response.setHeader('content-type', type);
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    config,
    url: `http://127.0.0.1:${port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** `host` serves a page that is playing release "one" under the service worker's control. */
const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ page, baseURL }, use) => {
    const host = await startHost(Number(new URL(baseURL!).port) + 1);
    await page.goto(host.url);
    await getButton(page, 'Start flying').click();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(host);
    host.stop();
  },
});
test.use({ serviceWorkers: 'allow' });

const getUpdateBanner = (page: Page) => page.getByText('A new version is ready');

/** Returns the state in which the new worker's installation ends. */
function installUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing!;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
}

function listRunningReleases(page: Page) {
  return page.evaluate(() => {
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    return [...new Set(loaded.join().match(/(?<=assets-)\w+/g))];
  });
}

test('a release that arrives in mid-play waits for the player, even offline', async ({
  page,
  host,
}) => {
  await expect(getUpdateBanner(page)).toBeHidden();
  host.config.release = 'two';
  await installUpdate(page);
  await expect(getUpdateBanner(page)).toBeVisible();
  await checkAccessibility(page, 'the update banner');
  host.stop();

  await renameCompany(page, 'Between Releases');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expectPlaying(page);
  expect(await listRunningReleases(page)).toEqual(['one']);

  await Promise.all([page.waitForEvent('load'), getButton(page, 'Update').click()]);
  await expect(page.getByText('Between Releases')).toBeVisible();
  expect(await listRunningReleases(page)).toEqual(['two']);
});

test('a dismissed banner returns for each later release', async ({ page, host }) => {
  for (const release of ['two', 'three', 'four']) {
    host.config.release = release;
    await installUpdate(page);
    await expect(getUpdateBanner(page)).toBeVisible();
    if (release !== 'four') await getButton(page, 'Close').click();
  }
  await Promise.all([page.waitForEvent('load'), getButton(page, 'Update').click()]);
  await expectPlaying(page);
  expect(await listRunningReleases(page)).toEqual(['four']);
});

test('a gateway’s page is never cached as the game', async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/integrity|Failed to fetch/);
  Object.assign(host.config, { release: 'two', interceptedPath: '/index.html' });
  expect(await installUpdate(page)).toBe('redundant');
  await page.reload();
  await expectPlaying(page);

  host.config.interceptedPath = '';
  await expect(async () => {
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(getUpdateBanner(page)).toBeVisible({ timeout: 3000 });
  }).toPass();
  await Promise.all([page.waitForEvent('load'), getButton(page, 'Update').click()]);
  await expectPlaying(page);
  expect(await listRunningReleases(page)).toEqual(['two']);
});

test('other paths reach the host, and the game opens offline with any query', async ({
  page,
  host,
}) => {
  for (const path of ['blog/', 'privacy.html']) {
    host.config.interceptedPath = `/${path}`;
    await page.goto(host.url + path);
    await expect(page.getByRole('heading')).toHaveText('Not the game');
  }
  host.stop();
  await page.goto(`${host.url}?ref=friend`);
  await expectPlaying(page);
});
