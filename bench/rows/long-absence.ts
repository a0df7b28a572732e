import { DAY_MS } from '@deadhead/sim';
import type { Bench } from '../support/bench.ts';
import { checkMaxRatio, measureMedians, type Figure } from '../support/figures.ts';
import { runWithProfiler } from '../support/profile.ts';
import { replayState } from '../support/replay.ts';

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const { state } = bench.getSave();
  const times = await runWithProfiler(bench, 'long-absence', () =>
    measureMedians(15, () => ({
      measured: replayState(state, 3_652 * DAY_MS).cpuMs,
      baseline: replayState(state, 8 * DAY_MS).cpuMs,
    })),
  );
  return [checkMaxRatio(1.2, { what: 'ten years / eight days', unit: 'ms', ...times })];
}
