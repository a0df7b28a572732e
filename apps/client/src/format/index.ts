export { toLocaleDigits } from './digits.ts';
export {
  formatCompact,
  formatNumber,
  formatPercent,
  formatPlainNumber,
  formatSigned,
  getSeparators,
} from './numbers.ts';
export { parsePrice, parseInteger } from './parse.ts';
export { formatPlural, formatMessage, isolateBidi, joinFacts } from './text.ts';
export { formatClock, formatCountdown, formatDay, formatDuration, formatGameDate } from './time.ts';
export {
  formatCredits,
  formatExactCredits,
  formatKm,
  formatMkm,
  formatPrice,
  formatTonnes,
} from './units.ts';
