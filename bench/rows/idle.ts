import type { Browser } from '@playwright/test';
import { setHidden } from '../../e2e/support/device.ts';
import type { Bench } from '../support/bench.ts';
import { checkMax, type Figure } from '../support/figures.ts';
import { openTab, createContextWithSave, MAIN_NAV_SELECTOR } from '../support/mobile-context.ts';
import { runWithProfiler } from '../support/profile.ts';

const SETTLE_MS = 4000;
const SAMPLE_MS = 10_000;

declare const timers: { pending: Set<number>; frames: number };

/** Runs in the page. Tracks pending timers and counts `requestAnimationFrame` calls. */
function countTimers(): void {
  const timers = { pending: new Set<number>(), frames: 0 };
  const originals = { setTimeout, setInterval, clearTimeout, requestAnimationFrame };
  const wrapTimer = (setTimer: Window['setTimeout'], repeats: boolean) => {
    return (handler: (...args: unknown[]) => void, delayMs?: number, ...args: unknown[]) => {
      const id = setTimer(() => {
        if (!repeats) timers.pending.delete(id);
        handler(...args);
      }, delayMs);
      timers.pending.add(id);
      return id;
    };
  };
  const clearTimer = (id: number): void => {
    timers.pending.delete(id);
    originals.clearTimeout.call(window, id);
  };
  Object.assign(window, {
    timers,
    setTimeout: wrapTimer(originals.setTimeout, false),
    setInterval: wrapTimer(originals.setInterval, true),
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    requestAnimationFrame(callback: FrameRequestCallback) {
      timers.frames++;
      return originals.requestAnimationFrame.call(window, callback);
    },
  });
}

/**
 * CPU usage as a percentage of one core, summed over all browser processes to include rendering.
 */
async function measureCpuPct(browser: Browser): Promise<number> {
  const cdp = await browser.newBrowserCDPSession();
  const getProcessInfo = async () => (await cdp.send('SystemInfo.getProcessInfo')).processInfo;
  const before = new Map((await getProcessInfo()).map(({ id, cpuTime }) => [id, cpuTime]));
  const startMs = performance.now();
  await new Promise((resolve) => setTimeout(resolve, SAMPLE_MS));
  const seconds = (await getProcessInfo()).reduce(
    (sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0),
    0,
  );
  return (100 * 1000 * seconds) / (performance.now() - startMs);
}

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const save = bench.getSave();
  const browser = await bench.getBrowser();
  await using context = await createContextWithSave(bench, save);
  const { page, cdp, visit } = await openTab(context, MAIN_NAV_SELECTOR, save.state.nowMs);
  await page.addInitScript(countTimers);
  await visit(await bench.getGameUrl());
  await page.waitForTimeout(SETTLE_MS);
  const measured = await runWithProfiler(bench, 'idle', () => measureCpuPct(browser), cdp);

  await setHidden(page, true);
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => (timers.frames = 0));
  await page.waitForTimeout(SETTLE_MS);
  const { pending, frames } = await page.evaluate(() => ({
    pending: timers.pending.size,
    frames: timers.frames,
  }));

  await page.goto('about:blank');
  await page.waitForTimeout(SETTLE_MS);
  const baseline = await measureCpuPct(browser);
  return [
    checkMax(5, { what: 'open Bridge / blank page, of a core', unit: '%', measured, baseline }),
    checkMax(1, { what: 'timers set on a hidden page', unit: '', measured: pending }),
    checkMax(0, { what: 'frames asked for by a hidden page', unit: '', measured: frames }),
  ];
}
