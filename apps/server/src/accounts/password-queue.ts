import pLimit from 'p-limit';
import { createBusyRefusal } from '../http/refusal.ts';

/** Below the pool size (10) and libuv's thread count (4), so uploads are not starved. */
const MAX_CONCURRENCY = 3;
/** Below the client's request timeout of 20 s. */
const QUEUE_TIMEOUT_MS = 12_000;

export type EnqueueTask = <Result>(task: () => Promise<Result>) => Promise<Result>;

/**
 * Queues password hashing, and rejects a task that waited over `QUEUE_TIMEOUT_MS`. better-auth
 * hashes inside a transaction, so concurrent sign-ups would otherwise exhaust the pool.
 */
export function createPasswordQueue(): EnqueueTask {
  const limit = pLimit(MAX_CONCURRENCY);
  return (task) => {
    const deadlineMs = performance.now() + QUEUE_TIMEOUT_MS;
    return limit(() =>
      performance.now() > deadlineMs ? Promise.reject(createBusyRefusal()) : task(),
    );
  };
}
