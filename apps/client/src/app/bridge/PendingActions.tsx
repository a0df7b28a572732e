import { bridgeText } from '@deadhead/content';
import { getPendingActions } from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { formatPlural } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { Button } from '../../ui/index.ts';
import { CallRow } from '../../features/calls/CallRow.tsx';
import { NextGoal } from '../../features/goals/NextGoal.tsx';
import { NeedRow } from './NeedRow.tsx';
import { PilotNeeds } from '../../game/PilotNeeds.tsx';
import { StalledShips } from './StalledShips.tsx';
import { TutorialHint } from '../../features/tutorial/TutorialHint.tsx';
import { StarterOffer } from '../../features/tutorial/StarterRows.tsx';

const MAX_VISIBLE_NEEDS = 2;

/** Renders pending player actions, most urgent first, then `children`, a goal and the pilots. */
export function PendingActions({ children }: { children: ReactNode }): ReactNode {
  const game = useGame();
  const [showsAll, setShowsAll] = useState(false);
  const pending = getPendingActions(game);
  const { needs, stalls, suggestion } = pending;
  const [call, ...otherCalls] = pending.calls;
  // A single overflow row is shown, since the "more" button would be as tall.
  const visibleNeeds =
    showsAll || needs.length <= MAX_VISIBLE_NEEDS + 1 ? needs : needs.slice(0, MAX_VISIBLE_NEEDS);

  return (
    <>
      {call ? <CallRow openCall={call} otherCount={otherCalls.length} /> : <TutorialHint />}
      {pending.canTakeLoan && <StarterOffer />}
      {visibleNeeds.map((need, index) => (
        <NeedRow
          key={need.ship.id}
          game={game}
          need={need}
          isPrimary={pending.isNeedPrimary && index === 0}
        />
      ))}
      {visibleNeeds.length < needs.length && (
        <Button block variant="quiet" onClick={() => setShowsAll(true)}>
          {formatPlural(bridgeText.moreNeeds, needs.length - visibleNeeds.length)}
        </Button>
      )}
      <StalledShips game={game} stalls={stalls} />
      {children}
      <NextGoal game={game} suggestion={suggestion} isPrimary={pending.isGoalPrimary} />
      <PilotNeeds game={game} suggestion={suggestion} isPrimary={pending.arePilotsPrimary} />
    </>
  );
}
