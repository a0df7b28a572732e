import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { splitTail } from '../../src/backup/tail-sections.ts';
import { makeSave } from '../company.ts';

const { state } = makeSave();
const createLogbook = (count: number) =>
  range(count).map((seq) => ({ seq, name: '🚀'.repeat(99) }));
const createLargeState = (dayCount: number) => ({
  ...state,
  ships: range(500).map((id) => ({ ...state.ships[0], id })),
  days: range(dayCount).map((day) => ({ day, totals: 'x'.repeat(200) })),
});
const splitSave = (logbook: object[], state: object) =>
  splitTail(JSON.stringify(logbook).slice(1, -1), 4, JSON.stringify(state));

test('a small state is one section', () => {
  expect(splitSave([{ seq: 0 }], state)).toEqual([
    `{"seq":0}],"version":4,"state":${JSON.stringify(state)}}`,
  ]);
});

test.each([0, 1, 20, 21, 200])(
  'the sections of a large save with %i days and entries are well formed, and join to it',
  (count) => {
    const [logbook, state] = [createLogbook(count), createLargeState(count)];
    const sections = splitSave(logbook, state);
    expect(sections.filter((section) => !section.isWellFormed())).toEqual([]);
    expect(JSON.parse(`{"logbook":[${sections.join('')}`)).toEqual({ logbook, version: 4, state });
  },
);

test('a new entry, a new day, a ship’s name and the company’s name each change one section', () => {
  const before = splitSave(createLogbook(100), createLargeState(390));
  const changed = { ...createLargeState(391), name: 'Renamed' };
  changed.ships[100].name = 'Renamed';
  const after = splitSave(createLogbook(101), changed);
  expect(after.length).toBeGreaterThan(80);
  expect(after.filter((section) => !before.includes(section))).toHaveLength(4);
});
