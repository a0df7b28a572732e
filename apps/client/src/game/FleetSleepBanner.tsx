import { awayText } from '@deadhead/content';
import { getAwakeMs, getSleepAtMs, getSleepPhase } from '@deadhead/sim/queries';
import { Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatDuration } from '../format/index.ts';
import { BackToWorkButton } from './BackToWorkButton.tsx';
import { useLiveGame } from './hooks.ts';
import { Notice } from '../ui/index.ts';
import { formatGameClock } from './text/names.ts';

/**
 * Shown while the fleet sleeps, and shortly before. With `bare`, the caller renders the button for
 * a sleeping fleet.
 */
export function FleetSleepBanner({ bare }: { bare?: boolean }): ReactNode {
  const game = useLiveGame();
  const phase = getSleepPhase(game);
  if (phase !== 'asleep' && phase !== 'near') return null;
  const isAsleep = phase === 'asleep';
  const button = <BackToWorkButton variant={isAsleep ? 'primary' : 'secondary'} />;
  return (
    <Notice tone="warning" icon={Moon} action={!(bare && isAsleep) && button}>
      {formatMessage(isAsleep ? awayText.quiet : awayText.quietSoon, {
        time: formatGameClock(game, getSleepAtMs(game)),
        duration: formatDuration(getAwakeMs(game)),
      })}
    </Notice>
  );
}
