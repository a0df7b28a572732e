import { findCharter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Refusal, Refused } from '../model/refusal.ts';
import type { Contract, Ship } from '../model/state.ts';
import { checkCondition, getStockT, toCharterContract } from '../rules/charters/cargo.ts';
import type { CharterLoad } from '../rules/charters/cargo.ts';
import type { Leg } from '../rules/trips/leg.ts';

/** Converts a `dispatch` command's `charterLoads` to contracts, checking each against its charter's stock. */
export function resolveCharterLoads(
  game: Game,
  ship: Ship,
  loads: readonly CharterLoad[],
): Contract[] | Refused {
  const { rules, state } = game;
  const contracts: Contract[] = [];
  for (const { charterId, massT } of loads) {
    const charter = findCharter(game, charterId);
    if (!charter) return rejectCommand({ code: 'charter-not-held' });
    const isDuplicate = contracts.some((contract) => contract.charterId === charterId);
    if (isDuplicate || !Number.isSafeInteger(massT) || massT <= 0)
      return rejectCommand({ code: 'bad-amount' });
    const { originId, startMs } = charter;
    if (originId !== ship.portId)
      return rejectCommand({
        code: 'ship-elsewhere',
        shipId: ship.id,
        atId: ship.portId,
        originId,
      });
    if (state.nowMs < startMs)
      return rejectCommand({ code: 'charter-not-started', untilMs: startMs });
    const stockT = getStockT(rules, charter, state.nowMs);
    if (massT > stockT) return rejectCommand({ code: 'charter-stock', massT, stockT });
    contracts.push(toCharterContract(charter, massT));
  }
  return contracts;
}

export function checkCharterConditions(
  game: Game,
  ship: Ship,
  cargo: readonly Contract[],
  leg: Leg,
): Refusal | undefined {
  for (const { charterId, massT } of cargo) {
    const charter = findCharter(game, charterId);
    const refusal = charter && checkCondition(charter, ship.id, leg.spec, leg.durationMs, massT);
    if (refusal) return refusal;
  }
  return undefined;
}
