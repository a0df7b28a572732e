import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { LineTotals } from '../../src/features/logbook/LineTotals.tsx';
import { buildNameIndex } from '../../src/features/logbook/name-index.ts';
import { rules, START_MS } from '../render-game.tsx';

const state = { lines: [{ id: 9, name: 'Milk Run' }], nowMs: START_MS, clockOffsetMs: 0 };
const game = { rules, state } as never;

test('labels deleted lines of one name distinctly, after the current line', () => {
  const entries = [1, 2].map((lineId) => ({
    kind: 'line',
    status: 'deleted',
    lineId,
    name: 'Milk Run',
    atMs: START_MS - (3 - lineId) * 3_600_000,
  }));
  const { lines, line } = buildNameIndex(game, entries as never);
  expect([...lines.keys()]).toEqual([9, 2, 1]);
  expect(new Set(lines.values()).size).toBe(3);
  expect(lines.get(1)).toMatch(/Milk Run.* \(deleted /);
  expect(line(1)).toBe('Milk Run');
});

test('sums the lines deleted before the period in one row', () => {
  const entries = [1, 2, 2].map((id) => ({
    kind: 'deadhead',
    credits: 0,
    fuelCost: 10,
    line: { id, holdT: 24 },
  })) as never;
  render(<LineTotals game={game} nameIndex={buildNameIndex(game, entries)} entries={entries} />);
  expect(screen.getAllByText(/Deleted lines/)).toHaveLength(1);
  expect(screen.getByText(/3 legs/)).toBeVisible();
});
