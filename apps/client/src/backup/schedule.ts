import { MINUTE_MS, SECOND_MS } from '@deadhead/sim';
import type { Host } from '../engine/host.ts';
import { createBackup, type Backup } from './backup.ts';
import { KEEPALIVE_BYTES } from './saves-api.ts';
import { getDecisionCount, hasUnsentMoves, type BackupStatus } from './status.ts';

const MIN_DELAY_MS = 3 * SECOND_MS;
const MAX_RETRY_DELAY_MS = 5 * MINUTE_MS;
/** Timed uploads draw on a token bucket with this rate and capacity. */
const BYTES_PER_MS = 0.3;
const BURST_BYTES = 30_000;
const REQUEST_HEADER_BYTES = 1500;

export function getRetryDelayMs(failureCount: number): number {
  return Math.min(MIN_DELAY_MS * 2 ** failureCount, MAX_RETRY_DELAY_MS);
}

/** The delay of the next attempt, or undefined if no timer should run. */
export function getDelayMs(
  status: BackupStatus,
  failureCount: number,
  throttleMs = 0,
): number | undefined {
  const { conflict, failure, isUnsent, needsConsent } = status;
  const isDue = failure
    ? hasUnsentMoves(status) && !failure.needsPlayer
    : isUnsent && !needsConsent;
  if (!isDue || conflict) return undefined;
  return Math.max(throttleMs, getRetryDelayMs(failureCount));
}

/** Creates the host's backup, and decides when it contacts the server. */
export function startBackup(host: Host): Backup {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let runningCount = 0;
  let failureCount = 0;
  /** When the token bucket is full again, on the monotonic clock. */
  let refilledAtMs = 0;
  let decisionCount = getDecisionCount(host);
  let { phase } = host.getStatus();

  const backup = createBackup(host, (path, init) => {
    if (init.body instanceof Uint8Array) {
      // A first upload has the whole logbook, and must not delay the moves after it.
      const bytes = Math.min(init.body.length + REQUEST_HEADER_BYTES, BURST_BYTES);
      refilledAtMs = Math.max(refilledAtMs, performance.now()) + bytes / BYTES_PER_MS;
    }
    return fetch(path, init);
  });

  function clearTimer(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  /** A running timer is not restarted, because steady play would then postpone it indefinitely. */
  function updateTimer(): void {
    const throttleMs = refilledAtMs - performance.now() - BURST_BYTES / BYTES_PER_MS;
    const delayMs = getDelayMs(backup.getStatus(), failureCount, throttleMs);
    if (delayMs === undefined || document.hidden || runningCount > 0) clearTimer();
    else timer ??= setTimeout(() => void runAttempt(backup.upload), delayMs);
  }

  async function runAttempt(attempt: () => Promise<void>): Promise<void> {
    runningCount++;
    clearTimer();
    await attempt();
    runningCount--;
    failureCount = backup.getStatus().failure ? failureCount + 1 : 0;
    updateTimer();
    if (backup.getStatus().isUnsent) await backup.prepareUpload();
  }

  const check = (): Promise<void> => runAttempt(backup.check);

  let resumeCheck: Promise<void> | undefined;
  /** Returning to the page fires several events, which share one check. */
  function handleResume(): void {
    resumeCheck ??= check().finally(() => (resumeCheck = undefined));
  }

  function handleHide(): void {
    if (getDelayMs(backup.getStatus(), 0) === undefined) return;
    // Nothing asynchronous is certain to run once the page is closing.
    backup.flush();
    void runAttempt(backup.upload);
  }

  async function handleDecision(): Promise<void> {
    const bytes = await backup.prepareUpload();
    if (bytes === undefined) return;
    // An upload that could not outlive the page does not wait for the timer.
    const isUrgent = bytes > KEEPALIVE_BYTES && runningCount === 0 && !backup.getStatus().failure;
    if (document.hidden) handleHide();
    else if (isUrgent) await runAttempt(backup.upload);
  }

  backup.subscribe(updateTimer);
  host.subscribe(() => {
    if (host.getStatus().phase === phase) return;
    ({ phase } = host.getStatus());
    decisionCount = getDecisionCount(host);
    if (phase.name === 'playing') void check();
  });
  host.onCommit(({ decisions }) => {
    if (decisionCount === undefined || decisionCount === decisions) return;
    decisionCount = decisions;
    void handleDecision();
  });
  document.addEventListener('visibilitychange', () =>
    document.hidden ? handleHide() : handleResume(),
  );
  addEventListener('pagehide', handleHide);
  addEventListener('focus', handleResume);
  addEventListener('online', () => void check());
  handleResume();
  return { ...backup, check };
}
