import type { Entry, Game } from '@deadhead/sim';
import { findPilot } from '@deadhead/sim/queries';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { useSession } from '../../game/hooks.ts';
import { listEntryFlashes, listLaunchFlashes, type Flash } from './flashes.tsx';

/** Flashes show one at a time, so a longer queue would be out of date. Landings are exempt. */
const MAX_QUEUE_LENGTH = 3;

function isLaunch({ cue }: Flash): boolean {
  return cue === 'launch';
}

/** Appends `added`, drops queued launches, and trims the oldest flashes that are not landings. */
function appendFlashes(queue: readonly Flash[], added: readonly Flash[]): Flash[] {
  const flashes = [
    ...queue.filter((flash) => !isLaunch(flash) && !added.some(({ key }) => key === flash.key)),
    ...added,
  ];
  return flashes.filter(
    ({ cue }, index) => cue === 'landing' || index >= flashes.length - MAX_QUEUE_LENGTH,
  );
}

/** After a trip has ended, only its pilot's mode shows whether it was Independent. */
function isIndependentEvent(game: Game, entry: Entry): boolean {
  return entry.kind === 'event' && findPilot(game, entry.pilotId)?.mode === 'independent';
}

function subscribeToVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/**
 * The next flash to show, and a function that removes one. It queues live entries and those of
 * absences too short for an away report, and returns no flash while the page is hidden.
 */
export function useFlashQueue(): [Flash | undefined, (flash: Flash) => void] {
  const session = useSession();
  const [queue, setQueue] = useState<Flash[]>([]);
  const isHidden = useSyncExternalStore(subscribeToVisibility, () => document.hidden);
  const removeFlash = useCallback(
    (flash: Flash) => setQueue((flashes) => flashes.filter((other) => other !== flash)),
    [],
  );
  // A launch would be out of date when the player returns.
  if (isHidden && queue.some(isLaunch)) setQueue(queue.filter((flash) => !isLaunch(flash)));

  useEffect(() => {
    const { getGame, getLogbook, readLogbook, takeMissedRanges, subscribe, onEntries } = session;
    function enqueueFlashes(added: Flash[]): void {
      if (added.length > 0) setQueue((flashes) => appendFlashes(flashes, added));
    }
    async function enqueueMissedEntries(): Promise<void> {
      for (const { fromSeq, toSeq } of takeMissedRanges()) {
        const logbook = getLogbook(fromSeq) ?? (await readLogbook());
        const game = getGame();
        const entries = logbook.filter(
          (entry) => entry.seq >= fromSeq && entry.seq < toSeq && !isIndependentEvent(game, entry),
        );
        enqueueFlashes(listEntryFlashes(game, game, entries));
      }
    }

    let before = getGame();
    let after = before;
    enqueueMissedEntries().catch(reportError);
    const unsubscribers = [
      subscribe(() => {
        [before, after] = [after, getGame()];
        enqueueFlashes(listLaunchFlashes(before, after));
        enqueueMissedEntries().catch(reportError);
      }),
      // `onEntries` fires just after `subscribe` for the same commit.
      onEntries(
        (entries, live) => live && enqueueFlashes(listEntryFlashes(before, after, entries)),
      ),
    ];
    return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
  }, [session]);

  return [isHidden ? undefined : queue[0], removeFlash];
}
