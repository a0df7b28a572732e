import { DAY_MS } from '@deadhead/sim';
import type { Entry, Game } from '@deadhead/sim';
import { evaluateTarget } from './criteria.ts';
import type { TargetResult } from './criteria.ts';

const MEASURED_DAYS = 14;

/**
 * Counts the calls that ring during a visit, all of which the bot answers. One is a repeat if it
 * rang during any visit before. A call that rings and expires between visits is not counted.
 */
export class CallRepeats {
  ringCount = 0;
  readonly callIds = new Set<string>();

  recordEntries({ state }: Game, entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry.kind !== 'event' || !entry.answered) continue;
      if (entry.atMs >= state.foundedMs + MEASURED_DAYS * DAY_MS) return;
      this.ringCount++;
      this.callIds.add(entry.eventId);
    }
  }
}

export function evaluateCallRepeats({ ringCount, callIds }: CallRepeats): TargetResult {
  return evaluateTarget(
    'call-repeats',
    `Repeats among calls that ring in a visit, to day ${MEASURED_DAYS}`,
    (100 * (ringCount - callIds.size)) / ringCount,
    { target: 'under 30%', unit: 'percent', isMet: (pct) => pct < 30 },
  );
}
