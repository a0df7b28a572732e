import { peopleText } from '@deadhead/content';
import { getFitRating } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage } from '../format/index.ts';
import { Chip } from '../ui/index.ts';
import { formatRateChange } from './text/aptitude.ts';

const TONES = { good: 'good', even: 'muted', poor: 'warning' } as const;

/** Shows a result of `getPilotFit`. Renders nothing if `fit` is undefined. */
export function FitChip({ fit }: { fit: number | undefined }): ReactNode {
  if (fit === undefined) return null;
  const rating = getFitRating(fit);
  return (
    <Chip tone={TONES[rating]}>
      {rating === 'even'
        ? peopleText.fit.even
        : formatMessage(peopleText.fit[rating], { change: formatRateChange(fit) })}
    </Chip>
  );
}
