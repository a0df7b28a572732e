const COMPACT_THRESHOLD = 100_000;
export const COMPACT_DIGITS = 3;

/** Formatters are slow to build, so each is built once, on first use. */
function createLazyFormatter(options: Intl.NumberFormatOptions): () => Intl.NumberFormat {
  let format: Intl.NumberFormat | undefined;
  return () =>
    (format ??= new Intl.NumberFormat(undefined, { signDisplay: 'negative', ...options }));
}

const getDecimalFormat = createLazyFormatter({ maximumFractionDigits: 2 });
const getPlainFormat = createLazyFormatter({ maximumFractionDigits: 2, useGrouping: false });
const getLatinFormat = createLazyFormatter({ numberingSystem: 'latn' });
const getPercentFormat = createLazyFormatter({ style: 'percent' });
// Truncated, so that a balance never looks larger than it is.
const getCompactFormat = createLazyFormatter({
  notation: 'compact',
  minimumSignificantDigits: COMPACT_DIGITS,
  maximumSignificantDigits: COMPACT_DIGITS,
  roundingMode: 'trunc',
});

/** In full, with up to two decimals: 1,284,310 or 1.25. */
export function formatNumber(value: number): string {
  return getDecimalFormat().format(value);
}

/** Without group separators, for the value of a field: 1284310 or 1.25. */
export function formatPlainNumber(value: number): string {
  return getPlainFormat().format(value);
}

/** The separators that the player's locale uses with the digits 0 to 9. */
export function getSeparators(): { group?: string; decimal?: string } {
  const parts = getLatinFormat().formatToParts(1_000_000.5);
  return Object.fromEntries(parts.map(({ type, value }) => [type, value]));
}

/** In full up to five digits, and from there always three: 15,140, 148K, 1.28M, 17.0M. */
export function formatCompact(value: number): string {
  const rounded = Math.round(value);
  const parts =
    Math.abs(rounded) >= COMPACT_THRESHOLD ? getCompactFormat().formatToParts(rounded) : [];
  // German, for one, has no short form for thousands, and would only lose digits.
  if (!parts.some(({ type }) => type === 'compact')) return formatNumber(rounded);
  const short = parts.map(({ value }) => value).join('');
  // British English abbreviates as 1.85m, which could mean minutes or metres, so the suffix is
  // uppercased.
  const isEnglish = getCompactFormat().resolvedOptions().locale.startsWith('en');
  return isEnglish
    ? short.replace(/([kmbt])n?$/, (_, letter: string) => letter.toUpperCase())
    : short;
}

/** 0.25 is 25%. */
export function formatPercent(fraction: number): string {
  return getPercentFormat().format(fraction);
}

/** Prefixes the sign to `format` of the magnitude: +148K, −25%. Zero has no sign. */
export function formatSigned(
  value: number,
  format: (magnitude: number) => string = formatCompact,
): string {
  const magnitude = format(Math.abs(value));
  return magnitude === format(0) ? magnitude : `${value < 0 ? '−' : '+'}${magnitude}`;
}
