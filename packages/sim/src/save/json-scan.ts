// Parsed JSON can take 20 times the memory of its text, so its shape is checked before parsing. A
// full logbook has about 450,000 values in 40,000 containers, and each day of play adds 16 in 2.

/** Array items and object properties, at all depths. */
const MAX_VALUE_COUNT = 1_000_000;
/** Arrays and objects. */
const MAX_CONTAINER_COUNT = 100_000;
/** In any one object. */
const MAX_PROPERTY_COUNT = 10_000;
/** The longest logbook that leaves room within these limits for 50 years of daily totals. */
export const MAX_LOGBOOK_LENGTH = 25_000;

/**
 * Scans JSON text, which need not be valid, and stops at the first limit that it exceeds.
 * `truncated` means that the text ends inside a string or an object.
 */
export function scanJson(json: string): 'complete' | 'truncated' | 'oversized' {
  let valueCount = 0;
  let containerCount = 0;
  let propertyCount = 0;
  const outerPropertyCounts: number[] = [];
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') index++;
    else if (isInString) continue;
    else if (character === '}') propertyCount = outerPropertyCounts.pop() ?? 0;
    else if (character === ':') {
      if (++propertyCount > MAX_PROPERTY_COUNT) return 'oversized';
    } else if (character === ',') {
      if (++valueCount > MAX_VALUE_COUNT) return 'oversized';
    } else if (character === '[' || character === '{') {
      valueCount++;
      if (++containerCount > MAX_CONTAINER_COUNT) return 'oversized';
      if (character === '[') continue;
      outerPropertyCounts.push(propertyCount);
      propertyCount = 0;
    }
  }
  return isInString || outerPropertyCounts.length > 0 ? 'truncated' : 'complete';
}
