import { awayText, callsText } from '@deadhead/content';
import type { RadioCall } from '@deadhead/content';
import { findPilot, isEmployerCall, listOpenCalls } from '@deadhead/sim/queries';
import type { EntryOf, Game } from '@deadhead/sim';
import { useEffect, useState, type ReactNode } from 'react';
import { Portrait } from '../../art/Portrait.tsx';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { useGame, useSession } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { Button, Sheet, Text, useSheet } from '../../ui/index.ts';
import { describeEvent } from '../../game/text/event.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { AnswerActions } from './AnswerActions.tsx';
import { formatCaller } from './CallRow.tsx';
import styles from './calls.module.css';
import { Choices } from './Choices.tsx';
import { Effects } from './Effects.tsx';

/**
 * The focused button unmounts on answering; moving the focus makes a screen reader announce the
 * outcome.
 */
function focusElement(element: HTMLElement | null): void {
  element?.focus();
}

interface OutcomeProps {
  game: Game;
  call: RadioCall;
  entry: EntryOf<'event'>;
}

function Outcome({ game, call, entry }: OutcomeProps): ReactNode {
  const { choice, outcome } = describeEvent(game, entry);
  return (
    <div ref={focusElement} tabIndex={-1} className={styles.outcome}>
      {choice && (
        <Text tone="muted">
          {entry.answered ? callsText.chosen : callsText.lapsed}: <b>{choice}</b>
        </Text>
      )}
      <p className={styles.speech}>{outcome}</p>
      <Effects effect={entry.effect} label={entry.failed ? callsText.wentWrong : undefined} />
      {entry.answered && entry.choiceId !== null && (
        <AnswerActions game={game} call={call} choiceId={entry.choiceId} />
      )}
    </div>
  );
}

function Call({ tripId }: { tripId: string | null }): ReactNode {
  const game = useGame();
  const { onEntries } = useSession();
  const sheet = useSheet('call');
  const calls = listOpenCalls(game);
  // Captured on mount, because an answered call leaves `listOpenCalls`.
  const [openCall] = useState(calls.find(({ trip }) => `${trip.id}` === tripId));
  const [outcomeEntry, setOutcomeEntry] = useState<EntryOf<'event'>>();
  const shipId = openCall?.ship.id;

  useEffect(
    () =>
      onEntries((entries) => {
        const entry = entries.find((each) => each.kind === 'event' && each.shipId === shipId);
        if (entry?.kind === 'event') setOutcomeEntry((first) => first ?? entry);
      }),
    [onEntries, shipId],
  );

  const next = calls.find(({ trip }) => trip.id !== openCall?.trip.id);
  const footer = (
    <Button block variant="primary" onClick={next ? () => sheet.open(next.trip.id) : sheet.close}>
      {next ? callsText.next : callsText.done}
    </Button>
  );
  if (!openCall) {
    return (
      <Sheet title={callsText.goneTitle} onClose={sheet.close} footer={footer}>
        <Text>{callsText.gone}</Text>
        <Button href={links.logbook}>{awayText.openLogbook}</Button>
      </Sheet>
    );
  }
  const pilot = findPilot(game, openCall.ship.pilotId);
  const veteran = game.rules.content.veterans.find(({ id }) => id === openCall.call.veteranId);
  const callerSeed = isEmployerCall(game, openCall) ? openCall.trip.seed : veteran?.portraitSeed;
  const port = getPortInSentence(game, openCall.trip.toId);
  return (
    <Sheet
      title={openCall.call.title}
      eyebrow={joinFacts(
        veteran?.name ??
          (!pilot?.avatar && (outcomeEntry ? pilot?.name : formatCaller(game, openCall))),
        formatMessage(callsText.route, { ship: openCall.ship.name, port }),
      )}
      art={
        callerSeed !== undefined ? (
          <Portrait seed={callerSeed} size={52} />
        ) : (
          pilot && <PilotFace pilot={pilot} size={52} />
        )
      }
      onClose={sheet.close}
      footer={outcomeEntry && footer}
    >
      {outcomeEntry ? (
        <Outcome game={game} call={openCall.call} entry={outcomeEntry} />
      ) : (
        <Choices openCall={openCall} />
      )}
    </Sheet>
  );
}

/** Answers the call named by `?call=`, over whatever screen is open. */
export function CallSheet(): ReactNode {
  const { value, isOpen } = useSheet('call');
  return isOpen && <Call key={value} tripId={value} />;
}
