import { callsText } from '@deadhead/content';
import type { RadioCall } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { findPreviousAnswer } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { formatGenericLine } from '../../game/text/event.ts';
import { Text } from '../../ui/index.ts';

/** Recalls the answer that led to a chain's `call`, which may have been given days ago. */
export function PreviousAnswer({ game, call }: { game: Game; call: RadioCall }): ReactNode {
  const previous = findPreviousAnswer(game, call);
  return (
    previous && (
      <Text size="sm" tone="muted">
        {formatMessage(callsText.previous, {
          title: formatGenericLine(previous.call.title),
          choice: formatGenericLine(previous.choice.label),
        })}
      </Text>
    )
  );
}
