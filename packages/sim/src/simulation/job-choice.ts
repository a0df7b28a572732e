import { getJobsByDestination, getMaxPayout } from '../rules/contracts/board-index.ts';
import { hasWayBack } from '../rules/fleet/reach.ts';
import { getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Contract, Orders, Pilot, PortState, Ship } from '../model/state.ts';
import { checkFuel, checkLoad, checkRoute } from '../rules/trips/checks.ts';
import { getOrigin, quoteLeg, quoteLegFrom } from '../rules/trips/leg.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { getPayout, getShare } from '../rules/contracts/pay.ts';
import { getPilotEffects } from '../rules/pilots/effects.ts';
import type { PilotEffects } from '../rules/pilots/effects.ts';
import { findDeadheadHomeId } from './home.ts';
import { findUncoveredEmptyLegCost } from './supply.ts';

export type PassReason =
  | Refusal
  | {
      code:
        | 'order-destination'
        | 'order-class'
        | 'order-priority'
        | 'first-contact'
        | 'held'
        | 'strands'
        | 'second-best';
    }
  | { code: 'order-profit'; profit: number; minProfit: number }
  | { code: 'empty-return'; profit: number; price: number }
  | { code: 'first-look'; untilMs: number };

export type JobChoice =
  | { action: 'take' | 'refuel-and-take'; contract: Contract; profit: number }
  | { action: 'wait' }
  | { action: 'deadhead-home'; toId: string };

export interface PassedOver {
  contract: Contract;
  reason: PassReason;
}

interface Candidate {
  contract: Contract;
  leg: Leg;
  profit: number;
}

/** The orders on cargo class and Priority, which also apply to a pilot on a line. */
export function checkCargoOrders(orders: Orders, contract: Contract): PassReason | undefined {
  if (orders.classIds?.includes(contract.classId) === false) return { code: 'order-class' };
  return contract.priority && !orders.takePriority ? { code: 'order-priority' } : undefined;
}

function checkOrders(orders: Orders, contract: Contract): PassReason | undefined {
  const isAllowed = orders.destinationIds?.includes(contract.destinationId) !== false;
  return isAllowed ? checkCargoOrders(orders, contract) : { code: 'order-destination' };
}

export function checkReservedForPlayer(game: Game, contract: Contract): PassReason | undefined {
  const untilMs = contract.postedMs + game.rules.firstLookMs;
  if (contract.firstContact) return { code: 'first-contact' };
  if (game.state.nowMs < untilMs) return { code: 'first-look', untilMs };
  return game.heldIds.size > 0 && game.heldIds.has(contract.id) ? { code: 'held' } : undefined;
}

/** Positive if `profit` over the duration of `leg` is a higher rate than that of `rival`. */
function compareProfitRate(profit: number, leg: Leg, rival: Candidate): number {
  return profit * rival.leg.durationMs - rival.profit * leg.durationMs;
}

/** More profit per hour, then less flying, then the earlier slot. */
function isBetterCandidate(a: Candidate, b: Candidate): boolean {
  const shorterMs = b.leg.durationMs - a.leg.durationMs;
  return (
    (compareProfitRate(a.profit, a.leg, b) || shorterMs || b.contract.slot - a.contract.slot) > 0
  );
}

/** The state of one job search. */
interface Search {
  readonly game: Game;
  readonly pilot: Pilot;
  readonly ship: Ship;
  readonly effects: PilotEffects;
  best: Candidate | undefined;
}

function getJobProfit(
  { game, pilot, ship, effects }: Search,
  payout: number,
  { fuelCost }: Leg,
): number {
  return payout - fuelCost - getShare(game.rules, ship, pilot, payout, fuelCost, effects);
}

/**
 * An upper bound on the profit of `contract`, and of every job on `leg` with a lower `getMaxPayout`.
 * It assumes the pilot's best pay modifier, because the board's index is not sorted by class.
 */
function getMaxJobProfit(search: Search, contract: Contract, leg: Leg): number {
  const maxPayout = Math.ceil(getMaxPayout(contract) * leg.modifiers.maxBoardPayFactor);
  return getJobProfit(search, maxPayout, leg);
}

/** Sets `search.best` to `contract`, or returns the reason that it was rejected. */
function evaluateContract(search: Search, contract: Contract, leg: Leg): PassReason | undefined {
  const { game, pilot, ship, best } = search;
  const { orders } = pilot;
  const load = [contract];
  const reason =
    checkLoad(game, ship, pilot, load, leg) ??
    checkFuel(game, leg, 'pilot') ??
    checkOrders(orders, contract) ??
    checkReservedForPlayer(game, contract);
  if (reason) return reason;

  const payout = getPayout(game.rules, load, false, leg.arrivalMs, leg.modifiers);
  const profit = getJobProfit(search, payout, leg);
  if (profit < orders.minProfit)
    return { code: 'order-profit', profit, minProfit: orders.minProfit };
  const candidate = { contract, leg, profit };
  if (best && !isBetterCandidate(candidate, best)) return { code: 'second-best' };
  if (leg !== best?.leg && !hasWayBack(game, leg.spec, leg.to.id, leg.arrivalMs))
    return { code: 'strands' };
  const price = findUncoveredEmptyLegCost(game, pilot, leg, profit);
  if (price !== undefined) return { code: 'empty-return', profit, price };
  search.best = candidate;
  return undefined;
}

function searchFullBoard(search: Search, board: PortState, passedOver: PassedOver[]): void {
  for (const contract of board.contracts) {
    const { game, ship, effects, best } = search;
    const leg = quoteLeg(game, ship, contract.destinationId, effects);
    const reason = evaluateContract(search, contract, leg);
    if (reason) passedOver.push({ contract, reason });
    else if (best) passedOver.push({ contract: best.contract, reason: { code: 'second-best' } });
  }
}

/** One destination's jobs, with an upper bound on their profit per millisecond. */
interface Destination {
  readonly jobs: readonly Contract[];
  readonly leg: Leg;
  readonly maxRate: number;
}

/** The destinations that the ship can fly to, highest `maxRate` first. */
function listDestinations(search: Search, board: PortState): Destination[] {
  const { game, ship, effects } = search;
  const origin = getOrigin(game, ship, effects);
  const destinations: Destination[] = [];
  for (const jobs of getJobsByDestination(board).values()) {
    const topJob = jobs.find(({ massT }) => massT <= origin.spec.holdT);
    if (!topJob) continue;
    const leg = quoteLegFrom(game, origin, topJob.destinationId);
    if (checkRoute(ship, leg)) continue;
    destinations.push({
      jobs,
      leg,
      maxRate: getMaxJobProfit(search, topJob, leg) / leg.durationMs,
    });
  }
  return destinations.sort((a, b) => b.maxRate - a.maxRate);
}

/**
 * Finds the same job as `searchFullBoard`, but skips a destination's remaining jobs once their
 * upper bound cannot win.
 */
function searchPrunedBoard(search: Search, board: PortState): void {
  for (const { jobs, leg } of listDestinations(search, board)) {
    for (const contract of jobs) {
      const { best } = search;
      if (best && compareProfitRate(getMaxJobProfit(search, contract, leg), leg, best) < 0) break;
      if (evaluateContract(search, contract, leg)?.code === 'strands') break;
    }
  }
}

/**
 * The action that an idle Independent pilot in `ship` would take now. Does not mutate `game`. If
 * `passedOver` is given, it receives the rejection reason of every other job.
 */
export function chooseJob(
  game: Game,
  pilot: Pilot,
  ship: Ship,
  passedOver?: PassedOver[],
): JobChoice {
  const effects = getPilotEffects(game.rules, pilot);
  const search: Search = { game, pilot, ship, effects, best: undefined };
  const board = getPortState(game, ship.portId);
  if (passedOver) searchFullBoard(search, board, passedOver);
  else searchPrunedBoard(search, board);
  if (search.best) {
    const { contract, leg, profit } = search.best;
    return { action: leg.shortUnits > 0 ? 'refuel-and-take' : 'take', contract, profit };
  }
  const toId = findDeadheadHomeId(game, pilot, ship);
  return toId === undefined ? { action: 'wait' } : { action: 'deadhead-home', toId };
}
