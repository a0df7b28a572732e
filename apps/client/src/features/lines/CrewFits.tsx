import { peopleText } from '@deadhead/content';
import { getFitRating } from '@deadhead/sim/queries';
import type { LineCandidate } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatPlural } from '../../format/index.ts';
import { Chip, Cluster } from '../../ui/index.ts';

const text = peopleText.fit;

/** Counts the pilots of `crew` who fit the line well or poorly. Renders nothing if there are none. */
export function CrewFits({ crew }: { crew: readonly LineCandidate[] }): ReactNode {
  const goodCount = crew.filter(({ fit }) => getFitRating(fit) === 'good').length;
  const poorCount = crew.filter(({ fit }) => getFitRating(fit) === 'poor').length;
  if (goodCount + poorCount === 0) return null;
  return (
    <Cluster gap="xs">
      {goodCount > 0 && <Chip tone="good">{formatPlural(text.goodCount, goodCount)}</Chip>}
      {poorCount > 0 && <Chip tone="warning">{formatPlural(text.poorCount, poorCount)}</Chip>}
    </Cluster>
  );
}
