import { expect, test } from 'vitest';
import { advance, DAY_MS, HOUR_MS } from '../../src/index.ts';
import { sumCompanyProfitByDay, sumEntries, sumProfitByDay } from '../../src/queries/index.ts';
import { executeOrThrow, createWorkingCompany } from './working-company.ts';

const game = createWorkingCompany();
for (let day = 0; day < 3; day++) {
  executeOrThrow(game, { type: 'backToWork' });
  advance(game, game.state.nowMs + DAY_MS);
}
const { state, entries } = game;
const trimmedLogbook = entries.slice(Math.floor(entries.length * 0.6));
const createResolver = (offsetHours) => (atMs) =>
  Math.floor((atMs + offsetHours * HOUR_MS) / DAY_MS);

test('in the founding time zone, a trimmed logbook gives the stored daily totals', () => {
  expect(sumCompanyProfitByDay(state, trimmedLogbook, createResolver(0))).toEqual(
    new Map(state.days.map(({ day, totals }) => [day, totals.profit])),
  );
});

test.each([-11, -5, 5.75, 14])('at UTC offset %d, each profit is counted once', (offsetHours) => {
  const getDay = createResolver(offsetHours);
  const expected = sumProfitByDay(entries, getDay);
  expect(sumCompanyProfitByDay(state, entries, getDay)).toEqual(expected);

  const actual = sumCompanyProfitByDay(state, trimmedLogbook, getDay);
  expect([...actual.values()].reduce((a, b) => a + b)).toBe(sumEntries(entries).profit);
  const today = getDay(state.nowMs);
  expect(actual.get(today)).toBe(expected.get(today));
});
