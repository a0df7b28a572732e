import type { Bench } from '../support/bench.ts';
import {
  checkMaxRatio,
  createInfoFigure,
  measureMedians,
  type Figure,
} from '../support/figures.ts';
import { runWithProfiler } from '../support/profile.ts';
import { measureColdReplayMs, measureCpuMs, replayState } from '../support/replay.ts';
import { createUpdatedSave, WEEK_MS } from '../support/saves.ts';

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const save = bench.getSave();
  const result = createUpdatedSave(replayState(save.state, WEEK_MS).game, save);
  const { warm, baseline } = await runWithProfiler(bench, 'catch-up', () =>
    measureMedians(9, () => ({
      warm: replayState(save.state, WEEK_MS).cpuMs,
      baseline: measureCpuMs(() => JSON.parse(JSON.stringify(result))),
    })),
  );
  const { cold } = await measureMedians(5, async () => ({
    cold: await measureColdReplayMs(save.state, WEEK_MS),
  }));
  const entryCount = result.state.nextEntrySeq - save.state.nextEntrySeq;
  return [
    checkMaxRatio(3, { what: '7 days / JSON round trip', unit: 'ms', measured: warm, baseline }),
    checkMaxRatio(10, { what: 'the same in a cold engine', unit: 'ms', measured: cold, baseline }),
    createInfoFigure({ what: 'entries booked', unit: '', measured: entryCount }),
  ];
}
