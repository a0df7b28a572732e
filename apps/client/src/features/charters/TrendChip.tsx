import { chartersText } from '@deadhead/content';
import type { CharterAppraisal } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatPercent } from '../../format/index.ts';
import { Chip, type Tone } from '../../ui/index.ts';

export const trendTones: Record<CharterAppraisal['trend'], Tone> = {
  near: 'good',
  usual: 'info',
  far: 'error',
};

/** The term's mean distance, compared with the route's average. */
export function TrendChip({ appraisal }: { appraisal: CharterAppraisal }): ReactNode {
  const { trend, distanceChange } = appraisal;
  const change = formatPercent(Math.round(Math.abs(distanceChange) * 100) / 100);
  return (
    <Chip tone={trendTones[trend]}>{formatMessage(chartersText.card[trend], { change })}</Chip>
  );
}
