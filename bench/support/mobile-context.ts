import type { Save } from '@deadhead/sim';
import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import { chooseFile } from '../../e2e/support/game.ts';
import type { Bench } from './bench.ts';
import { installProbe } from './probe.ts';

export const MAIN_NAV_SELECTOR = 'nav[aria-label="Main"]';
export const CPU_SLOWDOWN = 4;
const TIMEOUT_MS = 60_000;

export interface Tab extends AsyncDisposable {
  page: Page;
  cdp: CDPSession;
  throttle: (rate: number) => Promise<unknown>;
  /** Navigates to `url`, and returns the milliseconds until the tab's selector is painted. */
  visit: (url: string) => Promise<number>;
}

/** Creates a mobile browser context with empty caches and storage. */
export async function createMobileContext(bench: Bench): Promise<BrowserContext> {
  const browser = await bench.getBrowser();
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    locale: 'en-US',
    timezoneId: 'UTC',
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  return context;
}

/** `atMs` is the initial value of `Date.now()` in the tab. */
export async function openTab(
  context: BrowserContext,
  selector: string,
  atMs?: number,
): Promise<Tab> {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  const shiftMs = atMs === undefined ? 0 : atMs - Date.now();
  await page.addInitScript(installProbe, { shiftMs, selector });
  return {
    page,
    cdp,
    throttle: (rate) => cdp.send('Emulation.setCPUThrottlingRate', { rate }),
    async visit(url) {
      await page.goto(url, { waitUntil: 'commit' });
      return (await page.waitForFunction(() => probe.selectorPaintedMs)).jsonValue();
    },
    [Symbol.asyncDispose]: () => page.close(),
  };
}

/** Creates a context with the service worker installed and `save` stored, and no open tab. */
export async function createContextWithSave(bench: Bench, save: Save): Promise<BrowserContext> {
  const url = await bench.getGameUrl();
  const context = await createMobileContext(bench);
  await using tab = await openTab(context, 'form input', save.state.nowMs);
  await tab.visit(url);
  await chooseFile(tab.page, save);
  await tab.page.locator(MAIN_NAV_SELECTOR).waitFor();
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  return context;
}

/** Opens `save` in a new context and tab. Disposing of the tab closes the context. */
export async function openSaveInTab(bench: Bench, save: Save, hash = '/'): Promise<Tab> {
  const context = await createContextWithSave(bench, save);
  const tab = await openTab(context, MAIN_NAV_SELECTOR, save.state.nowMs);
  await tab.visit(`${await bench.getGameUrl()}#${hash}`);
  return { ...tab, [Symbol.asyncDispose]: () => context.close() };
}
