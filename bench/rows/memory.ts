import { advance, getNextEventMs, HOUR_MS, SECOND_MS } from '@deadhead/sim';
import { readStoredSave } from '../../e2e/support/game.ts';
import type { Bench } from '../support/bench.ts';
import { checkMaxRatio, createInfoFigure, type Figure } from '../support/figures.ts';
import { openTab, createContextWithSave, MAIN_NAV_SELECTOR } from '../support/mobile-context.ts';
import { runWithProfiler } from '../support/profile.ts';
import { openSave } from '../support/saves.ts';

/** The client treats a larger clock jump, or one far past an event, as an absence. */
const MAX_STEP_MS = 30 * SECOND_MS;
/** Warm-up period for JIT compilation and caches. */
const WARM_UP_HOURS = 6;
const TOTAL_HOURS = 24;
const MAX_HEAP_RATIO = 1.1;

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const save = bench.getSave();
  await using context = await createContextWithSave(bench, save);
  const startMs = save.state.nowMs + MAX_STEP_MS;
  await context.clock.install({ time: startMs - SECOND_MS });
  const { page, cdp } = await openTab(context, MAIN_NAV_SELECTOR);
  await page.goto(await bench.getGameUrl());
  await page.locator(MAIN_NAV_SELECTOR).waitFor();
  await context.clock.pauseAt(startMs + MAX_STEP_MS);
  // A local copy of the game supplies the time of the page's next event.
  const localGame = openSave(save);
  advance(localGame, startMs + MAX_STEP_MS);

  async function playUntil(hours: number): Promise<{ mb: number; nodes: number }> {
    while (localGame.state.nowMs < startMs + hours * HOUR_MS) {
      const stepMs = Math.min(MAX_STEP_MS, getNextEventMs(localGame) - localGame.state.nowMs);
      advance(localGame, localGame.state.nowMs + stepMs);
      await context.clock.fastForward(stepMs);
    }
    await page.waitForTimeout(500);
    await cdp.send('HeapProfiler.collectGarbage');
    const { usedSize } = await cdp.send('Runtime.getHeapUsage');
    const { nodes } = await cdp.send('Memory.getDOMCounters');
    return { mb: usedSize / 1e6, nodes };
  }

  const warm = await playUntil(WARM_UP_HOURS);
  const last = await runWithProfiler(bench, 'memory', () => playUntil(TOTAL_HOURS), cdp);
  const { state } = await readStoredSave(page);
  if (state.nowMs < startMs + (TOTAL_HOURS - 1) * HOUR_MS)
    throw new Error('The day was not played');
  const label = `hour ${TOTAL_HOURS} / hour ${WARM_UP_HOURS}`;
  return [
    checkMaxRatio(MAX_HEAP_RATIO, {
      what: `heap, ${label}`,
      unit: 'MB',
      measured: last.mb,
      baseline: warm.mb,
    }),
    createInfoFigure({
      what: `DOM nodes, ${label}`,
      unit: '',
      measured: last.nodes,
      baseline: warm.nodes,
    }),
  ];
}
