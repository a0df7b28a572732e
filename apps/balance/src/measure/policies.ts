import { advance, copyGame, DAY_MS, execute, HOUR_MS, takeEntries } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { isHop, sumEntries } from '@deadhead/sim/queries';
import { playActive } from '../bots/active.ts';
import { startNextShuttle } from '../bots/network/shuttles.ts';
import { acceptCharters, applyPlan, choosePlan, updateNetwork } from '../bots/network/update.ts';
import { copyWithDefaultOrders, getProfitInFlight } from './away.ts';

export const POLICIES = [
  'default',
  'oneTap',
  'bestShuttles',
  'skyIgnored',
  'planned',
  'active',
] as const;
export type Policy = (typeof POLICIES)[number];

export interface PolicyResult {
  profit: number;
  longLegCount: number;
  emptyLongLegCount: number;
}

export interface PolicyTrial {
  day: number;
  results: Record<Policy, PolicyResult>;
  /** Profit on the last two days of a week with no player. */
  weekEndProfits: Record<'default' | 'planned', number>;
}

export const TRIAL_HOURS = 48;
const TRIAL_MS = TRIAL_HOURS * HOUR_MS;
const WEEK_MS = 7 * DAY_MS;
/** Less than the shortest `awakeHours`, so that fleet sleep does not affect a comparison. */
const WAKE_INTERVAL_MS = 12 * HOUR_MS;

export function getEmptyPct({ emptyLongLegCount, longLegCount }: PolicyResult): number {
  return longLegCount && (100 * emptyLongLegCount) / longLegCount;
}

function advanceUnattended(game: Game, untilMs: number): void {
  while (game.state.nowMs < untilMs) {
    execute(game, { type: 'backToWork' });
    advance(game, Math.min(untilMs, game.state.nowMs + WAKE_INTERVAL_MS));
  }
}

/** Runs `play` on `game` for `TRIAL_MS`. Unfinished trips are prorated at both ends. */
export function measurePeriod(game: Game, play = advanceUnattended): PolicyResult {
  const { rules, state } = game;
  const startProfit = getProfitInFlight(game);
  takeEntries(game);
  play(game, state.nowMs + TRIAL_MS);
  const entries = takeEntries(game);
  const longLegs = entries.filter(
    (entry) =>
      (entry.kind === 'delivery' || entry.kind === 'deadhead') &&
      !isHop(rules, rules.sky.getDistanceKm(entry.fromId, entry.toId, entry.atMs)),
  );
  return {
    profit: sumEntries(entries).profit + getProfitInFlight(game) - startProfit,
    longLegCount: longLegs.length,
    emptyLongLegCount: longLegs.filter(({ kind }) => kind === 'deadhead').length,
  };
}

function startOneTapShuttles(game: Game): void {
  while (startNextShuttle(game));
}

/** Chooses charters as if every route were at its mean distance, then plans their lines as usual. */
function planWithoutSky(game: Game): void {
  const { charterIds } = choosePlan(game, {
    sampleDistances: (fromId, toId) => [game.rules.sky.getMeanKm(fromId, toId)],
    usesForecast: false,
  });
  acceptCharters(game, charterIds);
  updateNetwork(game, { charters: game.state.charters });
}

/**
 * Compares the policies from `startMs`, on copies of `game` that fly on default orders until then.
 * Check-in's own charters are returned to the offers, so that every policy has the same choice.
 */
export function runPolicyTrial(game: Game, day: number, startMs: number): PolicyTrial {
  const base = copyWithDefaultOrders(game);
  base.state.charterOffers.push(...structuredClone(game.state.charters));
  advanceUnattended(base, startMs);
  function createCopy(applyPolicy?: (copy: Game) => void): Game {
    const copy = copyGame(base);
    applyPolicy?.(copy);
    return copy;
  }
  function measureWeekEnd(copy: Game): number {
    advanceUnattended(copy, startMs + WEEK_MS - TRIAL_MS);
    return measurePeriod(copy).profit;
  }
  const plan = choosePlan(base);
  const chartered = createCopy((copy) => acceptCharters(copy, plan.charterIds));
  const planned = createCopy((copy) => applyPlan(copy, plan));
  const unplanned = createCopy();
  const oneTap = measurePeriod(createCopy(startOneTapShuttles));
  const shuttles = measurePeriod(createCopy((copy) => updateNetwork(copy, { maxStops: 2 })));
  const freeActive = measurePeriod(chartered, playActive);
  const lineActive = measurePeriod(copyGame(planned), playActive);
  const results = {
    default: measurePeriod(unplanned),
    oneTap,
    bestShuttles: oneTap.profit > shuttles.profit ? oneTap : shuttles,
    skyIgnored: measurePeriod(createCopy(planWithoutSky)),
    planned: measurePeriod(planned),
    active: freeActive.profit > lineActive.profit ? freeActive : lineActive,
  };
  const weekEndProfits = { default: measureWeekEnd(unplanned), planned: measureWeekEnd(planned) };
  return { day, results, weekEndProfits };
}
