import { momentsText } from '@deadhead/content';
import { listNewsBetween, listOpenCalls } from '@deadhead/sim/queries';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { formatMessage } from '../../format/index.ts';
import { useGame, useSession } from '../../game/hooks.ts';
import { overlayStack } from '../../ui/index.ts';
import { BigMoment } from './BigMoment.tsx';
import { playFeedback } from '../../game/feedback.ts';
import { FlashCard } from './FlashCard.tsx';
import { useMilestone } from './useMilestone.ts';
import { useFlashQueue } from './useFlashQueue.ts';

/** Renders small and big moments. A big one blocks the small ones, and the away report blocks both. */
export function Moments(): ReactNode {
  const { getGame, getAway, subscribe } = useSession();
  const game = useGame();
  const isAway = useSyncExternalStore(subscribe, getAway) !== null;
  const [milestone, markSeen] = useMilestone(game);
  const call = listOpenCalls(game).findLast(({ trip }) => !trip.independent);
  const [flash, removeFlash] = useFlashQueue();

  useEffect(() => {
    let before = getGame();
    return subscribe(() => {
      const news = listNewsBetween(before, getGame());
      before = getGame();
      if (news.some(({ kind }) => kind === 'calling')) playFeedback('radio');
    });
  }, [getGame, subscribe]);

  return (
    <>
      {createPortal(
        <div aria-live="polite">
          {!isAway && !milestone && flash && (
            <FlashCard key={flash.key} flash={flash} onDone={removeFlash} />
          )}
          {call && (
            <span key={call.trip.id} className="visually-hidden">
              {formatMessage(momentsText.call, { ship: call.ship.name })}
            </span>
          )}
        </div>,
        overlayStack,
      )}
      {!isAway && milestone && (
        <BigMoment key={milestone.key} game={game} milestone={milestone} onClose={markSeen} />
      )}
    </>
  );
}
