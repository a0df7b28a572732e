import type { Entry } from '../model/state.ts';
import { getEntryProfit } from '../rules/logbook/totals.ts';

export interface LineTotals {
  /** The profit of the line's flights. Quota bonuses belong to the company, not to a line. */
  profit: number;
  legCount: number;
  emptyLegCount: number;
  /** `carriedT / capacityT` is the load factor. */
  carriedT: number;
  capacityT: number;
}

/** The totals of each line that flew in `entries`, by `getKey(lineId)`. Equal keys are summed. */
export function sumLineTotals(
  entries: Iterable<Entry>,
  getKey = (lineId: number): number => lineId,
): Map<number, LineTotals> {
  const byLine = new Map<number, LineTotals>();
  for (const entry of entries) {
    if ((entry.kind !== 'delivery' && entry.kind !== 'deadhead') || !entry.line) continue;
    const key = getKey(entry.line.id);
    let totals = byLine.get(key);
    if (!totals)
      byLine.set(
        key,
        (totals = { profit: 0, legCount: 0, emptyLegCount: 0, carriedT: 0, capacityT: 0 }),
      );
    totals.profit += getEntryProfit(entry);
    totals.legCount++;
    totals.capacityT += entry.line.holdT;
    if (entry.kind === 'delivery') totals.carriedT += entry.massT;
    else totals.emptyLegCount++;
  }
  return byLine;
}
