import type { DispatchQuote } from '../commands/dispatch.ts';
import type { Game } from '../model/game.ts';
import type { Entry, EntryOf, Ship, Totals } from '../model/state.ts';
import { createTotals, sumEntries } from '../rules/logbook/totals.ts';
import { refuelOnLanding } from '../rules/trips/landing.ts';
import { projectToReady } from './ready-state.ts';

/**
 * How pay becomes profit, and profit becomes the change in balance:
 * `profit = payout - fuelCost - share`, and `net = profit + fuelAdjustment + loan + other`.
 */
export interface BalanceBreakdown {
  payout: number;
  fuelCost: number;
  share: number;
  profit: number;
  /** Fuel burned minus fuel bought. Positive when the fuel in `fuelCost` was paid for earlier. */
  fuelAdjustment: number;
  /** Negative for a repayment. */
  loan: number;
  /** Rewards minus purchases. */
  other: number;
  net: number;
}

export function getBalanceBreakdown(totals: Totals): BalanceBreakdown {
  const { payouts: payout, shares: share, profit, net } = totals;
  const fuelCost = payout - share - profit;
  return {
    payout,
    fuelCost,
    share,
    profit,
    fuelAdjustment: fuelCost - totals.fuel,
    loan: totals.borrowed,
    other: totals.rewards - totals.invested,
    net,
  };
}

/** The breakdown of one landing: `flight`, and the refuelling that follows it in `entries`. */
export function getLandingBreakdown(
  flight: EntryOf<'delivery' | 'deadhead'>,
  entries: readonly Entry[],
): BalanceBreakdown {
  const refuels = entries.filter(
    (entry) =>
      entry.kind === 'fuel' &&
      entry.shipId === flight.shipId &&
      entry.atMs === flight.atMs &&
      entry.seq > flight.seq,
  );
  return getBalanceBreakdown(sumEntries([flight, ...refuels]));
}

/** The breakdown that landing with `quote` will have, if the trip meets no event. */
export function quoteLandingBreakdown(
  game: Game,
  ship: Ship,
  quote: DispatchQuote,
): BalanceBreakdown {
  const { payout, share, profit, instalment, price, leg } = quote;
  const ready = projectToReady(game, ship);
  const { state } = ready.game;
  const creditsAtLaunch = state.credits - price;
  const creditsAtLanding = creditsAtLaunch + payout - share - instalment;
  state.credits = creditsAtLanding;
  const fuelUnits = ready.ship.fuelUnits + leg.shortUnits - leg.fuelUnits;
  refuelOnLanding(ready.game, { ...ready.ship, portId: leg.to.id, fuelUnits });
  return getBalanceBreakdown({
    ...createTotals(),
    payouts: payout,
    shares: share,
    profit,
    fuel: creditsAtLanding - state.credits,
    borrowed: 0 - instalment,
    net: state.credits - creditsAtLaunch,
  });
}
