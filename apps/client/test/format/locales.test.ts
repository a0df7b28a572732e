import { afterEach, describe, expect, it, vi } from 'vitest';

const rule = { label: 'Floor' };

/** Imports the formatters afresh, with `locale` as the device's. */
function importFormat(locale: string) {
  const { NumberFormat } = Intl;
  vi.spyOn(Intl, 'NumberFormat').mockImplementation(function (_, options) {
    return new NumberFormat(locale, options);
  });
  vi.resetModules();
  return import('../../src/format/index.ts');
}

afterEach(() => vi.restoreAllMocks());

describe.each(['en-US', 'ar-EG', 'fa', 'de', 'fr', 'hi', 'de-CH', 'bn', 'my'])(
  'in %s',
  (locale) => {
    it('parses every number that it formats', async () => {
      const format = await importFormat(locale);
      for (const formatValue of [format.formatNumber, format.formatPlainNumber]) {
        for (const value of [0, 9, 2500, 98_760, 1_234_567_890])
          expect(format.parseInteger(formatValue(value), rule)).toEqual({ ok: true, value });
        for (const value of [0.5, 1.25, 12])
          expect(format.parsePrice(formatValue(value), rule)).toEqual({ ok: true, value });
      }
    });

    it.each(['1,500', '1 500', '١٥٠٠', '۱۵۰۰', '१५००', '\u200f١٬٥٠٠'])(
      'parses %j as 1500',
      async (text) => {
        const { parseInteger } = await importFormat(locale);
        expect(parseInteger(text, rule)).toEqual({ ok: true, value: 1500 });
      },
    );

    it('rejects ambiguous input, and names the field and the text', async () => {
      const { parseInteger, parsePrice } = await importFormat(locale);
      for (const [parse, text] of [
        [parseInteger, '1,5'],
        [parseInteger, '1.5'],
        [parseInteger, '١٫٥٠٠'],
        [parseInteger, '1.500,000'],
        [parsePrice, '1.200'],
        [parsePrice, '1,200'],
      ] as const) {
        const { error } = parse(text, rule) as { error: string };
        expect(error).toContain('Floor');
        expect(error).toContain(text);
      }
    });
  },
);

it('writes both parts of a countdown in the locale’s digits', async () => {
  const { formatCountdown } = await importFormat('ar-EG');
  expect(formatCountdown(125_000).replace(/\p{Bidi_Control}/gu, '')).toBe('٢:٠٥');
});
