import { callsText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { findPilot, listOpenCalls } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { OpenCall } from '@deadhead/sim/queries';
import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Countdown, Row, usePath, useSheet } from '../../ui/index.ts';
import styles from './calls.module.css';

export function formatCaller(game: Game, { ship, call }: OpenCall): string {
  const veteran = game.rules.content.veterans.find(({ id }) => id === call.veteranId);
  if (veteran) return formatMessage(callsText.calling, { pilot: veteran.name });
  const pilot = findPilot(game, ship.pilotId);
  return pilot && !pilot.avatar
    ? formatMessage(callsText.calling, { pilot: pilot.name })
    : callsText.callForYou;
}

export function CallRow({
  openCall,
  otherCount,
}: {
  openCall: OpenCall;
  otherCount: number;
}): ReactNode {
  const game = useGame();
  const sheet = useSheet('call');
  return (
    <Row
      tone="attention"
      art={<Radio aria-hidden className={styles.ringing} />}
      title={formatCaller(game, openCall)}
      subtitle={
        <>
          {joinFacts(
            openCall.call.title,
            otherCount > 0 && formatMessage(callsText.more, { count: otherCount }),
          )}
          {' · '}
          <span className={styles.left}>
            <Countdown
              untilMs={toDeviceTimeMs(game.state, openCall.deadlineMs)}
              template={callsText.left}
            />
          </span>
        </>
      }
      onClick={() => sheet.open(openCall.trip.id)}
    />
  );
}

/**
 * Shows a manual trip's open call over the screen title, except on the Bridge, which lists all
 * calls.
 */
export function CallBanner(): ReactNode {
  const game = useGame();
  const sheet = useSheet('call');
  const [openCall, ...others] = listOpenCalls(game).filter(({ trip }) => !trip.independent);
  const isOnBridge = usePath() === links.bridge;
  if (!openCall || isOnBridge) return null;
  return (
    <aside aria-label={callsText.callForYou} className={styles.banner}>
      <button type="button" data-card="attention" onClick={() => sheet.open(openCall.trip.id)}>
        <Radio aria-hidden className={styles.ringing} />
        <b>{formatCaller(game, openCall)}</b>{' '}
        <small>
          <Countdown
            untilMs={toDeviceTimeMs(game.state, openCall.deadlineMs)}
            template={callsText.left}
          />
          {others.length > 0 && ` · ${formatMessage(callsText.more, { count: others.length })}`}
        </small>
      </button>
    </aside>
  );
}
