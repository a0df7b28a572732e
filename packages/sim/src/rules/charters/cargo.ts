import type { Rules, ShipSpec } from '../../model/content-index.ts';
import { findCharter } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Refusal } from '../../model/refusal.ts';
import type { Charter, CharterOffer, Contract } from '../../model/state.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { HOUR_MS, MINUTE_MS } from '../../utilities/units.ts';

/** An amount of one charter's cargo, as a `dispatch` command names it. */
export interface CharterLoad {
  charterId: number;
  massT: number;
}

function getStockFromMs(rules: Rules, charter: Charter, atMs: number): number {
  const maxStockMs = Math.round(rules.tuning.charters.maxStockHours * HOUR_MS);
  return Math.max(charter.stockFromMs, atMs - maxStockMs);
}

/** The tonnes at the origin at `atMs`, if none are loaded before then; 0 outside the term. */
export function getStockT(rules: Rules, charter: Charter, atMs: number): number {
  if (atMs < charter.startMs || atMs >= charter.endMs) return 0;
  const supplyMs = Math.max(0, atMs - getStockFromMs(rules, charter, atMs));
  return Math.floor((supplyMs * charter.supplyTPerHour) / HOUR_MS);
}

export function getMinLotT({ condition }: CharterOffer): number {
  return condition?.kind === 'lot' ? condition.minT : 1;
}

/** Checks a charter's condition for `massT` of its cargo on a trip of `tripMs`. */
export function checkCondition(
  { condition }: CharterOffer,
  shipId: number,
  spec: ShipSpec,
  tripMs: number,
  massT: number,
): Refusal | undefined {
  switch (condition?.kind) {
    case 'transit': {
      const tripMinutes = Math.ceil(tripMs / MINUTE_MS);
      const { maxMinutes } = condition;
      return tripMinutes > maxMinutes
        ? { code: 'charter-transit', shipId, tripMinutes, maxMinutes }
        : undefined;
    }
    case 'lot':
      return massT < condition.minT
        ? { code: 'charter-lot', massT, minT: condition.minT }
        : undefined;
    case 'hold':
      return spec.model.holdKindIds?.includes(condition.holdKindId)
        ? undefined
        : { code: 'charter-hold', shipId, holdKindId: condition.holdKindId };
    case undefined:
      return undefined;
  }
}

/** Describes charter cargo as a contract, so that checks, pay and landing treat both alike. */
export function toCharterContract(
  charter: CharterOffer & { loadedT?: number },
  massT: number,
): Contract {
  const { id, originId, destinationId, goodId, classId, tier, longHaul } = charter;
  return {
    // `loadedT` grows with each load, which makes the id unique.
    id: `charter:${id}:${charter.loadedT ?? 0}`,
    slot: 0,
    originId,
    destinationId,
    goodId,
    classId,
    tier,
    massT,
    payout: massT * charter.payPerT,
    longHaul,
    postedMs: charter.opensMs,
    firstContact: false,
    priority: null,
    charterId: id,
  };
}

/** Removes a validated load from its charter's stock. */
export function takeCharterCargo(game: Game, { charterId, massT }: Contract): void {
  const charter = assertDefined(findCharter(game, charterId), 'charterId', charterId);
  const supplyMs = Math.ceil((massT * HOUR_MS) / charter.supplyTPerHour);
  charter.stockFromMs = getStockFromMs(game.rules, charter, game.state.nowMs) + supplyMs;
  charter.loadedT += massT;
}
