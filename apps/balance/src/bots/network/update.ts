import { assertDefined, copyGame } from '@deadhead/sim';
import type { Charter, Game } from '@deadhead/sim';
import {
  countCharterSlots,
  createCharter,
  createLineDraft,
  findCharter,
  isHop,
  runForecast,
  toLineDraft,
} from '@deadhead/sim/queries';
import { executeOrThrow } from '../../execute-or-throw.ts';
import { HORIZON_HOURS } from './lap-estimates.ts';
import { listRouteLegs } from './routes.ts';
import type { Route } from './routes.ts';
import { listNetworkPlans } from './search.ts';
import type { NetworkPlan, SearchOptions } from './search.ts';

export interface PlanOptions extends SearchOptions {
  /** The charters to choose from. Defaults to those held and those offered. */
  charters?: readonly Charter[];
  /** If false, the estimates alone decide, which is several times faster. */
  usesForecast?: boolean;
}

const FORECAST_PLAN_COUNT = 4;

/** The held charters, and those that the open offers would start now. */
function listCharterChoices(game: Game): Charter[] {
  const { charters, charterOffers, nowMs } = game.state;
  const offers = charterOffers.filter(({ expiresMs }) => expiresMs > nowMs);
  return [...charters, ...offers.map((offer) => createCharter(game, offer))];
}

/** Accepts `charterIds`. Another charter is abandoned only to free a slot, the soonest to end first. */
export function acceptCharters(game: Game, charterIds: readonly number[]): void {
  const { charters } = game.state;
  const unused = charters
    .filter(({ id }) => !charterIds.includes(id))
    .sort((a, b) => a.endMs - b.endMs);
  const excessCount = unused.length + charterIds.length - countCharterSlots(game);
  for (const { id } of unused.slice(0, Math.max(0, excessCount)))
    executeOrThrow(game, { type: 'abandonCharter', charterId: id });
  for (const charterId of charterIds) {
    if (!findCharter(game, charterId)) executeOrThrow(game, { type: 'acceptCharter', charterId });
  }
}

function isHopRoute({ rules, state }: Game, route: Route): boolean {
  return listRouteLegs(route).every((leg) =>
    isHop(rules, rules.sky.getDistanceKm(...leg, state.nowMs)),
  );
}

/** Replaces the company's lines with `lines`. A line whose route is unchanged keeps its name and id. */
function saveLines(game: Game, lines: NetworkPlan['lines']): void {
  const { rules, state } = game;
  const planned = lines.slice(0, rules.tuning.lines.maxLines).map(({ route, pilotIds }) => ({
    route,
    pilotIds,
    existing: state.lines.find(
      ({ stops }) => stops.map(({ portId }) => portId).join() === route.join(),
    ),
  }));
  for (const line of [...state.lines]) {
    if (!planned.some(({ existing }) => existing === line))
      executeOrThrow(game, { type: 'deleteLine', lineId: line.id });
  }
  for (const { route, pilotIds, existing } of planned) {
    const draft = createLineDraft(game, route);
    // Stock accumulates for the next ship, so waiting pays only where fuel exceeds a small load's pay.
    const stops = isHopRoute(game, route)
      ? draft.stops
      : route.map((portId) => ({ portId, waitMinutes: 0 }));
    executeOrThrow(game, {
      type: 'saveLine',
      ...(existing ? toLineDraft(game, existing) : draft),
      stops,
      pilotIds,
    });
  }
}

/** Applies `plan` through the player's commands. */
export function applyPlan(game: Game, { charterIds, lines }: NetworkPlan): void {
  acceptCharters(game, charterIds);
  saveLines(game, lines);
}

/** The profit in the game's own forecast with `plan`. Trips still in flight count as half flown. */
function getForecastProfit(game: Game, plan: NetworkPlan): number {
  const copy = copyGame(game);
  applyPlan(copy, plan);
  const steps = runForecast(copy, { type: 'backToWork' }, HORIZON_HOURS);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value.profit + step.value.profitInFlight / 2;
}

/** Shortlists plans by estimate, and returns the one with the best forecast. */
export function choosePlan(game: Game, options: PlanOptions = {}): NetworkPlan {
  const { charters = listCharterChoices(game), usesForecast = true } = options;
  const plans = listNetworkPlans(game, charters, options).slice(
    0,
    usesForecast ? FORECAST_PLAN_COUNT : 1,
  );
  const [best] = plans
    .map((plan) => ({ plan, profit: plans.length > 1 ? getForecastProfit(game, plan) : 0 }))
    .sort((a, b) => b.profit - a.profit);
  return assertDefined(best, 'plans[0]').plan;
}

export function updateNetwork(game: Game, options?: PlanOptions): void {
  applyPlan(game, choosePlan(game, options));
}
