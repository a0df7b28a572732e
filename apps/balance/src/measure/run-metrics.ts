import { DAY_MS, HOUR_MS } from '@deadhead/sim';
import {
  getEntryProfit,
  getOwnedShips,
  getPilotStatus,
  getShipSpec,
  getStockFitting,
  isHop,
} from '@deadhead/sim/queries';
import type { Entry, EntryOf, Game, Pilot } from '@deadhead/sim';
import { isLongRange } from '../bots/estimates.ts';

export interface ModelTotals {
  profit: number;
  /** Profit from hops for a short-range model, or from long routes for a long-range model. */
  roleProfit: number;
  ownedHours: number;
}

export interface Sample {
  hours: number;
  /** Credits plus total investment, minus the loan. */
  wealth: number;
  ships: Record<string, number>;
}

/**
 * Route and pilot statistics cover only these first days, while the company is still growing. A
 * model's cover as many days from its first purchase.
 */
export const MEASURED_DAYS = 21;
/** The first day, 1-based, of the totals in `RunMetrics.late`. */
export const LATE_DAY = 28;
const SAMPLE_INTERVAL_HOURS = 3;
const LARGE_FLEET_SIZE = 30;

/** Returns the entry's key in `milestoneHours`, or undefined if it is not a milestone. */
function getMilestoneKey(entry: Entry): string | undefined {
  switch (entry.kind) {
    case 'ship':
      return `ship:${entry.modelId}`;
    case 'bay':
      return `bay:${entry.portId}:${entry.bays}`;
    case 'discovery':
      return `discovery:${entry.portId}`;
    case 'hire':
      return entry.credits === 0 ? 'veteran' : `hire:${entry.portId}`;
    case 'office':
      return `office:${entry.level}`;
    case 'refit':
      return `refit:${entry.part}:${entry.level}`;
    case 'goal':
      return `goal:${entry.goalId}`;
    case 'built':
      return `built:${entry.stageId}`;
    default:
      return undefined;
  }
}

function getActivity(game: Game, pilot: Pilot): string {
  const status = getPilotStatus(game, pilot);
  if (status.kind !== 'flying') return status.kind;
  return status.trip.kind === 'job' ? 'loaded' : 'empty';
}

function addToTotal(totalsByKey: Record<string, number>, key: string, amount: number): void {
  totalsByKey[key] = (totalsByKey[key] ?? 0) + amount;
}

/** Accumulates one company's statistics from logbook entries and periodic samples of its state. */
export class RunMetrics {
  /** Hours from the founding to the first occurrence of each milestone. */
  readonly milestoneHours: Record<string, number> = {};
  readonly routeProfits: Record<string, number> = {};
  readonly models: Record<string, ModelTotals> = {};
  readonly pilotHours: Record<string, number> = {};
  readonly dailyProfits: number[] = [];
  readonly samples: Sample[] = [];
  readonly late = { profitByModel: {} as Record<string, number>, pay: 0, fuelCost: 0 };

  #isModelMeasured(modelId: string, hours: number): boolean {
    return hours - (this.milestoneHours[`ship:${modelId}`] ?? 0) < MEASURED_DAYS * 24;
  }

  #getModelTotals(modelId: string): ModelTotals {
    return (this.models[modelId] ??= { profit: 0, roleProfit: 0, ownedHours: 0 });
  }

  #recordFlight({ rules }: Game, flight: EntryOf<'delivery' | 'deadhead'>, hours: number): void {
    const profit = getEntryProfit(flight);
    if (hours >= (LATE_DAY - 1) * 24) {
      addToTotal(this.late.profitByModel, flight.modelId, profit);
      this.late.pay += flight.kind === 'delivery' ? flight.payout : 0;
      this.late.fuelCost += flight.fuelCost;
    }
    const endpoints = rules.content.ports.filter(
      ({ id }) => id === flight.fromId || id === flight.toId,
    );
    if (hours < MEASURED_DAYS * 24)
      addToTotal(this.routeProfits, endpoints.map(({ name }) => name).join('–'), profit);
    if (!this.#isModelMeasured(flight.modelId, hours)) return;
    const totals = this.#getModelTotals(flight.modelId);
    const isLongRoute = !isHop(
      rules,
      rules.sky.getDistanceKm(flight.fromId, flight.toId, flight.atMs),
    );
    totals.profit += profit;
    if (isLongRoute === isLongRange(rules, getShipSpec(rules, getStockFitting(flight.modelId))))
      totals.roleProfit += profit;
  }

  recordEntries(game: Game, entries: readonly Entry[]): void {
    const { foundedMs, ships, nowMs } = game.state;
    for (const entry of entries) {
      const ageMs = entry.atMs - foundedMs;
      const milestone = getMilestoneKey(entry);
      if (milestone) this.milestoneHours[milestone] ??= ageMs / HOUR_MS;
      if (entry.kind !== 'delivery' && entry.kind !== 'deadhead') continue;
      const day = Math.floor(ageMs / DAY_MS);
      while (this.dailyProfits.length <= day) this.dailyProfits.push(0);
      this.dailyProfits[day] = (this.dailyProfits[day] ?? 0) + getEntryProfit(entry);
      this.#recordFlight(game, entry, ageMs / HOUR_MS);
    }
    if (ships.length >= LARGE_FLEET_SIZE)
      this.milestoneHours['many-ships'] ??= (nowMs - foundedMs) / HOUR_MS;
  }

  recordSample(game: Game, elapsedMs: number): void {
    const { state } = game;
    const hours = (state.nowMs - state.foundedMs) / HOUR_MS;
    if (hours >= this.samples.length * SAMPLE_INTERVAL_HOURS) {
      const invested = state.days.reduce((sum, { totals }) => sum + totals.invested, 0);
      const ships: Record<string, number> = {};
      for (const { modelId } of getOwnedShips(game)) addToTotal(ships, modelId, 1);
      this.samples.push({ hours, wealth: state.credits + invested - state.loan, ships });
    }
    const elapsedHours = elapsedMs / HOUR_MS;
    for (const { modelId } of getOwnedShips(game)) {
      if (this.#isModelMeasured(modelId, hours))
        this.#getModelTotals(modelId).ownedHours += elapsedHours;
    }
    if (hours > MEASURED_DAYS * 24) return;
    for (const pilot of state.pilots) {
      if (!pilot.avatar) addToTotal(this.pilotHours, getActivity(game, pilot), elapsedHours);
    }
  }
}
