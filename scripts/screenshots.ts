// Captures screenshots of the built game for the README and the install prompt: pnpm screenshots
// An optional argument is the path of a save with lines, which replaces the generated `day30`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { awayText, bridgeText, contractsText, commonText, content } from '@deadhead/content';
import { HOUR_MS } from '@deadhead/sim';
import { findCharterLoop } from '@deadhead/sim/queries';
import type { Browser, Page } from '@playwright/test';
import { createStageSave } from '../apps/balance/src/stages.ts';
import { screenshots } from '../apps/client/plugins/screenshots.ts';
import { links } from '../apps/client/src/game/links.ts';
import { startServer } from '../apps/server/test/start-server.ts';
import { executeOrThrow } from '../e2e/support/game.ts';
import { playFromSave, toGame } from '../e2e/support/saves.ts';
import { launchChromium } from './chromium.ts';

const PUBLIC_DIRECTORY = join(import.meta.dirname, '../apps/client/public');
const SEED = 3;
const FOUNDED_MS = Date.parse('2027-01-05T12:00:00Z');
const SETTLE_MS = 1_200;

type StageSave = ReturnType<typeof createStageSave>;

const [savePath] = process.argv.slice(2);
const networkSave = savePath
  ? (JSON.parse(readFileSync(savePath, 'utf8')) as StageSave)
  : createStageSave('day30', SEED, FOUNDED_MS);
const dockSave = createStageSave('day3', SEED, FOUNDED_MS);
const server = await startServer();

async function saveScreenshot(
  page: Page,
  name: keyof typeof screenshots,
  hash?: string,
): Promise<void> {
  const { src, width, height } = screenshots[name];
  await page.setViewportSize({ width, height });
  if (hash) await page.goto(`${server.url}/#${hash}`);
  await page.waitForTimeout(SETTLE_MS);
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  await page.screenshot({ path: join(PUBLIC_DIRECTORY, src), quality: 82 });
}

/** Opens the first idle ship's job board, with its best load selected. */
async function openBestLoad(page: Page): Promise<void> {
  await page.getByRole('link', { name: bridgeText.needs.load.action }).first().click();
  const selected = page.getByRole('checkbox', { checked: true });
  const pack = page.getByRole('button', { name: contractsText.dock.pack, exact: true });
  await selected.or(pack).first().waitFor();
  if (await pack.isVisible()) await pack.click();
  await selected.first().waitFor();
}

/** With no lines, the editor's forecast shows the whole gain of the loop that is drawn. */
function createSaveWithoutLines(): StageSave {
  return playFromSave(networkSave, (game) => {
    for (const { id } of [...game.state.lines])
      executeOrThrow(game, { type: 'deleteLine', lineId: id });
  });
}

function getLongestLoopStops(): string[] {
  const game = toGame(networkSave);
  const [loop] = game.state.charters
    .flatMap((charter) => findCharterLoop(game, charter) ?? [])
    .sort((a, b) => b.charterCount - a.charterCount || a.portIds.length - b.portIds.length);
  if (!loop) throw new Error('The charters of the save form no loop to show in the editor.');
  return loop.portIds;
}

/** Imports `save` in a new page, whose clock starts at the save's time. */
async function openSave(browser: Browser, save: StageSave): Promise<Page> {
  const page = await browser.newPage({
    deviceScaleFactor: 2,
    locale: 'en-GB',
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.clock.install({ time: save.state.nowMs });
  await page.goto(server.url);
  const file = { name: 'save.json', mimeType: 'application/json' };
  await page
    .locator('input[type=file]')
    .setInputFiles({ ...file, buffer: Buffer.from(JSON.stringify(save)) });
  await page.getByRole('navigation', { name: commonText.navigation }).waitFor();
  return page;
}

try {
  await using browser = await launchChromium();
  const page = await openSave(browser, networkSave);
  await saveScreenshot(page, 'desktop', '/');
  await saveScreenshot(page, 'bridge');
  await saveScreenshot(page, 'ports', '/hqs');
  await page.clock.fastForward(content.tuning.independents.forecastHours * HOUR_MS);
  await page.getByRole('dialog', { name: awayText.title }).waitFor();
  await saveScreenshot(page, 'away');
  await page.close();

  const editorPage = await openSave(browser, createSaveWithoutLines());
  await saveScreenshot(editorPage, 'lines', links.newLine(getLongestLoopStops()));
  await editorPage.close();

  const dockPage = await openSave(browser, dockSave);
  await dockPage.setViewportSize(screenshots.contracts);
  await openBestLoad(dockPage);
  await saveScreenshot(dockPage, 'contracts');
} finally {
  await server.stop();
}
