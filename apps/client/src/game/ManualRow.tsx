import { forecastText, pilotsText } from '@deadhead/content';
import type { Pilot } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatMessage } from '../format/index.ts';
import { Row } from '../ui/index.ts';
import { ModeButton } from './ModeButton.tsx';

/**
 * Offers to set a Manual pilot Independent. Recruits start on Manual, which is easy to overlook.
 */
export function ManualRow({ pilot }: { pilot: Pilot }): ReactNode {
  return (
    <Row
      title={formatMessage(pilotsText.manual, { pilot: pilot.name })}
      subtitle={pilotsText.manualHint}
      action={
        <ModeButton pilotIds={[pilot.id]} mode="independent">
          {forecastText.cures.independent}
        </ModeButton>
      }
    />
  );
}
