import {
  advance,
  createRng,
  DAY_MS,
  execute,
  foundCompany,
  getRandomInt,
  HOUR_MS,
  MINUTE_MS,
  SECOND_MS,
} from '@deadhead/sim';
import type { Game, Pilot, Rules, Ship } from '@deadhead/sim';
import { countCharterSlots } from '@deadhead/sim/queries';
import { answerCalls } from './calls.ts';
import { claimGoals, makeInvestments, configureFleet } from './company.ts';
import { holdExplorers, releaseExplorers } from './exploration.ts';
import { canExplore, dispatchFleet } from './fleet.ts';
import type { OnlineSchedule } from './flights.ts';
import { updateNetwork } from './network/update.ts';
import { matchPilotsToLines } from './pilots/line-matching.ts';
import { matchPilotsToShips } from './pilots/ship-matching.ts';
import { chooseSpecialities } from './pilots/specialities.ts';
import { trainPilots } from './training.ts';

/** One play session. Both times are relative to `state.foundedMs`. */
export interface Visit {
  fromMs: number;
  untilMs: number;
}

/** Called with 'player' after the bot's turn to act, and with 'time' after the clock advances. */
export type StepListener = (cause: 'player' | 'time') => void;

const FIRST_VISIT_MS = 45 * MINUTE_MS;
export const VISITS_PER_DAY = 6;
const VISIT_MS = 10 * MINUTE_MS;
const VISIT_INTERVAL_MS = 3 * HOUR_MS;
/** Models the player's reaction time. */
const POLL_INTERVAL_MS = 10 * SECOND_MS;

/**
 * Returns the schedule of visit `index`. A seeded delay of up to 59 minutes varies how long after
 * the hourly board refresh each visit starts.
 */
export function getVisit(seed: number, index: number): Visit {
  if (index === 0) return { fromMs: 0, untilMs: FIRST_VISIT_MS };
  const day = Math.floor(index / VISITS_PER_DAY);
  const delayMs = getRandomInt(createRng(seed, `visit:${index}`), 0, 59) * MINUTE_MS;
  const fromMs = day * DAY_MS + (index % VISITS_PER_DAY) * VISIT_INTERVAL_MS + delayMs;
  return { fromMs, untilMs: fromMs + VISIT_MS };
}

export function createCompany(rules: Rules, seed: number, nowMs: number): Game {
  const companyId = `sample-${seed}-${nowMs}`;
  return foundCompany(rules, { companyId, name: 'Kestrel Freight', seed, nowMs });
}

/**
 * Advances to `untilMs`, calling `takeActions` first and after each interval with an event or pilot
 * decision.
 */
export function runBotLoop(
  game: Game,
  untilMs: number,
  takeActions: () => void,
  onStep?: StepListener,
): void {
  const { state } = game;
  for (let hasChanged = true; state.nowMs < untilMs;) {
    const { decisions } = state;
    if (hasChanged) takeActions();
    onStep?.('player');
    const { events } = advance(game, Math.min(untilMs, state.nowMs + POLL_INTERVAL_MS));
    onStep?.('time');
    hasChanged = events > 0 || state.decisions > decisions;
  }
}

interface VisitOptions {
  onStep?: StepListener;
  /** If true, the bot accepts no charter and changes no line. */
  skipsPlanning?: boolean;
  /** If false, the bot starts no crew swap. */
  swapsCrews?: boolean;
  /** If false, even the day's first plan is chosen without the forecast. */
  usesForecast?: boolean;
  /** The player makes only every `visitStep`th visit of the schedule. */
  visitStep?: number;
}

/** A pilot on a line is left to it, unless the board has a first contact, which needs the player. */
function isLeftToLine(game: Game, ship: Ship, pilot: Pilot): boolean {
  return pilot.line !== null && !canExplore(game, ship, pilot);
}

/** The Check-in bot: advances to the start of visit `index`, then plays until its end. */
export function playVisit(
  game: Game,
  index: number,
  {
    onStep,
    skipsPlanning = false,
    swapsCrews = !skipsPlanning,
    usesForecast = true,
    visitStep = 1,
  }: VisitOptions = {},
): void {
  const { foundedMs, seed } = game.state;
  const { fromMs, untilMs } = getVisit(seed, index);
  const getNextOnlineMs: OnlineSchedule = (atMs) => {
    let visitIndex = index;
    while (foundedMs + getVisit(seed, visitIndex).untilMs <= atMs) visitIndex += visitStep;
    return Math.max(atMs, foundedMs + getVisit(seed, visitIndex).fromMs);
  };
  function takeActions(): void {
    answerCalls(game);
    execute(game, { type: 'scoop' });
    claimGoals(game);
    makeInvestments(game);
    configureFleet(game);
    trainPilots(game);
    dispatchFleet(game, getNextOnlineMs, (ship, pilot) => isLeftToLine(game, ship, pilot));
  }
  advance(game, foundedMs + fromMs);
  releaseExplorers(game);
  const hasFreeSlot = game.state.charters.length < countCharterSlots(game);
  const isFirstOfDay = index % VISITS_PER_DAY === 0;
  if (!skipsPlanning && (isFirstOfDay || hasFreeSlot)) {
    updateNetwork(game, { usesForecast: usesForecast && isFirstOfDay });
    matchPilotsToLines(game);
  }
  chooseSpecialities(game);
  runBotLoop(game, foundedMs + untilMs, takeActions, onStep);
  holdExplorers(game);
  // Crews swap overnight, so that the next day's plan starts from the new ones.
  if (swapsCrews && (index + 1) % VISITS_PER_DAY === 0) matchPilotsToShips(game);
}
