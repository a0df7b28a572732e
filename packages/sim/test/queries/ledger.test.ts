import { expect, test } from 'vitest';
import { advance, HOUR_MS } from '../../src/index.ts';
import {
  getEntryPilotId,
  sumEntries,
  sumEntriesBy,
  sumProfitBySlice,
  sumSpending,
} from '../../src/queries/index.ts';
import { createWorkingCompany } from './working-company.ts';

const sumValues = (amounts: Iterable<number>) => [...amounts].reduce((a, b) => a + b, 0);
const game = createWorkingCompany();
const fromMs = game.state.nowMs;
const before = game.entries.length;
advance(game, fromMs + 6 * HOUR_MS);
const { entries } = game;
const totals = sumEntries(entries);

test('the pilots’ totals add up to the company’s', () => {
  const byPilot = sumEntriesBy(entries, getEntryPilotId);
  expect([...byPilot.keys()]).toEqual([0, 1]);
  expect(sumValues(byPilot.values().map(({ profit }) => profit))).toBe(totals.profit);
  expect(sumValues(byPilot.values().map(({ xp }) => xp))).toBe(totals.xp);
});

test('total spending equals total income minus the balance', () => {
  const loans = entries.filter(({ kind, credits }) => kind === 'loan' && credits > 0);
  const cameIn = totals.payouts + totals.rewards + sumValues(loans.map(({ credits }) => credits));
  const spent = sumSpending(entries);
  expect(sumValues(spent.values())).toBe(cameIn - game.state.credits);
  expect(spent.get('shares')).toBe(totals.shares);
});

test('sumProfitBySlice counts each flight once, including one at the end boundary', () => {
  const later = entries.slice(before);
  const last = later.findLast(({ kind }) => kind === 'delivery')!;
  const sliceMs = HOUR_MS;
  const slices = sumProfitBySlice(later, last.atMs - 7 * sliceMs, sliceMs, 7);
  expect(slices).toHaveLength(7);
  expect(sumValues(slices)).toBe(sumEntries(later.filter(({ seq }) => seq <= last.seq)).profit);
  expect(sumProfitBySlice(later, game.state.nowMs + 1, sliceMs, 2)).toEqual([0, 0]);
});
