import type { Port, ShipModel } from '@deadhead/content';
import { findLoanedShip, getCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { getBayPrice, isHq } from '../rules/company/hqs.ts';
import { checkShipIdle } from '../rules/fleet/availability.ts';
import { buyFuel, getFuelPrice } from '../rules/fleet/fuel.ts';
import { getShipPrice } from '../rules/fleet/shipyard.ts';
import { addToLoan, appendLogbookEntry } from '../rules/logbook/entries.ts';
import { assertDefined } from '../utilities/assert.ts';
import { getPercentage } from '../utilities/units.ts';
import { addBay } from './bays.ts';
import { acceptCommand, acceptIfAffordable } from './plan.ts';
import type { CommandPlan } from './plan.ts';
import { addShip } from './shipyard.ts';

export interface StarterQuote extends Priced {
  shipPrice: number;
  bayPrice: number;
  fuelPrice: number;
  borrowed: number;
  fee: number;
}

function getStarterModelAndPort(game: Game): { model: ShipModel; port: Port } {
  const { tuning, models, ports } = game.rules;
  const model = assertDefined(
    models.get(tuning.tutorial.modelId),
    'tutorial.modelId',
    tuning.tutorial.modelId,
  );
  const port = assertDefined(
    ports.get(tuning.company.startPortId),
    'company.startPortId',
    tuning.company.startPortId,
  );
  return { model, port };
}

/** Quotes the first ship, its bay and a full tank. Does not check that the loan is available. */
export function quoteStarter(game: Game): StarterQuote {
  const { tuning } = game.rules;
  const { model, port } = getStarterModelAndPort(game);
  const parts = {
    shipPrice: getShipPrice(game, model),
    bayPrice: isHq(game, port.id) ? 0 : getBayPrice(game, port),
    fuelPrice: getFuelPrice(game, port.id, model.tank),
  };
  const total = parts.shipPrice + parts.bayPrice + parts.fuelPrice;
  const borrowed = Math.max(0, total - game.state.credits);
  return {
    ...parts,
    price: total - borrowed,
    borrowed,
    fee: getPercentage(borrowed, tuning.loan.feePct),
  };
}

export function planTakeLoan(game: Game): CommandPlan<StarterQuote> {
  const { tuning } = game.rules;
  const loaner = findLoanedShip(game);
  if (!loaner) return rejectCommand({ code: 'loan-taken' });
  const runs = getCounter(game, 'deliveries');
  const needs = tuning.loan.afterRuns;
  if (runs < needs) return rejectCommand({ code: 'loan-too-early', runs, needs });
  const busy = checkShipIdle(loaner);
  if (busy) return rejectCommand(busy);

  const quote = quoteStarter(game);
  return acceptCommand(quote, () => {
    const { model, port } = getStarterModelAndPort(game);
    if (quote.borrowed > 0) addToLoan(game, quote.borrowed, quote.fee);
    if (!isHq(game, port.id)) addBay(game, port);
    buyFuel(game, addShip(game, model, port.id), model.tank);
  });
}

export function planRepayLoan(game: Game, { amount }: { amount: number }): CommandPlan<Priced> {
  const { state } = game;
  if (state.loan === 0) return rejectCommand({ code: 'no-debt' });
  if (!Number.isSafeInteger(amount) || amount <= 0) return rejectCommand({ code: 'bad-amount' });
  if (amount > state.loan) return rejectCommand({ code: 'overpaying', owed: state.loan });
  return acceptIfAffordable(state.credits, { price: amount }, () => {
    state.loan -= amount;
    appendLogbookEntry(game, { kind: 'loan', credits: -amount, owed: state.loan });
  });
}
