import { awayText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { listOpenCalls } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPlural } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Countdown, Row } from '../../ui/index.ts';

interface WaitingCallsProps {
  game: Game;
  onNavigate: (href: string) => unknown;
}

/** The number of open calls, with the time left on the most urgent. */
export function WaitingCalls({ game, onNavigate }: WaitingCallsProps): ReactNode {
  const calls = listOpenCalls(game);
  const [first] = calls;
  if (!first) return null;
  return (
    <Row
      tone="attention"
      art={<Radio aria-hidden color="var(--accent)" />}
      title={formatPlural(awayText.calling, calls.length, { ship: first.ship.name })}
      subtitle={
        <Countdown
          untilMs={toDeviceTimeMs(game.state, first.deadlineMs)}
          template={calls.length > 1 ? awayText.firstLeft : awayText.left}
        />
      }
      onClick={() => onNavigate(links.call(first.trip.id))}
    />
  );
}
