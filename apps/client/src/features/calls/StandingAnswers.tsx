import { callsText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { listStandingAnswers } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useRun } from '../../game/hooks.ts';
import { formatGenericLine } from '../../game/text/event.ts';
import { Button, Row, Section, Stack, Text } from '../../ui/index.ts';

const text = callsText.standing;

/** The company's standing answers, each with a button that revokes it. */
export function StandingAnswers({ game }: { game: Game }): ReactNode {
  const run = useRun();
  const answers = listStandingAnswers(game);
  return (
    <Section title={text.title}>
      <Text size="sm" tone="muted">
        {answers.length > 0 ? text.how : text.none}
      </Text>
      <Stack>
        {answers.map(({ call: { id: callId, title }, choice }) => (
          <Row
            key={callId}
            title={formatGenericLine(title)}
            subtitle={formatGenericLine(choice.label)}
            trailing={
              <Button
                variant="quiet"
                aria-label={formatMessage(text.revokeLabel, { title: formatGenericLine(title) })}
                onClick={() => run({ type: 'setStandingAnswer', callId, choiceId: null })}
              >
                {text.revoke}
              </Button>
            }
          />
        ))}
      </Stack>
    </Section>
  );
}
