import type { Scenario } from '@deadhead/content';
import type { Entry } from '../model/state.ts';
import { roundFigure } from '../rules/charters/offer-terms.ts';
import { sumEntries } from '../rules/logbook/totals.ts';
import { assertDefined } from '../utilities/assert.ts';

/** From worst to best. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

export interface Score {
  /** In the goal's unit: credits, tonnes, quotas, or percent to one decimal place. */
  value: number;
  /** Higher is better, for every kind of goal. */
  sortKey: number;
  /** Charter tonnes still to deliver before `value` can earn a medal. */
  missingT: number;
  medal: Medal | null;
  profit: number;
  deliveredT: number;
  emptyLegPct: number;
}

function toSortKey({ goal }: Scenario, value: number): number {
  return goal.kind === 'emptyLegs' ? 100 - value : value;
}

/** The score that each medal needs. */
export function getThresholds({ medals, par, goal }: Scenario): Record<Medal, number> {
  function getThreshold(medal: Medal): number {
    if (medals.basis === 'score') return medals[medal];
    const { idleScore, bestScore } = assertDefined(par, 'scenario.par');
    const exact = idleScore + ((bestScore - idleScore) * medals[medal]) / 100;
    // Rounding must not put a threshold beyond `bestScore`.
    return goal.kind === 'emptyLegs'
      ? Math.max(bestScore, Math.round(exact))
      : Math.min(bestScore, roundFigure(exact, 3));
  }
  return {
    bronze: getThreshold('bronze'),
    silver: getThreshold('silver'),
    gold: getThreshold('gold'),
  };
}

export function findMedal(scenario: Scenario, sortKey: number): Medal | null {
  const thresholds = getThresholds(scenario);
  return MEDALS.findLast((each) => sortKey >= toSortKey(scenario, thresholds[each])) ?? null;
}

function sumTonnes(entries: readonly Entry[], portId?: string, isCharterOnly = false): number {
  let sumT = 0;
  for (const entry of entries)
    if (entry.kind === 'delivery' && (portId ?? entry.toId) === entry.toId)
      sumT += isCharterOnly ? (entry.charterT ?? 0) : entry.massT;
  return sumT;
}

/** Scores all the entries of a run so far. A trip counts when it lands. */
export function getScore(scenario: Scenario, entries: readonly Entry[]): Score {
  const { goal } = scenario;
  const { profit, deliveries, deadheads } = sumEntries(entries);
  const emptyLegPct = Math.round((1000 * deadheads) / Math.max(1, deliveries + deadheads)) / 10;

  function getValue(): number {
    switch (goal.kind) {
      case 'profit':
        return profit;
      case 'tonnes':
        return sumTonnes(entries, goal.portId, goal.isCharterOnly);
      case 'quotas':
        return entries.filter((entry) => entry.kind === 'charter' && entry.status === 'quota-met')
          .length;
      case 'emptyLegs':
        return emptyLegPct;
    }
  }

  const value = getValue();
  const missingT =
    goal.kind === 'emptyLegs'
      ? Math.max(0, goal.minCharterT - sumTonnes(entries, undefined, true))
      : 0;
  const sortKey = missingT > 0 ? -missingT : toSortKey(scenario, value);
  const medal = findMedal(scenario, sortKey);
  return { value, sortKey, missingT, medal, profit, deliveredT: sumTonnes(entries), emptyLegPct };
}

/** From 0 to 1, which is gold. */
export function getMedalProgress(scenario: Scenario, { sortKey }: Score): number {
  const goldKey = toSortKey(scenario, getThresholds(scenario).gold);
  return Math.max(0, Math.min(1, sortKey / goldKey));
}
