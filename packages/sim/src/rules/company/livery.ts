import type { Content, Livery, LiveryPattern } from '@deadhead/content';
import type { State } from '../../model/state.ts';
import { assertDefined } from '../../utilities/assert.ts';

/** The entries that `choice` names. A missing or unknown id resolves to its table's first entry. */
export function resolveLivery(
  { liveries, liveryPatterns }: Content,
  choice?: State['livery'],
): { livery: Livery; pattern: LiveryPattern } {
  const livery = liveries.find(({ id }) => id === choice?.liveryId) ?? liveries[0];
  const pattern = liveryPatterns.find(({ id }) => id === choice?.patternId) ?? liveryPatterns[0];
  return {
    livery: assertDefined(livery, 'content.liveries[0]'),
    pattern: assertDefined(pattern, 'content.liveryPatterns[0]'),
  };
}

/** The ids of `resolveLivery`'s result, as the state stores them. */
export function resolveLiveryIds(content: Content, choice?: State['livery']): State['livery'] {
  const { livery, pattern } = resolveLivery(content, choice);
  return { liveryId: livery.id, patternId: pattern.id };
}
