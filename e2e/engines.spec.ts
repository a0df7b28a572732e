// The main path, written once and played in each browser engine.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { links } from '../apps/client/src/game/links.ts';
import { HOUR_MS, importSave, MINUTE_MS, type Save } from '../packages/sim/src/index.ts';
import {
  startChromium,
  startFirefox,
  startWebKit,
  type Driver,
} from './support/engines/drivers.ts';
import { createDeletionScript, startProxy } from './support/engines/page-hooks.ts';
import { createPlayer } from './support/engines/player.ts';
import { rules } from './support/game.ts';
import * as text from './support/locators.ts';
import { matchAny, toPattern } from './support/locators.ts';

const SAVE_PATH = resolve('packages/sim/test/fixtures/save-v3.json');
/** A layout hang in WebKit, with a tall sheet waiting, occurs on only some reloads. */
const RELOAD_COUNT = 5;
const SHEET_TITLE = 'dialog[open] h2';
const ANY_TEXT = /./;

const engines = [
  { name: 'WebKit', start: startWebKit },
  { name: 'Firefox', start: startFirefox },
  { name: 'Chromium', start: startChromium },
  { name: 'Chromium without newer built-ins', start: startChromium, deletesBuiltIns: true },
];

async function playMainPath(driver: Driver, url: string, deletesBuiltIns: boolean) {
  const { advanceClock, click, evaluate, findElement, waitFor, waitForElement } =
    createPlayer(driver);
  const fixture = JSON.parse(readFileSync(SAVE_PATH, 'utf8')) as Save;
  const awayTitle = matchAny(text.awayText.title);
  const goTo = (hash: string) => evaluate((hash) => void (location.hash = hash), hash);
  const runStep = (title: string, run: () => Promise<unknown>) =>
    test.step(title, async () => {
      try {
        await run();
      } finally {
        expect.soft(await evaluate(() => sessionStorage.errors ?? ''), 'page errors').toBe('');
        writeFileSync(test.info().outputPath(`${title}.png`), await driver.takeScreenshot());
      }
    });

  /**
   * Clicks a control of the screen until `readResult` is truthy. A sheet with news can open at any
   * time, so this closes each one that covers the control.
   */
  const clickUntil = <Result>(selector: string, name: RegExp, readResult: () => Promise<Result>) =>
    waitFor(`${selector} ${name}`, async () => {
      const result = await readResult();
      if (result) return result;
      const point =
        (await findElement(selector, name)) ??
        (await findElement('dialog button', matchAny(text.commonText.close)));
      if (point) await driver.clickAt(...point);
      return undefined;
    });

  const openTab = (label: string) =>
    clickUntil('nav a', toPattern(label), () =>
      findElement('nav a[aria-current]', toPattern(label)),
    );

  async function exportSave() {
    await evaluate(() => sessionStorage.removeItem('download'));
    await openTab(text.commonText.tabs.fleet);
    await goTo(links.saves);
    const file = await clickUntil('button', matchAny(text.savesText.export), () =>
      evaluate(() => sessionStorage.download),
    );
    expect(importSave(rules, file)).toMatchObject({ ok: true });
    return JSON.parse(file) as Save;
  }

  await runStep('first screen', async () => {
    await driver.goto(url);
    await waitForElement('h1', matchAny(text.commonText.appName));
    // Two hours after the fixture was saved, so that the run does not depend on today's date.
    await advanceClock(fixture.state.nowMs + 2 * HOUR_MS - Date.now());
    if (deletesBuiltIns) {
      const listTypes = () =>
        [Map.groupBy, new Set().union, [].values().map, new Uint8Array().toHex, URL.parse].map(
          (builtIn) => typeof builtIn,
        );
      expect(new Set(await evaluate(listTypes))).toEqual(new Set(['undefined']));
    }
  });

  await runStep('first flight', async () => {
    const { launch, refuelAndLaunch } = text.contractsText.dock;
    await click(matchAny(text.firstRunText.start));
    const loadLabel = toPattern(text.bridgeText.needAction, {
      action: text.bridgeText.needs.load.action,
    });
    await click(loadLabel);
    await click(matchAny(launch, refuelAndLaunch));
    await waitFor('the Bridge', () => evaluate(() => !location.hash.includes('contracts')));
    await advanceClock(2 * MINUTE_MS);
    await evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await waitForElement('dialog[open] button', matchAny(text.momentsText.onward));
  });

  await runStep('export', async () => {
    const { logbook } = await exportSave();
    expect(logbook.filter(({ kind }) => kind === 'delivery')).toHaveLength(1);
  });

  await runStep('import', async () => {
    await driver.chooseFile(SAVE_PATH);
    await click(matchAny(text.savesText.importConfirm));
    await waitForElement(SHEET_TITLE, awayTitle);
  });

  for (const [tab, label] of Object.entries(text.commonText.tabs))
    await runStep(`${tab} tab`, async () => {
      await openTab(label);
      await waitForElement('main h1', ANY_TEXT);
    });

  const { ships, pilots } = fixture.state;
  const [ship, pilot] = [ships[0]!, pilots.at(-1)!];
  for (const hash of [
    ...[links.goals, links.windows, links.logbook, links.settings, links.account],
    ...[links.ship(ship.id), links.pilot(pilot.id), links.port(ship.portId)],
    ...[links.shipyard(ship.portId), links.orders(pilot.id)],
  ])
    await runStep(`screen${hash.replace(/\W+/g, ' ')}`, async () => {
      await openTab(text.commonText.tabs.contracts);
      await goTo(hash);
      await waitForElement(hash.includes('?') ? SHEET_TITLE : 'main h1', ANY_TEXT);
    });

  const before = await exportSave();
  await runStep('away report', async () => {
    await goTo(links.bridge);
    await advanceClock(8 * HOUR_MS);
    for (let count = 0; count < RELOAD_COUNT; count++) {
      await driver.reload();
      await waitForElement(SHEET_TITLE, awayTitle);
    }
  });

  await runStep('earnings', async () => {
    const { state } = await exportSave();
    expect(state.companyId).toBe(fixture.state.companyId);
    expect(state.nowMs - before.state.nowMs).toBeGreaterThanOrEqual(8 * HOUR_MS);
    expect(state.credits).toBeGreaterThan(before.state.credits);
  });
}

// The drivers are closed in a hook, which also runs after a hung browser has timed the test out.
let cleanups: (() => unknown)[] = [];
test.afterEach(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
  cleanups = [];
});

for (const { name, start, deletesBuiltIns = false } of engines)
  test(`the main path in ${name}`, async ({ baseURL }) => {
    test.slow();
    const port = Number(new URL(baseURL!).port);
    const proxy = await startProxy(
      baseURL!,
      port + 2,
      deletesBuiltIns ? createDeletionScript() : '',
    );
    cleanups.push(proxy.close);
    const driver = await start(port + 3);
    cleanups.push(driver.close);
    await playMainPath(driver, proxy.url, deletesBuiltIns);
  });
