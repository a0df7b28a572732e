import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  formatPlural,
  formatMessage,
  formatClock,
  formatCompact,
  formatCountdown,
  formatCredits,
  formatDay,
  formatDuration,
  formatExactCredits,
  formatGameDate,
  formatMkm,
  formatPercent,
  formatSigned,
  formatTonnes,
  joinFacts,
} from '../../src/format/index.ts';

const minute = 60_000;
const hour = 60 * minute;

describe('text', () => {
  it('inserts values once, as text', () => {
    expect(formatMessage('{a} and {b}', { a: '{b} $& $1', b: 1500 })).toBe('{b} $& $1 and 1,500');
  });

  it('changes the article before a value that starts with a vowel', () => {
    const values = { first: 'Ore Barge', second: 'Tanker' };
    expect(formatMessage('A {first}, a {second}, via {first}', values)).toBe(
      'An Ore Barge, a Tanker, via Ore Barge',
    );
  });

  it('isolates right-to-left values only', () => {
    expect(formatMessage('{name}: 3', { name: 'نور' })).toBe('\u2068نور\u2069: 3');
    expect(formatMessage('{name}: 3', { name: 'Zoë 🚀' })).toBe('Zoë 🚀: 3');
    expect(joinFacts('שרה', false, '3 t')).toBe('\u2068שרה\u2069 · 3 t');
  });

  it('counts', () => {
    const jobs = { one: '{count} job at {port}', other: '{count} jobs at {port}' } as const;
    expect([0, 1, 1200].map((n) => formatPlural(jobs, n, { port: 'Mars' }))).toEqual([
      '0 jobs at Mars',
      '1 job at Mars',
      '1,200 jobs at Mars',
    ]);
  });
});

describe('figures', () => {
  it('shortens British sums with capitals', async ({ onTestFinished }) => {
    const { NumberFormat } = Intl;
    const spy = vi.spyOn(Intl, 'NumberFormat').mockImplementation(function (_, options) {
      return new NumberFormat('en-GB', options);
    });
    onTestFinished(() => spy.mockRestore());
    vi.resetModules();
    const british = await import('../../src/format/numbers.ts');
    expect([148_900, 1_850_000, 2_550_000_000].map(british.formatCompact)).toEqual([
      '148K',
      '1.85M',
      '2.55B',
    ]);
  });

  it.each([
    [-0.2, '0'],
    [1240, '1,240'],
    [99_999, '99,999'],
    [148_900, '148K'],
    [999_999, '999K'],
    [1_289_000, '1.28M'],
    [17_040_000, '17.0M'],
    [-2e9, '-2.00B'],
  ])('shortens %d to %s', (value, text) => {
    expect(formatCompact(value)).toBe(text);
  });

  it('adds signs and units', () => {
    expect([
      formatSigned(612_000, formatCredits),
      formatSigned(-0.25, formatPercent),
      formatSigned(-0.2),
    ]).toEqual(['+612K\u00a0cr', '−25%', '0']);
    expect([
      formatExactCredits(1_289_000),
      formatTonnes(58),
      formatMkm(0.384),
      formatMkm(227.9),
    ]).toEqual(['1,289,000\u00a0cr', '58\u00a0t', '0.38\u00a0Mkm', '228\u00a0Mkm']);
  });
});

describe('time', () => {
  afterEach(() => vi.unstubAllEnvs());

  it.each([
    [-5, '0\u00a0s'],
    [40_000, '40\u00a0s'],
    [90_000, '1\u00a0min 30\u00a0s'],
    [45 * minute, '45\u00a0min'],
    [hour - 1000, '1\u00a0h'],
    [125 * minute, '2\u00a0h 5\u00a0min'],
    [31 * hour, '1\u00a0day 7\u00a0h'],
    [48 * hour - minute, '2\u00a0days'],
  ])('writes %d ms as %s', (ms, text) => {
    expect(formatDuration(ms)).toBe(text);
  });

  it('counts down', () => {
    expect([-1, 1, 151_000, 125 * minute].map(formatCountdown)).toEqual([
      '0:00',
      '0:01',
      '2:31',
      '2\u00a0h 5\u00a0min',
    ]);
  });

  it('keeps a time of day, and a date, each on one line', () => {
    const now = Date.parse('2027-03-02T12:00Z');
    expect(formatClock(now, now)).not.toContain(' ');
    expect(formatClock(now + 96 * hour, now).split(' ')).toHaveLength(2);
  });

  it('names the day unless it is today, and follows a change of time zone', () => {
    const now = Date.parse('2027-03-02T12:00Z');
    const clock = (hours: number) => formatClock(now + hours * hour, now).replace(/\s/g, ' ');
    vi.stubEnv('TZ', 'UTC');
    expect([-72, -13, 4, 24, 96].map(clock)).toEqual([
      'Feb 27, 12:00 PM',
      '11:00 PM yesterday',
      '4:00 PM',
      '12:00 PM tomorrow',
      'Mar 6, 12:00 PM',
    ]);
    vi.stubEnv('TZ', 'Asia/Tokyo');
    expect(clock(4)).toBe('1:00 AM tomorrow');
    expect(formatDay(now + 4 * hour)).toBe('Wed, Mar 3');
    expect(formatGameDate(Date.parse('2161-03-14T23:00Z'))).toBe('March 14, 2161');
  });
});
