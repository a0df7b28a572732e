import { rejectCommand } from '../model/refusal.ts';
import type { Refused } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';

/** A command that passed its checks. The state is unchanged until `apply` runs. */
export interface Accepted<Quote> {
  readonly ok: true;
  readonly quote: Quote;
  apply(): void;
}

export type CommandPlan<Quote> = Accepted<Quote> | Refused;

export function acceptCommand<Quote>(quote: Quote, apply: () => void): Accepted<Quote> {
  return { ok: true, quote, apply };
}

export function acceptFree(apply: () => void): Accepted<Priced> {
  return acceptCommand({ price: 0 }, apply);
}

export function rejectUnknownId(id: string | number): Refused {
  return rejectCommand({ code: 'unknown', id });
}

/** Accepts the command if `quote.price` is at most `credits`. */
export function acceptIfAffordable<Quote extends Priced>(
  credits: number,
  quote: Quote,
  apply: () => void,
): CommandPlan<Quote> {
  const { price } = quote;
  return price > credits
    ? rejectCommand({ code: 'credits', price, credits })
    : acceptCommand(quote, apply);
}
