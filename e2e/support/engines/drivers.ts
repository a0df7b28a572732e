// One minimal interface over Puppeteer and Selenium. Playwright drives only its own builds of the engines.
import { spawn } from 'node:child_process';
import { launch, type Browser } from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { chromium } from '@playwright/test';
import { findChromiumPath } from '../../../scripts/chromium.ts';
import { launchFirefox } from '../../../scripts/firefox.ts';

export interface Driver {
  goto: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** Evaluates `expression` in the page, and awaits the result. */
  evaluate: (expression: string) => Promise<unknown>;
  clickAt: (x: number, y: number) => Promise<unknown>;
  chooseFile: (path: string) => Promise<unknown>;
  takeScreenshot: () => Promise<Buffer>;
  close: () => Promise<unknown>;
}

const VIEWPORT = { width: 390, height: 844 };
const FILE_INPUT = 'input[type=file]';

async function createPuppeteerDriver(browser: Browser): Promise<Driver> {
  const page = await browser.newPage();
  await page.setViewport(VIEWPORT);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    chooseFile: async (path) => (await page.$(FILE_INPUT))!.uploadFile(path),
    takeScreenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

export async function startChromium() {
  const executablePath = findChromiumPath() ?? chromium.executablePath();
  const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return createPuppeteerDriver(await launch({ executablePath, args }));
}

export async function startFirefox() {
  return createPuppeteerDriver(await launchFirefox());
}

export async function startWebKit(port: number): Promise<Driver> {
  // Detached, so that one signal to the process group ends Xvfb, the driver and a hung browser.
  const { pid } = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  if (!pid) throw new Error('Could not start xvfb-run. Install xvfb, xauth and webkit2gtk-driver.');
  const close = async () => {
    process.off('exit', close);
    process.kill(-pid, 'SIGTERM');
  };
  process.on('exit', close);

  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 30_000);
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { args: ['--automation'] },
    })
    .build();
  // The window's minimum width is 447 px, which still has the phone layout.
  await driver.manage().window().setRect(VIEWPORT);
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    clickAt: (x, y) =>
      driver.actions({ async: true }).move({ x, y, duration: 0 }).click().perform(),
    chooseFile: (path) => driver.findElement({ css: FILE_INPUT }).sendKeys(path),
    takeScreenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close,
  };
}
