import { sumBy } from 'es-toolkit';
import { takeEntries } from '../model/game.ts';
import type { Route } from '../model/approaches.ts';
import type { Game } from '../model/game.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Entry } from '../model/state.ts';
import { sumMassT } from '../rules/contracts/pay.ts';
import { getEntryProfit } from '../rules/logbook/totals.ts';
import { getTripProfit } from '../rules/trips/landing.ts';
import { getTripProgress } from '../rules/trips/leg.ts';
import { advanceInSteps, prepareForecast } from './forecast.ts';
import type { Change, Steps } from './forecast.ts';
import { sumBonuses } from './ledger.ts';

/** A leg flown for a line, whether it has landed or not. */
export interface LineFlight extends Route {
  lineId: number;
  holdT: number;
  massT: number;
  charterT: number;
}

export interface LineForecast {
  durationMs: number;
  /** The company's profit, with each trip in flight at either end counted by its progress. */
  profit: number;
  /** The part of `profit` that is quota bonuses. */
  bonus: number;
  /** The legs that start during the forecast. */
  flights: LineFlight[];
}

export interface FlightSummary {
  /** Each is a fraction from 0 to 1. `charterLoadFactor` is the charters' part of `loadFactor`. */
  emptyShare: number;
  loadFactor: number;
  charterLoadFactor: number;
}

/** The profit of the trips in flight, each in proportion to its progress. */
export function sumAccruedProfit(game: Game): number {
  const { ships, nowMs } = game.state;
  return sumBy(ships, (ship) =>
    ship.trip
      ? Math.round(getTripProfit(game, ship, ship.trip) * getTripProgress(ship.trip, nowMs))
      : 0,
  );
}

function listLandedFlights(entries: readonly Entry[], earlierShipIds: Set<number>): LineFlight[] {
  return entries.flatMap((entry) => {
    if (entry.kind !== 'delivery' && entry.kind !== 'deadhead') return [];
    if (earlierShipIds.delete(entry.shipId) || !entry.line) return [];
    const { fromId, toId, line } = entry;
    const { massT = 0, charterT = 0 } = entry.kind === 'delivery' ? entry : {};
    return { lineId: line.id, fromId, toId, holdT: line.holdT, massT, charterT };
  });
}

function listActiveFlights({ rules, state }: Game, earlierShipIds: Set<number>): LineFlight[] {
  return state.ships.flatMap((ship) => {
    if (ship.trip?.lineId === undefined || earlierShipIds.has(ship.id)) return [];
    const { lineId, fromId, toId, contracts } = ship.trip;
    return {
      lineId,
      fromId,
      toId,
      holdT: getShipSpec(rules, ship).holdT,
      massT: sumMassT(contracts),
      charterT: sumMassT(contracts.filter(({ charterId }) => charterId !== undefined)),
    };
  });
}

/**
 * Simulates `lines.forecastHours` after `change`. Any command ends fleet sleep, so the default,
 * which gives the baseline, is `backToWork`.
 */
export function* runLineForecast(
  original: Game,
  change: Change = { type: 'backToWork' },
): Steps<LineForecast> {
  const { forecastHours } = original.rules.tuning.lines;
  const { game, fromMs, toMs } = prepareForecast(original, change, forecastHours);
  const accruedBefore = sumAccruedProfit(game);
  // The ships whose present trip began before the forecast. Each is removed when it lands.
  const earlierShipIds = new Set(game.state.ships.flatMap(({ id, trip }) => (trip ? id : [])));
  yield* advanceInSteps(game, toMs);
  const entries = takeEntries(game);
  return {
    durationMs: toMs - fromMs,
    profit: sumBy(entries, getEntryProfit) + sumAccruedProfit(game) - accruedBefore,
    bonus: sumBonuses(entries),
    flights: [
      ...listLandedFlights(entries, earlierShipIds),
      ...listActiveFlights(game, earlierShipIds),
    ],
  };
}

/** Summarizes the flights of `lineIds`, on `route` only if it is given; undefined if there are none. */
export function summarizeFlights(
  { flights }: LineForecast,
  lineIds: readonly number[],
  route?: Route,
): FlightSummary | undefined {
  const matches = flights.filter(
    ({ lineId, fromId, toId }) =>
      lineIds.includes(lineId) && (!route || (fromId === route.fromId && toId === route.toId)),
  );
  if (matches.length === 0) return undefined;
  const capacityT = sumBy(matches, ({ holdT }) => holdT);
  return {
    emptyShare: matches.filter(({ massT }) => massT === 0).length / matches.length,
    loadFactor: sumBy(matches, ({ massT }) => massT) / capacityT,
    charterLoadFactor: sumBy(matches, ({ charterT }) => charterT) / capacityT,
  };
}
