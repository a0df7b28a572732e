import { commonText } from '@deadhead/content';
import { toAsciiDigits } from './digits.ts';
import { formatPlainNumber, getSeparators } from './numbers.ts';
import { formatMessage } from './text.ts';

export type ParsedNumber = { ok: true; value: number } | { ok: false; error: string };

export interface NumberRule {
  /** The name of the field, for the error. */
  label: string;
  /** Defaults to 0. */
  min?: number;
  max?: number;
}

interface NumberSyntax {
  /** Returns undefined if the normalized `text` is malformed or ambiguous. */
  readValue: (text: string) => number | undefined;
  error: typeof errors.notWhole | typeof errors.notPrice;
  example: number;
}

const errors = commonText.numberErrors;
// One group separator throughout, in thousands or in lakhs.
const INTEGER_PATTERN = /^-?(\d+|[1-9]\d{0,2}([,. '’٬])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})$/;
// With three decimals, 1,200 could also be twelve hundred.
const PRICE = /^-?(\d+|\d*[.,٫]\d{1,2})$/;

/** NFKC converts no-break spaces and full-width forms. Pasted text may hold bidi controls. */
function normalizeInput(input: string): string {
  return toAsciiDigits(input.normalize('NFKC'))
    .replace(/\p{Bidi_Control}/gu, '')
    .replace('−', '-')
    .replaceAll('،', ',')
    .trim();
}

function parseNumber(
  input: string,
  { label, min = 0, max }: NumberRule,
  syntax: NumberSyntax,
): ParsedNumber {
  const reject = (template: string, values?: Record<string, string | number>): ParsedNumber => ({
    ok: false,
    error: formatMessage(template, { label, ...values }),
  });
  const text = normalizeInput(input);
  if (!text) return reject(errors.empty);
  const value = syntax.readValue(text);
  if (value === undefined)
    return reject(syntax.error, { text: input.trim(), example: formatPlainNumber(syntax.example) });
  if (value < min) return reject(errors.tooLow, { min });
  if (max !== undefined && value > max) return reject(errors.tooHigh, { max });
  if (value > Number.MAX_SAFE_INTEGER) return reject(errors.tooLong);
  // Adding zero turns -0, which a save cannot hold, into 0.
  return { ok: true, value: value + 0 };
}

function readInteger(text: string): number | undefined {
  // A full stop is a decimal point, except in a locale that groups with it.
  if (!INTEGER_PATTERN.test(text) || (text.includes('.') && getSeparators().group !== '.')) return;
  return Number(text.replace(/[^\d-]/g, ''));
}

function readPrice(text: string): number | undefined {
  return PRICE.test(text) ? Number(text.replace(/[,٫]/, '.')) : undefined;
}

export function parseInteger(input: string, rule: NumberRule): ParsedNumber {
  const syntax = { readValue: readInteger, error: errors.notWhole, example: 1500 };
  return parseNumber(input, rule, syntax);
}

export function parsePrice(input: string, rule: NumberRule): ParsedNumber {
  return parseNumber(input, rule, { readValue: readPrice, error: errors.notPrice, example: 1.25 });
}
