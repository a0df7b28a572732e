import { commonText } from '@deadhead/content';
import { COMPACT_DIGITS, formatCompact } from './numbers.ts';
import { formatMessage } from './text.ts';

export function formatCredits(credits: number): string {
  return formatMessage(commonText.credits, { amount: formatCompact(credits) });
}

export function formatExactCredits(credits: number): string {
  return formatMessage(commonText.credits, { amount: credits });
}

/** Uses the compact form only if it is exact: 400K cr, but 194,400 cr. */
export function formatPrice(credits: number): string {
  const isRound = Number(credits.toPrecision(COMPACT_DIGITS)) === credits;
  return isRound ? formatCredits(credits) : formatExactCredits(credits);
}

export function formatTonnes(tonnes: number): string {
  return formatMessage(commonText.tonnes, { amount: tonnes });
}

/** Millions of kilometres, with decimals only for short hops: 0.38 Mkm, 228 Mkm. */
export function formatMkm(distanceMkm: number): string {
  return formatMessage(commonText.mkm, {
    amount: distanceMkm < 10 ? distanceMkm : Math.round(distanceMkm),
  });
}

export function formatKm(distanceKm: number): string {
  return formatMkm(distanceKm / 1e6);
}
