import { deriveSeed } from '../utilities/random.ts';

/** Fields whose text can be a single word. A field that is missing here only makes the hash stricter. */
const TEXT_KEYS = new Set(['name', 'title', 'label', 'inSentence', 'color', 'path']);

/** Ids, enum values and times contain no white space. */
function isText(key: string, value: unknown): boolean {
  return typeof value === 'string' && (TEXT_KEYS.has(key) || /\s/.test(value));
}

function normalizeValue(key: string, value: unknown): unknown {
  if (isText(key, value)) return '';
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * A 32-bit hash of JSON data that ignores player-facing text and the order of keys. It detects
 * accidental differences only: a score is always computed by replay, never read from a link.
 */
export function hashWithoutText(data: unknown): string {
  return deriveSeed(0, JSON.stringify(data, normalizeValue)).toString(36);
}
