import { HOUR_MS } from '../../src/index.ts';
import type { Entry, Game } from '../../src/index.ts';

/** Checks, across all stored states of one company, that charters conserve cargo and pay once. */
export class CharterAudit {
  /** Each charter's `payPerT` when first seen; null once it has left the state. */
  readonly #payById = new Map<number, number | null>();
  readonly #openIds = new Set<number>();
  readonly #paidIds = new Set<number>();

  checkEntry(entry: Entry): void {
    if (entry.kind !== 'charter' || entry.credits === 0) return;
    if (this.#paidIds.has(entry.charterId) || entry.deliveredT < entry.quotaT)
      throw new Error(`The bonus of charter ${entry.charterId} was paid twice or unearned`);
    this.#paidIds.add(entry.charterId);
  }

  checkState({ rules, state }: Game): void {
    const current = new Map(
      [...state.charterOffers, ...state.charters].map(({ id, payPerT }) => [id, payPerT]),
    );
    for (const [id, payPerT] of current) {
      if (this.#payById.has(id) && this.#payById.get(id) !== payPerT)
        throw new Error(`Charter ${id} was redrawn`);
      this.#payById.set(id, payPerT);
      this.#openIds.add(id);
    }
    for (const id of this.#openIds) {
      if (current.has(id)) continue;
      this.#payById.set(id, null);
      this.#openIds.delete(id);
    }
    for (const { id, startMs, supplyTPerHour, loadedT, deliveredT } of state.charters) {
      const hours =
        Math.max(0, state.nowMs - startMs) / HOUR_MS + rules.tuning.charters.initialStockHours;
      if (loadedT > supplyTPerHour * hours)
        throw new Error(`Charter ${id} loaded more than its supply`);
      const inFlightT = state.ships
        .flatMap(({ trip }) => trip?.contracts ?? [])
        .reduce((sum, { charterId, massT }) => sum + (charterId === id ? massT : 0), 0);
      if (loadedT !== deliveredT + inFlightT)
        throw new Error(`Charter ${id} lost or duplicated cargo`);
    }
  }
}
