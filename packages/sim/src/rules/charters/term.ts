import { findCharter, incrementCounter } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getRouteCloseMs } from '../../model/route-season.ts';
import type { Charter, CharterOffer, Contract, EntryOf } from '../../model/state.ts';
import { HOUR_MS } from '../../utilities/units.ts';
import { appendLogbookEntry } from '../logbook/entries.ts';

export function getReputation({ state }: Game, clientId: string): number {
  return state.reputation[clientId] ?? 0;
}

export function sumReputation({ state }: Game): number {
  return Object.values(state.reputation).reduce((sum, points) => sum + points, 0);
}

/** The number of charters that the company can hold at once. */
export function countCharterSlots(game: Game): number {
  const { baseSlots, slotReputation } = game.rules.tuning.charters;
  const reputation = sumReputation(game);
  return baseSlots + slotReputation.filter((threshold) => reputation >= threshold).length;
}

function logCharter(
  game: Game,
  charter: Charter,
  status: EntryOf<'charter'>['status'],
  credits = 0,
): void {
  const {
    id: charterId,
    clientId,
    goodId,
    originId: fromId,
    destinationId: toId,
    deliveredT,
    quotaT,
  } = charter;
  appendLogbookEntry(game, {
    kind: 'charter',
    credits,
    status,
    charterId,
    clientId,
    goodId,
    fromId,
    toId,
    deliveredT,
    quotaT,
  });
}

/** The charter that accepting `offer` now would start. It ends with its route's season at the latest. */
export function createCharter({ rules, state }: Game, offer: CharterOffer): Charter {
  const startMs = Math.max(state.nowMs, offer.opensMs);
  const route = { fromId: offer.originId, toId: offer.destinationId };
  const closeMs = getRouteCloseMs(rules, route, startMs);
  return {
    ...offer,
    startMs,
    // A content edit can close the route while the offer is open, and a term must not be empty.
    endMs: Math.min(startMs + offer.termHours * HOUR_MS, Math.max(closeMs, startMs + HOUR_MS)),
    stockFromMs: startMs - Math.round(rules.tuning.charters.initialStockHours * HOUR_MS),
    loadedT: 0,
    deliveredT: 0,
  };
}

export function startCharter(game: Game, offer: CharterOffer): void {
  const { charterOffers, charters } = game.state;
  const charter = createCharter(game, offer);
  charterOffers.splice(charterOffers.indexOf(offer), 1);
  charters.push(charter);
  incrementCounter(game, 'chartersAccepted');
  logCharter(game, charter, 'accepted');
}

/** Cargo in flight keeps its pay, but no longer counts towards the quota. */
export function endCharter(game: Game, charter: Charter, status: 'ended' | 'abandoned'): void {
  const { charters } = game.state;
  charters.splice(charters.indexOf(charter), 1);
  logCharter(game, charter, status);
}

/** Counts delivered cargo towards its quota, and pays the bonus on the load that meets it. */
export function recordCharterDelivery(game: Game, { charterId, massT }: Contract): void {
  if (charterId === undefined) return;
  incrementCounter(game, 'charterDeliveries');
  const charter = findCharter(game, charterId);
  if (!charter) return;
  const wasMet = charter.deliveredT >= charter.quotaT;
  charter.deliveredT += massT;
  if (wasMet || charter.deliveredT < charter.quotaT) return;
  game.state.reputation[charter.clientId] = getReputation(game, charter.clientId) + 1;
  incrementCounter(game, 'quotasMet');
  incrementCounter(game, 'profit', charter.bonus);
  logCharter(game, charter, 'quota-met', charter.bonus);
}
