import { execute } from '../commands/execute.ts';
import type { Command } from '../commands/execute.ts';
import { copyGame, findPilot, findShip, takeEntries } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Entry, Pilot } from '../model/state.ts';
import { getSleepAtMs } from '../rules/company/fleet-sleep.ts';
import { getEntryProfit } from '../rules/logbook/totals.ts';
import { holdContracts } from '../rules/pilots/scheduling.ts';
import { getTripProfit } from '../rules/trips/landing.ts';
import { advance } from '../simulation/advance.ts';
import type { AdvanceOptions } from '../simulation/advance.ts';
import { EventKind } from '../simulation/schedule.ts';
import type { ScheduledEvent } from '../simulation/schedule.ts';
import { assertDefined } from '../utilities/assert.ts';
import { HOUR_MS } from '../utilities/units.ts';
import { appendActivity, getActivity } from './forecast-timeline.ts';
import type { Span } from './forecast-timeline.ts';
import { canFindJob } from './forecast-waits.ts';

const EVENTS_PER_STEP = 50;

export interface PilotForecast {
  profit: number;
  profitInFlight: number;
  /** Contiguous, from `fromMs` to `toMs`. */
  spans: Span[];
}

export interface Forecast {
  fromMs: number;
  toMs: number;
  /** When Independent pilots stop taking work; null if there are none. */
  quietAtMs: number | null;
  /** The profit of trips that land by `toMs`, as the logbook will record it. */
  profit: number;
  /** The profit of trips still in flight at `toMs`. */
  profitInFlight: number;
  pilots: Map<number, PilotForecast>;
  /** The logbook entries that the forecast period will add. */
  entries: Entry[];
}

/** A computation that yields often, so that its caller can time-slice it. */
export type Steps<Result> = Generator<void, Result, void>;

/** One command, or several that make one decision. */
export type Change = Command | Command[];

/** Copies `game` without held contracts and without events that the player cannot see yet. */
function copyForForecast(game: Game): Game {
  const copy = { ...copyGame(game), suppressesEvents: true };
  holdContracts(copy, []);
  for (const { trip } of copy.state.ships) if (trip?.event?.deadlineMs === null) trip.event = null;
  return copy;
}

function getProfitInFlight(game: Game, pilot: Pilot): number {
  const ship = findShip(game, pilot.shipId);
  return ship?.trip ? getTripProfit(game, ship, ship.trip) : 0;
}

/** Copies the game, executes `decision` on the copy, and limits `hours` by fleet sleep. */
export function prepareForecast(
  original: Game,
  decision: Change,
  hours: number,
): Pick<Forecast, 'fromMs' | 'toMs' | 'quietAtMs'> & { game: Game } {
  const game = copyForForecast(original);
  for (const command of [decision].flat()) execute(game, command);
  const { nowMs: fromMs, pilots } = game.state;
  const quietAtMs = pilots.some(({ mode }) => mode === 'independent') ? getSleepAtMs(game) : null;
  const horizonMs = fromMs + Math.round(hours * HOUR_MS);
  const toMs = Math.max(fromMs, Math.min(horizonMs, quietAtMs ?? Infinity));
  return { game, fromMs, toMs, quietAtMs };
}

export function* advanceInSteps(
  game: Game,
  toMs: number,
  onEvent?: (event: ScheduledEvent) => void,
  onShipOrder?: AdvanceOptions['onShipOrder'],
): Steps<void> {
  do yield;
  while (!advance(game, toMs, { maxEvents: EVENTS_PER_STEP, onEvent, onShipOrder }).done);
}

/**
 * Simulates a copy of the game for `hours`, or until fleet sleep. `decision` is executed on
 * the copy first.
 */
export function* runForecast(
  original: Game,
  decision: Change = [],
  hours = original.rules.tuning.independents.forecastHours,
): Steps<Forecast> {
  const { game, fromMs, toMs, quietAtMs } = prepareForecast(original, decision, hours);
  const { state } = game;
  const pilots = new Map<number, PilotForecast>(
    state.pilots.map(({ id }) => [id, { profit: 0, profitInFlight: 0, spans: [] }]),
  );
  const getPilotForecast = (pilotId: number): PilotForecast =>
    assertDefined(pilots.get(pilotId), 'pilotId', pilotId);

  function recordActivity(pilot: Pilot, isStuck: boolean): void {
    appendActivity(
      getPilotForecast(pilot.id).spans,
      getActivity(game, pilot, isStuck),
      state.nowMs,
      toMs,
    );
  }

  function onEvent(event: ScheduledEvent): void {
    if (!('pilot' in event || 'ship' in event)) return;
    const pilot = 'pilot' in event ? event.pilot : findPilot(game, event.ship.pilotId);
    if (pilot) recordActivity(pilot, event.kind === EventKind.decision);
  }

  for (const pilot of state.pilots) {
    const ship = findShip(game, pilot.shipId);
    const isFree = ship && !ship.trip;
    recordActivity(pilot, !!isFree && !canFindJob(game, pilot, ship));
  }
  yield* advanceInSteps(game, toMs, onEvent, (pilot) => recordActivity(pilot, false));

  let profit = 0;
  const entries = takeEntries(game);
  for (const entry of entries) {
    profit += getEntryProfit(entry);
    if (entry.kind === 'delivery' || entry.kind === 'deadhead')
      getPilotForecast(entry.pilotId).profit += getEntryProfit(entry);
  }
  let profitInFlight = 0;
  for (const pilot of state.pilots) {
    const pilotForecast = getPilotForecast(pilot.id);
    pilotForecast.profitInFlight = getProfitInFlight(game, pilot);
    profitInFlight += pilotForecast.profitInFlight;
  }
  return { fromMs, toMs, quietAtMs, profit, profitInFlight, pilots, entries };
}

/** Any command ends fleet sleep, so the baseline executes `backToWork`. */
export function* compareForecasts(
  game: Game,
  change: Change,
  hours?: number,
): Steps<{ before: Forecast; after: Forecast }> {
  const before = yield* runForecast(game, { type: 'backToWork' }, hours);
  return { before, after: yield* runForecast(game, change, hours) };
}
