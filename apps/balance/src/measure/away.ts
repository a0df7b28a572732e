import { advance, assertDefined, copyGame, HOUR_MS } from '@deadhead/sim';
import {
  findPilot,
  getPilotEffects,
  getTripPayout,
  getTripProgress,
  sumEntries,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { playActive } from '../bots/active.ts';
import { executeOrThrow } from '../execute-or-throw.ts';
import { sum } from '../sum.ts';

export interface AwayTrial {
  awayProfit: number;
  activeProfit: number;
}

const AWAY_MS = 8 * HOUR_MS;

/** Profit of the trips in progress, prorated by the fraction flown. */
export function getProfitInFlight(game: Game): number {
  const { rules, state } = game;
  let profit = 0;
  for (const { trip, pilotId } of state.ships) {
    if (!trip) continue;
    const margin = getTripPayout(game, trip) - trip.fuelCost;
    const pilot = assertDefined(findPilot(game, pilotId), 'pilot aboard');
    const isShared = margin > 0 && !pilot.avatar;
    const companyPct = isShared ? 100 - getPilotEffects(rules, pilot).sharePct : 100;
    profit += ((margin * companyPct) / 100) * getTripProgress(trip, state.nowMs);
  }
  return profit;
}

/** Copies `game`, then abandons the copy's charters and deletes its lines. */
export function copyWithDefaultOrders(game: Game): Game {
  const copy = copyGame(game);
  const { charters, lines } = game.state;
  for (const { id } of charters) executeOrThrow(copy, { type: 'abandonCharter', charterId: id });
  for (const { id } of lines) executeOrThrow(copy, { type: 'deleteLine', lineId: id });
  return copy;
}

function measureProfit(game: Game, play: (copy: Game, untilMs: number) => void): number {
  const copy = copyWithDefaultOrders(game);
  play(copy, game.state.nowMs + AWAY_MS);
  return sumEntries(copy.entries).profit + getProfitInFlight(copy) - getProfitInFlight(game);
}

/**
 * Simulates the next `AWAY_MS` on two copies of `game`: one with no player, one with the Active
 * bot. Neither has charters or lines.
 */
export function runAwayTrial(game: Game): AwayTrial {
  return {
    awayProfit: measureProfit(game, advance),
    activeProfit: measureProfit(game, playActive),
  };
}

export function getAwayPct(trials: readonly AwayTrial[]): number | null {
  const active = sum(trials.map(({ activeProfit }) => activeProfit));
  const away = sum(trials.map(({ awayProfit }) => awayProfit));
  return active > 0 ? (100 * away) / active : null;
}
