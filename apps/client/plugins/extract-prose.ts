/** Content fields that no rule reads, and that only the late chunk's screens display. */
const PROSE_FIELDS = new Set([
  'arrival',
  'blurb',
  'epilogue',
  'greeting',
  'label',
  'pitches',
  'story',
  'text',
  'thanks',
]);

/**
 * Returns `value` with each string in a `PROSE_FIELDS` field emptied, and a sparse copy that has
 * only those strings. Merging `prose` into `core` restores `value`, including its key order.
 */
export function extractProse(value: unknown, field = ''): { core: unknown; prose?: unknown } {
  if (typeof value === 'string' && PROSE_FIELDS.has(field)) return { core: '', prose: value };
  if (typeof value !== 'object' || value === null) return { core: value };
  const isArray = Array.isArray(value);
  const parts = Object.entries(value).map(
    ([key, child]) => [key, extractProse(child, isArray ? field : key)] as const,
  );
  const proseEntries = parts.flatMap(([key, { prose }]) => (prose ? [[key, prose] as const] : []));
  return {
    core: isArray
      ? parts.map(([, { core }]) => core)
      : Object.fromEntries(parts.map(([key, { core }]) => [key, core])),
    // An array's items are keyed by index.
    prose: proseEntries.length > 0 ? Object.fromEntries(proseEntries) : undefined,
  };
}
