import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { content as shipped, type Content } from '@deadhead/content';
import { advance, createRules, openGame } from '@deadhead/sim';
import type { Game, State } from '@deadhead/sim';

/** Measures thread CPU time, which is less sensitive to machine load than elapsed time. */
export function measureCpuMs(work: () => unknown): number {
  const before = process.threadCpuUsage();
  work();
  const { user, system } = process.threadCpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Advances a copy of `state` by `spanMs`. Creates new rules, so that no run reuses the ephemeris
 * cache.
 */
export function replayState(
  state: State,
  spanMs: number,
  content: Content = shipped,
): { game: Game; cpuMs: number } {
  const game = openGame(createRules(content), JSON.parse(JSON.stringify(state)) as State);
  return { game, cpuMs: measureCpuMs(() => advance(game, state.nowMs + spanMs)) };
}

/** Runs in a new worker, so that no code is JIT-compiled yet. */
export async function measureColdReplayMs(state: State, spanMs: number): Promise<number> {
  await using worker = new Worker(import.meta.filename, { workerData: { state, spanMs } });
  const [cpuMs] = (await once(worker, 'message')) as [number];
  return cpuMs;
}

if (parentPort) {
  const { state, spanMs } = workerData as { state: State; spanMs: number };
  parentPort.postMessage(replayState(state, spanMs).cpuMs);
}
