import { formatPlainNumber } from './numbers.ts';

const DIGIT = /\p{Nd}/u;

/** Unicode encodes each script's digits as a contiguous run from 0 to 9, and runs may be adjacent. */
function getDigitValue(digit: string): number {
  const codePoint = digit.codePointAt(0) ?? 0;
  let offset = 0;
  while (DIGIT.test(String.fromCodePoint(codePoint - offset - 1))) offset++;
  return offset % 10;
}

/** Replaces the decimal digits of any script with 0 to 9. */
export function toAsciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => String(getDigitValue(digit)));
}

/** Replaces 0 to 9 with the digits of the player's locale. */
export function toLocaleDigits(text: string): string {
  return text.replace(/\d/g, (digit) => formatPlainNumber(Number(digit)));
}
