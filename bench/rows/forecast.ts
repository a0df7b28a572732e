import { runLineForecast } from '@deadhead/sim/queries';
import type { Bench } from '../support/bench.ts';
import { checkMax, measureMedians, type Figure } from '../support/figures.ts';
import { runWithProfiler } from '../support/profile.ts';
import { measureCpuMs } from '../support/replay.ts';
import { openSave } from '../support/saves.ts';

/** 300 ms at the browser benchmarks' 4× slowdown. */
const MAX_FORECAST_MS = 75;

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const save = bench.getSave();
  const { measured } = await runWithProfiler(bench, 'forecast', () =>
    measureMedians(9, () => {
      const game = openSave(save);
      // The editor runs the baseline once, and one more forecast after each edit.
      const runForecast = (): unknown => [...runLineForecast(game)];
      runForecast();
      return { measured: measureCpuMs(runForecast) };
    }),
  );
  return [checkMax(MAX_FORECAST_MS, { what: "a line's forecast", unit: 'ms', measured })];
}
