import { chartersText } from '@deadhead/content';
import { MINUTE_MS, toDeviceTimeMs } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { findClient, listCharterAlerts } from '@deadhead/sim/queries';
import type { CharterAlert } from '@deadhead/sim/queries';
import { Handshake } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { ClientMark } from '../../art/ClientMark.tsx';
import { Planet } from '../../art/Planet.tsx';
import { formatMessage, formatPlural, joinFacts } from '../../format/index.ts';
import { useLiveGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { formatCharterRoute } from '../../game/text/charter.ts';
import { getGoodName, getPortInSentence } from '../../game/text/names.ts';
import { Countdown, Row } from '../../ui/index.ts';

const { alerts: text, shortage: shortageText, held: heldText } = chartersText;

function AlertRow({ game, alert }: { game: Game; alert: CharterAlert }): ReactNode {
  const { state } = game;
  if (alert.kind === 'slots')
    return (
      <Row
        art={<Handshake aria-hidden strokeWidth={1.75} />}
        title={formatPlural(text.slots, alert.freeCount)}
        subtitle={formatPlural(text.offers, alert.offerCount)}
        href={links.charterView('offers')}
      />
    );
  if (alert.kind === 'shortage') {
    const { shortage, opensMs } = alert;
    return (
      <Row
        art={<Planet portId={shortage.portId} size={36} />}
        eyebrow={formatMessage(shortageText.eyebrow, {
          port: getPortInSentence(game, shortage.portId),
        })}
        title={shortage.title}
        subtitle={
          opensMs > state.nowMs ? (
            <Countdown untilMs={toDeviceTimeMs(state, opensMs)} template={heldText.opens} />
          ) : (
            shortageText.open
          )
        }
        href={links.charterView('offers')}
      />
    );
  }
  const { kind, count, first } = alert;
  const { charter } = first;
  return (
    <Row
      art={<ClientMark mark={findClient(game, charter.clientId)?.mark} size={36} />}
      tone={kind === 'unserved' ? 'attention' : 'plain'}
      title={formatPlural(text[kind], count, { good: getGoodName(game, charter.goodId) })}
      subtitle={
        <>
          {joinFacts(
            formatCharterRoute(game, charter),
            kind === 'ending' && heldText.outlooks[first.outlook],
          )}
          {' · '}
          <Countdown untilMs={toDeviceTimeMs(state, charter.endMs)} template={heldText.left} />
        </>
      }
      href={count > 1 ? links.charterView('held') : links.charter(charter.id)}
    />
  );
}

export function CharterAlerts(): ReactNode {
  const game = useLiveGame(MINUTE_MS);
  const alerts = useMemo(() => listCharterAlerts(game), [game]);
  return alerts.map((alert) => <AlertRow key={alert.kind} game={game} alert={alert} />);
}
