import { callsText } from '@deadhead/content';
import type { RadioCall } from '@deadhead/content';
import { plan } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { findStandingChoice, listVeteransForHire } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useRun } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, Text } from '../../ui/index.ts';

const text = callsText.standing;

interface AnswerActionsProps {
  game: Game;
  call: RadioCall;
  choiceId: string;
}

/** What the answer `choiceId` allows next: hiring a veteran, or making it a standing answer. */
export function AnswerActions({ game, call, choiceId }: AnswerActionsProps): ReactNode {
  const run = useRun();
  const veteran = listVeteransForHire(game).find(({ hire }) => hire.afterCallIds.includes(call.id));
  if (veteran) {
    const values = { name: veteran.name };
    return (
      <>
        <Text tone="gold">{formatMessage(callsText.forHire, values)}</Text>
        <Button href={links.hire}>{formatMessage(callsText.seeVeteran, values)}</Button>
      </>
    );
  }
  const command = { type: 'setStandingAnswer', callId: call.id, choiceId } as const;
  if (!plan(game, command).ok) {
    return (
      call.alwaysRings &&
      game.state.officeLevel > 0 && (
        <Text size="sm" tone="muted">
          {text.alwaysRings}
        </Text>
      )
    );
  }
  const isStanding = findStandingChoice(game, call)?.id === choiceId;
  return (
    <>
      <Button onClick={() => run(isStanding ? { ...command, choiceId: null } : command)}>
        {isStanding ? text.undo : text.make}
      </Button>
      <Text size="sm" tone={isStanding ? 'good' : 'muted'} role="status">
        {isStanding ? text.made : text.makeHint}
      </Text>
    </>
  );
}
