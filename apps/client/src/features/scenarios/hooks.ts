import { getScore } from '@deadhead/sim/scenarios';
import type { Score } from '@deadhead/sim/scenarios';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { readRecords, recordsChanged, type ScenarioRecord } from '../../engine/scenario-records.ts';
import type { ScenarioSession, ScenarioView } from '../../engine/scenario-session.ts';
import { useHost } from '../../game/host-context.ts';
import { showToast } from '../../ui/index.ts';
import { formatStorageError } from '../saves/actions.ts';

export function useScenarioView({ subscribe, getView }: ScenarioSession): ScenarioView {
  return useSyncExternalStore(subscribe, getView);
}

/** The score at the time shown. */
export function useScore({ run, position: { entries } }: ScenarioView): Score {
  const { scenario } = run.setup;
  return useMemo(() => getScore(scenario, entries), [scenario, entries]);
}

export function showStorageError(error: unknown): void {
  showToast(formatStorageError(error), 'error');
}

/** The stored records; undefined until they are first read. */
export function useRecords(): ScenarioRecord[] | undefined {
  const { database } = useHost();
  const [records, setRecords] = useState<ScenarioRecord[]>();
  useEffect(() => {
    function refreshRecords(): void {
      database.read(readRecords).then(setRecords, (error: unknown) => {
        showStorageError(error);
        setRecords([]);
      });
    }
    refreshRecords();
    return recordsChanged.listen(refreshRecords);
  }, [database]);
  return records;
}

export function allowsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
