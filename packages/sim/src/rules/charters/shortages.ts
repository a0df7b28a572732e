import type { Shortage } from '@deadhead/content';
import { uniqBy } from 'es-toolkit';
import { findApproaches } from '../../model/approaches.ts';
import type { Game } from '../../model/game.ts';
import { createRng, getRandomInt, pickRandom } from '../../utilities/random.ts';
import { DAY_MS } from '../../utilities/units.ts';
import { isHq } from '../company/hqs.ts';
import { getDayIndex, getDayStartMs } from '../logbook/entries.ts';

export interface ScheduledShortage {
  shortage: Shortage;
  announcedDay: number;
  opensDay: number;
}

/**
 * Ports with `requires` have a draw of their own, so that they take no shortage from a company that
 * has not reached them. Each name is also the label of its random stream.
 */
const SHORTAGE_GROUPS = ['shortage', 'late-shortage'] as const;
type ShortageGroup = (typeof SHORTAGE_GROUPS)[number];

/** A shortage opens this long before the closest approach, so that its charters span the window. */
const DAYS_BEFORE_APPROACH = 1;

/** Depends only on the seed and the sky, so that no purchase can move or repeat a shortage. */
function drawShortage(
  { rules, state }: Game,
  cycle: number,
  group: ShortageGroup,
): ScheduledShortage | undefined {
  const { everyDays, noticeDays } = rules.tuning.charters.shortage;
  const fromMs = getDayStartMs(state, cycle * everyDays);
  const toMs = fromMs + everyDays * DAY_MS;
  const candidates = rules.content.shortages
    .filter(({ portId }) => !!rules.ports.get(portId)?.requires === (group === 'late-shortage'))
    .flatMap((shortage) =>
      findApproaches(rules, { fromId: shortage.windowPortId, toId: shortage.portId }, fromMs, toMs)
        .filter(({ closestMs }) => closestMs >= fromMs && closestMs < toMs)
        .map(({ closestMs }) => ({
          shortage,
          opensDay: getDayIndex(state, closestMs) - DAYS_BEFORE_APPROACH,
        })),
    );
  if (candidates.length === 0) return undefined;
  const rng = createRng(state.seed, `${group}:${cycle}`);
  // Each shortage counts once, or a port with frequent windows would have most of them.
  const { shortage, opensDay } = pickRandom(
    rng,
    uniqBy(candidates, (each) => each.shortage),
  );
  return {
    shortage,
    opensDay,
    announcedDay: opensDay - getRandomInt(rng, noticeDays.min, noticeDays.max),
  };
}

/** The shortages announced on `day` at one of the company's HQs. */
export function listAnnouncedShortages(game: Game, day: number): ScheduledShortage[] {
  const { everyDays, noticeDays } = game.rules.tuning.charters.shortage;
  const getCycle = (notice: number): number =>
    Math.floor((day + notice + DAYS_BEFORE_APPROACH) / everyDays);
  return [...new Set([getCycle(noticeDays.min), getCycle(noticeDays.max)])]
    .flatMap((cycle) => SHORTAGE_GROUPS.flatMap((group) => drawShortage(game, cycle, group) ?? []))
    .filter(({ shortage, announcedDay }) => announcedDay === day && isHq(game, shortage.portId));
}
