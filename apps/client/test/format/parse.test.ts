import { expect, it } from 'vitest';
import { parsePrice, parseInteger } from '../../src/format/index.ts';

const rule = { label: 'Floor' };

it.each(['1500', '1,500', '1 500', '  1500 ', '1\u00a0500', '1\u202f500', '1’500', '１５００'])(
  'reads %j as 1500',
  (text) => {
    expect(parseInteger(text, rule)).toEqual({ ok: true, value: 1500 });
  },
);

it.each(['1.5', '1,5', '1.500', '0,500', '12abc', '1e3', '0x10', '1,500 000', '15 00', '-'])(
  'rejects %j, and names the field',
  (text) => {
    expect(parseInteger(text, rule)).toEqual({
      ok: false,
      error: `Floor must be a whole number, such as 1500. “${text}” is unclear.`,
    });
  },
);

it('rejects empty input, and a number out of bounds', () => {
  expect(
    [' ', '-1', '2,001'].map((text) => parseInteger(text, { ...rule, max: 2000 })),
  ).toMatchObject([
    { error: 'Floor needs a number.' },
    { error: 'Floor must be at least 0.' },
    { error: 'Floor must be at most 2,000.' },
  ]);
  for (const digitCount of [17, 400])
    expect(parseInteger('9'.repeat(digitCount), rule)).toEqual({
      ok: false,
      error: 'Floor has too many digits.',
    });
});

it('never gives negative zero', () => {
  expect(parseInteger('-0', rule)).toEqual({ ok: true, value: 0 });
});

it('reads a price with either decimal mark, unless it could be thousands', () => {
  expect(['1.2', ' 1,2', '1.20', '.5', '2'].map((text) => parsePrice(text, rule))).toMatchObject(
    [1.2, 1.2, 1.2, 0.5, 2].map((value) => ({ value })),
  );
  expect(['1,200', '1.200', '1.2.3', ''].filter((text) => parsePrice(text, rule).ok)).toEqual([]);
});
