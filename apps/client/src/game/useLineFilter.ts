import { linesText } from '@deadhead/content';
import type { Game, Pilot } from '@deadhead/sim';
import { matchesLine } from '@deadhead/sim/queries';
import type { LineFilter } from '@deadhead/sim/queries';
import { useChoice, type Choice } from '../ui/index.ts';

const ANY_LINE = 'any';
const NO_LINE = 'none';

/** The `?line=` filter of a list. It is inactive unless `isOffered` and the company has a line. */
export function useLineFilter({ state: { lines } }: Game, isOffered: boolean): Choice<string> {
  const labels = new Map<string, string>([
    [ANY_LINE, linesText.filter.all],
    ...lines.map(({ id, name }) => [String(id), name] as const),
    [NO_LINE, linesText.filter.none],
  ]);
  return useChoice('line', labels, isOffered && lines.length > 0);
}

export function isLineFilterActive(value: string): boolean {
  return value !== ANY_LINE;
}

export function parseLineFilter(value: string): LineFilter {
  return value === ANY_LINE || value === NO_LINE ? value : Number(value);
}

export function matchesLineFilter(value: string, pilot: Pilot | undefined): boolean {
  return matchesLine(parseLineFilter(value), pilot);
}
