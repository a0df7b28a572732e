import { SECOND_MS } from '@deadhead/sim';
import pLimit from 'p-limit';
import type { Database } from '../engine/database.ts';
import { recordsChanged } from '../engine/scenario-records.ts';
import { createSignal } from '../utilities/signal.ts';
import type { Fetch } from './api.ts';
import type { Backup } from './backup.ts';
import { hasUnsentRecords, syncRecords } from './scenario-sync.ts';
import { getRetryDelayMs } from './schedule.ts';

/** Steady play uploads at most once in this time. */
const MIN_INTERVAL_MS = 20 * SECOND_MS;

export type ScenarioBackupStatus = 'onDevice' | 'pending' | 'backedUp';

export interface ScenarioBackup {
  readonly getStatus: () => ScenarioBackupStatus;
  readonly subscribe: (listener: () => void) => () => void;
  /** Merges the account's records with the device's, in both directions. It never rejects. */
  readonly check: () => Promise<void>;
}

/** Uploads changed records. Until there are some, or `check` is called, it sends no request. */
export function startScenarioBackup(
  database: Database,
  company: Pick<Backup, 'getStatus' | 'subscribe'>,
  fetchPath: Fetch = (path, init) => fetch(path, init),
): ScenarioBackup {
  const enqueueTask = pLimit(1);
  const changed = createSignal();
  let status: ScenarioBackupStatus = 'onDevice';
  let accountId = company.getStatus().account?.id;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let nextUploadMs = 0;
  let failureCount = 0;
  let isCheckDue = false;

  function setStatus(next: ScenarioBackupStatus): void {
    status = next;
    changed.emit();
  }

  function scheduleSync(): void {
    if (!accountId || document.hidden) return;
    const delayMs = Math.max(getRetryDelayMs(failureCount), nextUploadMs - performance.now());
    timer ??= setTimeout(() => void runSync(), delayMs);
  }

  async function attemptSync(): Promise<void> {
    const id = accountId;
    if (!id) return setStatus('onDevice');
    try {
      if (isCheckDue || (await hasUnsentRecords(database, id))) {
        await syncRecords(database, id, fetchPath, isCheckDue);
        nextUploadMs = performance.now() + MIN_INTERVAL_MS;
      }
      isCheckDue = false;
      failureCount = 0;
      setStatus((await hasUnsentRecords(database, id)) ? 'pending' : 'backedUp');
    } catch {
      failureCount++;
      setStatus('pending');
      scheduleSync();
    }
  }

  async function handleRecordsChange(): Promise<void> {
    if (!accountId || !(await hasUnsentRecords(database, accountId).catch(() => true))) return;
    setStatus('pending');
    scheduleSync();
  }

  function runSync(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    return enqueueTask(attemptSync);
  }

  company.subscribe(() => {
    if (company.getStatus().account?.id === accountId) return;
    accountId = company.getStatus().account?.id;
    void runSync();
  });
  recordsChanged.listen(() => void enqueueTask(handleRecordsChange));
  document.addEventListener('visibilitychange', () => void runSync());
  addEventListener('online', () => void runSync());

  return {
    getStatus: () => status,
    subscribe: changed.listen,
    check() {
      isCheckDue = true;
      return runSync();
    },
  };
}
