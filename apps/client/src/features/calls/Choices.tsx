import { callsText } from '@deadhead/content';
import { assertDefined, SECOND_MS, toDeviceTimeMs } from '@deadhead/sim';
import { findStandingChoice, isChainCall, listStakes } from '@deadhead/sim/queries';
import type { OpenCall } from '@deadhead/sim/queries';
import { type ReactNode } from 'react';
import { formatMessage, formatPercent } from '../../format/index.ts';
import { useLiveGame, useRun } from '../../game/hooks.ts';
import { Countdown, Row, Stack, Text } from '../../ui/index.ts';
import { formatEventLine } from '../../game/text/event.ts';
import { getSkillName } from '../../game/text/names.ts';
import styles from './calls.module.css';
import { Effects } from './Effects.tsx';
import { PreviousAnswer } from './PreviousAnswer.tsx';

/** The call's text, and each choice with its odds and effects. */
export function Choices({ openCall }: { openCall: OpenCall }): ReactNode {
  // A time-saving effect depends on the remaining flight time, so it is requoted every second.
  const game = useLiveGame(SECOND_MS);
  const run = useRun();
  const { ship, trip, call, deadlineMs } = openCall;
  const isChain = isChainCall(game.rules, call);
  const context = {
    shipId: ship.id,
    pilotId: assertDefined(ship.pilotId, 'pilot of shipId', ship.id),
    toId: trip.toId,
    goodId: trip.contracts[0]?.goodId ?? null,
  };

  return (
    <div className={styles.call}>
      <div className={styles.message}>
        <PreviousAnswer game={game} call={call} />
        <p className={styles.speech}>{formatEventLine(game, context, call.text)}</p>
      </div>
      <Text size="sm" tone="warning">
        <Countdown
          untilMs={toDeviceTimeMs(game.state, deadlineMs)}
          template={isChain ? callsText.chainDeadline : callsText.deadline}
        />
        {findStandingChoice(game, call) && ` ${callsText.overridesStanding}`}
      </Text>
      <Stack>
        {listStakes(game, openCall).map(({ choice, isDefault, successPct, success, failure }) => {
          const riskSource = successPct < 100 && choice.risk?.by;
          const odds = formatMessage(callsText.odds, { odds: formatPercent(successPct / 100) });
          return (
            <Row
              key={choice.id}
              title={formatEventLine(game, context, choice.label)}
              subtitle={
                (isDefault && !isChain && callsText.isDefault) ||
                (riskSource &&
                  formatMessage(callsText.oddsBy, {
                    what: riskSource === 'hull' ? callsText.hull : getSkillName(game, riskSource),
                  }))
              }
              onClick={() => run({ type: 'answerCall', tripId: trip.id, choiceId: choice.id })}
            >
              <Effects effect={success} label={riskSource ? odds : undefined} />
              {riskSource && failure && <Effects effect={failure} label={callsText.otherwise} />}
            </Row>
          );
        })}
      </Stack>
    </div>
  );
}
