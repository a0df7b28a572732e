import type { Game } from '../../model/game.ts';
import type { Entry, State } from '../../model/state.ts';
import { DAY_MS } from '../../utilities/units.ts';
import { addToTotals, createTotals } from './totals.ts';

type Unstamped<T> = T extends unknown ? Omit<T, 'seq' | 'atMs'> : never;

/** Days since 1970, with midnight at `state.dayOffsetMs`. */
export function getDayIndex(state: State, atMs: number): number {
  return Math.floor((atMs + state.dayOffsetMs) / DAY_MS);
}

export function getDayStartMs(state: State, day: number): number {
  return day * DAY_MS - state.dayOffsetMs;
}

/**
 * The only function that changes `state.credits`, so the balance always equals the sum of all
 * entries.
 */
export function appendLogbookEntry(game: Game, unstamped: Unstamped<Entry>): void {
  const { state } = game;
  const entry = unstamped as Entry;
  entry.seq = state.nextEntrySeq++;
  entry.atMs = state.nowMs;
  state.credits += entry.credits;
  if (state.credits < 0)
    throw new Error(`Entry of kind "${entry.kind}" made credits negative: ${state.credits}`);

  const day = getDayIndex(state, state.nowMs);
  let today = state.days.at(-1);
  if (today?.day !== day) {
    today = { day, totals: createTotals() };
    state.days.push(today);
  }
  addToTotals(today.totals, entry);
  game.entries.push(entry);
}

/** Adds to the loan, and its principal to the balance. */
export function addToLoan(game: Game, principal: number, fee = 0): void {
  game.state.loan += principal + fee;
  appendLogbookEntry(game, { kind: 'loan', credits: principal, owed: game.state.loan });
}
