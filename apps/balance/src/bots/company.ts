import { DAY_MS, execute, HOUR_MS } from '@deadhead/sim';
import {
  findLoanedShip,
  getCounter,
  getFillUnits,
  getGoalProgress,
  getPortTerms,
  listHqs,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { isIdle } from './fleet.ts';
import { listInvestments } from './investments.ts';
import type { Investment } from './valuation.ts';
import { chooseHireCommand } from './pilots/hiring.ts';

/** Hours of income kept above `spendingFloor`, so that Independent pilots can buy fuel. */
const RESERVE_HOURS = 0.25;
const TOP_UP_UNITS = 100;
const MIN_INCOME_PER_HOUR = 3_000;
/** A purchase counts as worthwhile if its estimated gain repays it within this time. */
const MAX_PAYBACK_HOURS = 30 * 24;

/** Mean hourly profit over the last two entries of `state.days`. */
function getRecentIncomePerHour({ state }: Game): number {
  const days = state.days.slice(-2);
  const sinceMs = Math.max(state.foundedMs, (days[0]?.day ?? 0) * DAY_MS - state.dayOffsetMs);
  const profit = days.reduce((sum, { totals }) => sum + totals.profit, 0);
  const hours = Math.max(1, (state.nowMs - sinceMs) / HOUR_MS);
  return Math.max(MIN_INCOME_PER_HOUR, profit / hours);
}

export function claimGoals(game: Game): void {
  for (const goal of game.rules.content.goals) {
    if (getGoalProgress(game, goal).status === 'ready')
      execute(game, { type: 'claimGoal', goalId: goal.id });
  }
}

/** Performs the setup that goals require: a fuel purchase, a refuel policy and Independent mode. */
export function configureFleet(game: Game): void {
  const { state } = game;
  const [ship] = state.ships;
  if (!ship || ship.loaned || listHqs(game).length < 2) return;
  if (getCounter(game, 'fuelPurchases') === 0 && isIdle(ship)) {
    const units = Math.min(TOP_UP_UNITS, getFillUnits(game, ship));
    execute(game, { type: 'buyFuel', shipId: ship.id, units });
  }
  if (getCounter(game, 'refuelPolicies') === 0 && state.ships.length > 1) {
    const maxCents = Math.min(...listHqs(game).map(({ id }) => getPortTerms(game, id).fuelCents));
    const policy = { kind: 'cheap', maxCents } as const;
    execute(game, { type: 'setRefuelPolicy', shipIds: [ship.id], policy });
  }
  const manualPilots = state.pilots.filter((pilot) => !pilot.avatar && pilot.mode === 'manual');
  if (state.officeLevel === 0 || !manualPilots[0]) return;
  const pilotIds = manualPilots.map(({ id }) => id);
  const orders = { ...manualPilots[0].orders, homeId: game.rules.tuning.company.startPortId };
  execute(game, { type: 'setOrders', pilotIds, orders });
  execute(game, { type: 'setMode', pilotIds, mode: 'independent' });
}

/**
 * Buys investments in order of saving time plus payback time. Stops when the best one is
 * unaffordable.
 */
export function makeInvestments(game: Game): void {
  const { state } = game;
  const incomePerHour = getRecentIncomePerHour(game);
  if (findLoanedShip(game)) {
    execute(game, { type: 'takeLoan' });
    return;
  }
  const reserve = state.officeLevel > 0 ? state.spendingFloor + incomePerHour * RESERVE_HOURS : 0;
  const getPaybackHours = ({ price, gainPerHour }: Investment): number =>
    Math.max(0, price - state.credits) / incomePerHour + price / gainPerHour;
  for (;;) {
    const [best] = listInvestments(game, incomePerHour).sort(
      (a, b) => getPaybackHours(a) - getPaybackHours(b),
    );
    if (!best || best.price + reserve > state.credits) return;
    if (!best.commands.every((command) => execute(game, chooseHireCommand(game, command)).ok))
      return;
    claimGoals(game);
  }
}

export function hasWorthwhilePurchase(game: Game): boolean {
  return listInvestments(game, getRecentIncomePerHour(game)).some(
    ({ price, gainPerHour }) =>
      price <= game.state.credits && price <= gainPerHour * MAX_PAYBACK_HOURS,
  );
}
