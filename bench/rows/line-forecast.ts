import { linesText } from '@deadhead/content';
import { assertDefined } from '@deadhead/sim';
import { links } from '../../apps/client/src/game/links.ts';
import type { Bench } from '../support/bench.ts';
import { checkMax, measureMedians, type Figure } from '../support/figures.ts';
import { measureTap } from '../support/measure-tap.ts';
import { openSaveInTab } from '../support/mobile-context.ts';

const FORECAST_LIMIT_MS = 300;
const TASK_LIMIT_MS = 100;
const { crew, forecast } = linesText;
const CURRENT_SELECTOR = `[role=status][aria-label="${forecast.title}"][aria-busy=false]`;

declare const taskDurationsMs: number[];

/** Runs in the page. Appends the duration of each task over 50 ms to `taskDurationsMs`. */
function observeLongTasks(): void {
  Object.assign(window, { taskDurationsMs: [] });
  new PerformanceObserver((list) =>
    taskDurationsMs.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

/** Removes and adds a ship in turn, in the editor of the line with the most pilots. */
export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const save = bench.getSave();
  const { lines, pilots } = save.state;
  const countPilots = (id: number): number =>
    pilots.filter(({ line }) => line?.lineId === id).length;
  const line = assertDefined(
    lines.toSorted((a, b) => countPilots(b.id) - countPilots(a.id))[0],
    'line',
  );
  await using tab = await openSaveInTab(bench, save, links.line(line.id));
  const { page } = tab;
  await page.locator(CURRENT_SELECTOR).waitFor();
  await page.evaluate(observeLongTasks);

  let editCount = 0;
  const { forecastMs, taskMs } = await measureMedians(5, async () => {
    const name = editCount++ % 2 === 0 ? crew.remove : crew.add;
    const target = page.getByRole('button', { name, exact: true });
    const tap = { name: 'line forecast', target, resultSelector: CURRENT_SELECTOR };
    return {
      forecastMs: await measureTap(bench, tab, tap, String(editCount)),
      taskMs: await page.evaluate(() => Math.max(0, ...taskDurationsMs.splice(0))),
    };
  });
  return [
    checkMax(FORECAST_LIMIT_MS, {
      what: 'from an edit to its forecast',
      unit: 'ms',
      measured: forecastMs,
    }),
    checkMax(TASK_LIMIT_MS, {
      what: 'longest task, or 0 if under 50 ms',
      unit: 'ms',
      measured: taskMs,
    }),
  ];
}
