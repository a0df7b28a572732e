import { accountText } from '@deadhead/content';
import type { State } from '@deadhead/sim';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Backup } from '../../backup/backup.ts';
import { startScenarioBackup, type ScenarioBackup } from '../../backup/scenario-schedule.ts';
import { startBackup } from '../../backup/schedule.ts';
import type { BackupStatus } from '../../backup/status.ts';
import type { Host } from '../../engine/host.ts';
import { useHost, useStatus } from '../../game/host-context.ts';
import { showToast } from '../../ui/index.ts';

interface Backups {
  company: Backup;
  scenarios: ScenarioBackup;
}

const backupsByHost = new WeakMap<Host, Backups>();

/** Returns the host's backups, which start on the first call. */
export function getBackups(host: Host): Backups {
  let backups = backupsByHost.get(host);
  if (!backups) {
    const company = startBackup(host);
    company.onDownload(() => showToast(accountText.pickedUp, 'good'));
    backups = { company, scenarios: startScenarioBackup(host.database, company) };
    backupsByHost.set(host, backups);
  }
  return backups;
}

export function useBackup(): [Backup, BackupStatus] {
  const backup = getBackups(useHost()).company;
  return [backup, useSyncExternalStore(backup.subscribe, backup.getStatus)];
}

/** The company being played. These pages also show on a device that has none. */
export function useOpenCompany(): State | undefined {
  const phase = useStatus('phase');
  return useSyncExternalStore(useHost().onCommit, () =>
    phase.name === 'playing' ? phase.engine.getGame().state : undefined,
  );
}

export interface Fetched<Value> {
  value?: Value;
  error?: unknown;
  refresh: () => void;
}

/** Calls `fetchValue` now, on coming back online, and whenever `fetchValue` or `version` changes. */
export function useFetched<Value>(
  fetchValue: () => Promise<Value>,
  version?: string,
): Fetched<Value> {
  const [result, setResult] = useState<Omit<Fetched<Value>, 'refresh'>>({});
  const [refreshCount, setRefreshCount] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    const read = (): void =>
      void fetchValue().then(
        (value) => isCurrent && setResult({ value }),
        (error: unknown) => isCurrent && setResult({ error }),
      );
    read();
    addEventListener('online', read);
    return () => {
      isCurrent = false;
      removeEventListener('online', read);
    };
  }, [fetchValue, version, refreshCount]);
  return { ...result, refresh: () => setRefreshCount(refreshCount + 1) };
}
