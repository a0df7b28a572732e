import { awayText } from '@deadhead/content';
import { getSleepAtMs } from '@deadhead/sim/queries';
import type { ComponentProps, ReactNode } from 'react';
import { formatMessage } from '../format/index.ts';
import { showToast } from '../ui/index.ts';
import { CommandButton } from './CommandButton.tsx';
import { useSession } from './hooks.ts';
import { formatGameClock } from './text/names.ts';

/** Ends or postpones fleet sleep, and shows the new sleep time in a toast. */
export function BackToWorkButton(
  props: Pick<ComponentProps<typeof CommandButton>, 'variant' | 'block'>,
): ReactNode {
  const { getGame } = useSession();
  function showSleepTime(): void {
    const time = formatGameClock(getGame(), getSleepAtMs(getGame()));
    showToast(formatMessage(awayText.worksUntil, { time }), 'good');
  }
  return (
    <CommandButton {...props} command={{ type: 'backToWork' }} onDone={showSleepTime}>
      {awayText.backToWork}
    </CommandButton>
  );
}
