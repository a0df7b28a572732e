import type { BrowserContext } from '@playwright/test';
import type { Bench } from '../support/bench.ts';
import {
  checkMaxRatio,
  createInfoFigure,
  measureMedians,
  type Figure,
} from '../support/figures.ts';
import { createMobileContext, openTab, CPU_SLOWDOWN, type Tab } from '../support/mobile-context.ts';
import { runWithProfiler } from '../support/profile.ts';

const BYTES_PER_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

declare const startTimes: Promise<{ loadableMs: number; completeMs: number }>;

/** Runs in the page. Submits the first screen once it is painted, and sets `startTimes`. */
function submitFirstScreen(): void {
  const waitForSelector = (selector: string): Promise<number> =>
    probe.waitForPaint(() => document.querySelector(selector) !== null);
  async function measureStart(): typeof startTimes {
    await probe.selectorPaintedMs;
    document.querySelector<HTMLElement>('[type=submit]')?.click();
    const [loadableMs, completeMs] = await Promise.all([
      waitForSelector('main a[href^="#/contracts?ship="]'),
      waitForSelector('main [role=group] > svg + div'),
    ]);
    return { loadableMs, completeMs };
  }
  Object.assign(window, { startTimes: measureStart() });
}

async function openThrottledTab(context: BrowserContext): Promise<Tab> {
  const tab = await openTab(context, 'form input');
  await tab.throttle(CPU_SLOWDOWN);
  await tab.cdp.send('Network.enable');
  await tab.cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  return tab;
}

async function measureBarePage(bench: Bench): Promise<number> {
  const url = await bench.getBareUrl();
  await using context = await createMobileContext(bench);
  return await (await openThrottledTab(context)).visit(url);
}

async function measureGame(bench: Bench) {
  const url = await bench.getGameUrl();
  await using context = await createMobileContext(bench);
  const { page, cdp, visit } = await openThrottledTab(context);
  await page.addInitScript(submitFirstScreen);
  const measureLoad = async () => ({
    paintedMs: await visit(url),
    ...(await page.evaluate(() => startTimes)),
  });
  return await runWithProfiler(bench, 'first-load', measureLoad, cdp);
}

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const { baseline, paintedMs, loadableMs, completeMs } = await measureMedians(5, async () => ({
    baseline: await measureBarePage(bench),
    ...(await measureGame(bench)),
  }));
  const compareToBarePage = (what: string, measured: number) => ({
    what: `${what} / bare React page`,
    unit: 'ms',
    measured,
    baseline,
  });
  return [
    checkMaxRatio(0.6, compareToBarePage('first screen', paintedMs)),
    checkMaxRatio(2.2, compareToBarePage('a ship to load', loadableMs)),
    createInfoFigure(compareToBarePage('the late chunk’s orrery', completeMs)),
  ];
}
