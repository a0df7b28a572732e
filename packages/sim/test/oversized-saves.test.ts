import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { importSave } from '../src/index.ts';
import { createBusyGame, liveRules, serializeGame } from './setup.ts';

const save = JSON.parse(serializeGame(createBusyGame()));
const repeatJson = (json, count) => `${json},`.repeat(count - 1) + json;
const createObjectJson = (keyCount) =>
  `{${Array.from({ length: keyCount }, (_, index) => `"k${index}":-1`).join()}}`;
const withStateField = (key, json) =>
  JSON.stringify({ ...save, state: { ...save.state, [key]: '@@' } }).replace('"@@"', json);
const resolveUrl = (path) => new URL(path, import.meta.url).href;

const IMPORT_STDIN = `
  import { readFileSync } from 'node:fs';
  import { importSave } from '${resolveUrl('../src/index.ts')}';
  console.log(JSON.stringify(importSave({}, readFileSync(0, 'utf8')).problem));`;

it.each([
  ['empty objects', () => `[${repeatJson('{}', 16e6)}]`, /not-a-save/],
  ['empty ships', () => withStateField('ships', `[${repeatJson('{}', 16e6)}]`), /more values/],
  ['numbers', () => withStateField('days', `[${repeatJson('1.5', 12e6)}]`), /more values/],
  ['nested arrays', () => withStateField('days', '['.repeat(24e6) + ']'.repeat(24e6)), /more val/],
  ['properties', () => withStateField('counters', createObjectJson(7e5)), /more values/],
  ['invalid pilots', () => withStateField('pilots', `[${repeatJson('{}', 9e4)}]`), /state.pilots/],
  ['invalid ids', () => withStateField('findIds', `[${repeatJson('""', 7e5)}]`), /state.findIds/],
  ['one name', () => withStateField('name', `"Ω${'x '.repeat(24e6)}"`), /state.name/],
])('refuses a file full of %s within a 256 MB heap', { timeout: 60_000 }, (_, create, problem) => {
  const flags = ['--max-old-space-size=256', '--input-type=module', '--eval', IMPORT_STDIN];
  const output = execFileSync(process.execPath, flags, { input: create(), encoding: 'utf8' });
  expect(output).toMatch(problem);
});

it('imports a full logbook of the largest entries with 50 years of daily totals', () => {
  const { logbookEntries } = liveRules.tuning.company;
  const delivery = {
    ...{ kind: 'delivery', atMs: 0, credits: 0, pilotId: 0, shipId: 0, modelId: 'a', fromId: 'a' },
    ...{ toId: 'a', flownMs: 0, fuelCost: 0, independent: true, massT: 0, payout: 0, share: 0 },
    ...{ instalment: 0, xp: 0, goodIds: ['a', 'b', 'c', 'd'] },
  };
  const totals = Object.fromEntries(Object.keys(save.state.days[0].totals).map((key) => [key, 0]));
  const emptyDays = Array.from({ length: 50 * 365 }, (_, index) => ({ day: -index, totals }));
  const text = JSON.stringify({
    ...save,
    state: { ...save.state, nextEntrySeq: logbookEntries, days: emptyDays.concat(save.state.days) },
    logbook: Array.from({ length: logbookEntries }, (_, seq) => ({ ...delivery, seq })),
  });
  expect(importSave(liveRules, text).problem).toBeUndefined();
});
