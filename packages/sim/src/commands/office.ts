import { settingSchema } from '../model/field-schemas.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { postFirstOffers } from '../rules/charters/offers.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { acceptFree, acceptIfAffordable } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planBuyOffice(game: Game): CommandPlan<Priced> {
  const { state } = game;
  const next = game.rules.tuning.independents.office[state.officeLevel];
  if (!next) return rejectCommand({ code: 'office-complete' });
  return acceptIfAffordable(state.credits, { price: next.price }, () => {
    appendLogbookEntry(game, { kind: 'office', credits: -next.price, level: ++state.officeLevel });
    if (state.officeLevel === 1) postFirstOffers(game);
  });
}

export function planSetSpendingFloor(
  game: Game,
  { amount }: { amount: number },
): CommandPlan<Priced> {
  const { data: floor } = settingSchema.safeParse(amount);
  if (floor === undefined) return rejectCommand({ code: 'bad-amount' });
  return acceptFree(() => {
    game.state.spendingFloor = floor;
  });
}
