import type { Game } from '../model/game.ts';
import { createCharter } from '../rules/charters/term.ts';
import { HOUR_MS } from '../utilities/units.ts';
import { appraiseCharter } from './charter-appraisal.ts';
import { getCharterSlots, listOpenOffers, listShortageOffers } from './charter-offers.ts';
import type { ShortageOffers } from './charter-offers.ts';
import { listCharterProgress } from './charter-progress.ts';
import type { CharterProgress } from './charter-progress.ts';

export type CharterAlert =
  /** `first` ends soonest of the `count` charters concerned. */
  | { kind: 'unserved' | 'ending'; first: CharterProgress; count: number }
  | ({ kind: 'shortage' } & ShortageOffers)
  | { kind: 'slots'; freeCount: number; offerCount: number };

const MAX_ALERTS = 2;

function groupCharters(kind: 'unserved' | 'ending', held: CharterProgress[]): CharterAlert[] {
  return held[0] ? [{ kind, first: held[0], count: held.length }] : [];
}

function listSlotAlerts(game: Game): CharterAlert[] {
  const { usedCount, slotCount } = getCharterSlots(game);
  if (usedCount >= slotCount) return [];
  const offerCount = listOpenOffers(game).filter(
    (offer) => appraiseCharter(game, createCharter(game, offer)).carrier,
  ).length;
  return offerCount > 0 ? [{ kind: 'slots', freeCount: slotCount - usedCount, offerCount }] : [];
}

/** The most urgent matters for the Bridge, at most one of each kind. */
export function listCharterAlerts(game: Game): CharterAlert[] {
  const { rules, state } = game;
  const warningMs = state.nowMs + rules.tuning.charters.endWarningHours * HOUR_MS;
  const held = listCharterProgress(game);
  const ending = held.filter(({ charter }) => charter.endMs <= warningMs);
  const unserved = held.filter(
    ({ charter, shipCount, inboundT }) => charter.endMs > warningMs && shipCount + inboundT === 0,
  );
  const [shortage] = listShortageOffers(game).filter(
    (each) => !state.charters.some(({ shortageId }) => shortageId === each.shortage.id),
  );
  const alerts = [
    ...groupCharters('unserved', unserved),
    ...groupCharters('ending', ending),
    ...(shortage ? [{ kind: 'shortage', ...shortage } as const] : []),
  ];
  return alerts.length < MAX_ALERTS
    ? [...alerts, ...listSlotAlerts(game)]
    : alerts.slice(0, MAX_ALERTS);
}
