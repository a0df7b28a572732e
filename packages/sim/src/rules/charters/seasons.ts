import type { Port } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import type { Game } from '../../model/game.ts';
import { getRouteCloseMs } from '../../model/route-season.ts';
import { HOUR_MS } from '../../utilities/units.ts';
import { listHqs } from '../company/hqs.ts';
import type { Lane } from '../contracts/lanes.ts';
import { getDayStartMs } from '../logbook/entries.ts';

/** When the last charter on `lane` that opens at `opensMs` must end; `Infinity` with no season. */
export function getLaneCloseMs(rules: Rules, { origin, to }: Lane, opensMs: number): number {
  return getRouteCloseMs(rules, { fromId: origin.port.id, toId: to.id }, opensMs);
}

/** A charter cannot be accepted with less of its season left than this: half the shortest term. */
export function getMinTermMs({ tuning }: Rules): number {
  return (tuning.charters.termHours.min * HOUR_MS) / 2;
}

/** The seasons whose rush offers are posted on `day`, with the longest notice that a shortage gets. */
export function listAnnouncedRushes(game: Game, day: number): { port: Port; opensMs: number }[] {
  const { rules, state } = game;
  const opensDay = day + rules.tuning.charters.shortage.noticeDays.max;
  return listHqs(game).flatMap((port) => {
    if (!port.season?.rushOffers) return [];
    const { isOpen, fromMs } = rules.sky.getSeason(port.id, getDayStartMs(state, opensDay + 1) - 1);
    return isOpen && fromMs >= getDayStartMs(state, opensDay) ? { port, opensMs: fromMs } : [];
  });
}
