import { SECOND_MS } from '@deadhead/sim';
import type { Bench } from '../support/bench.ts';
import { checkMax, checkMaxRatio, measureMedians, type Figure } from '../support/figures.ts';
import {
  createMobileContext,
  openTab,
  createContextWithSave,
  MAIN_NAV_SELECTOR,
  CPU_SLOWDOWN,
} from '../support/mobile-context.ts';
import { runWithProfiler } from '../support/profile.ts';
import { WEEK_MS } from '../support/saves.ts';

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const save = bench.getSave();
  const [gameUrl, bareUrl] = [await bench.getGameUrl(), await bench.getBareUrl()];
  await using bareContext = await createMobileContext(bench);
  await using context = await createContextWithSave(bench, save);
  await context.setOffline(true);
  let atMs = save.state.nowMs;

  async function measureReopen(): Promise<number> {
    await using tab = await openTab(context, MAIN_NAV_SELECTOR, (atMs += 20 * SECOND_MS));
    await tab.throttle(CPU_SLOWDOWN);
    return await runWithProfiler(bench, 'reopen', () => tab.visit(gameUrl), tab.cdp);
  }

  /** Each run imports the save again, because opening it stores the week. */
  async function measureReturn(): Promise<number> {
    await using returnContext = await createContextWithSave(bench, save);
    await returnContext.setOffline(true);
    // The first opening from the service worker also writes V8's code cache, once for each release.
    const firstTab = await openTab(returnContext, MAIN_NAV_SELECTOR, save.state.nowMs);
    await firstTab.visit(gameUrl);
    await firstTab.page.close();
    const tab = await openTab(returnContext, 'dialog[open]', save.state.nowMs + WEEK_MS);
    await tab.throttle(CPU_SLOWDOWN);
    return await runWithProfiler(bench, 'reopen after 7 days', () => tab.visit(gameUrl), tab.cdp);
  }

  async function measureBareReopen(): Promise<number> {
    await using tab = await openTab(bareContext, 'form input');
    await tab.throttle(CPU_SLOWDOWN);
    return await tab.visit(bareUrl);
  }

  const { bridgeMs, reportMs, baseline } = await measureMedians(5, async () => ({
    bridgeMs: await measureReopen(),
    reportMs: await measureReturn(),
    baseline: await measureBareReopen(),
  }));
  return [
    checkMax(1000, {
      what: 'Bridge offline / cached bare page',
      unit: 'ms',
      measured: bridgeMs,
      baseline,
    }),
    checkMaxRatio(3, {
      what: 'report after 7 days / cached bare page',
      unit: 'ms',
      measured: reportMs,
      baseline,
    }),
  ];
}
