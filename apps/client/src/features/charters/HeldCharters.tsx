import { chartersText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { findClient, listCharterProgress } from '@deadhead/sim/queries';
import type { CharterProgress } from '@deadhead/sim/queries';
import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { ClientMark } from '../../art/ClientMark.tsx';
import { formatMessage, formatTonnes, isolateBidi, joinFacts } from '../../format/index.ts';
import { LineBadge } from '../../game/LineBadge.tsx';
import { formatCharterRoute } from '../../game/text/charter.ts';
import { getGoodName } from '../../game/text/names.ts';
import {
  Chip,
  Countdown,
  EmptyState,
  Gauge,
  Grid,
  Row,
  useSheet,
  type Tone,
} from '../../ui/index.ts';

const text = chartersText.held;

const outlookTones: Record<CharterProgress['outlook'], Tone> = {
  met: 'good',
  'on-course': 'info',
  behind: 'warning',
  unserved: 'warning',
  lost: 'muted',
};

interface ProgressProps {
  game: Game;
  progress: CharterProgress;
}

/** The quota's gauge, its outlook, and the time left. */
export function QuotaProgress({ game: { state }, progress }: ProgressProps): ReactNode {
  const { charter, outlook, shipCount, lines } = progress;
  const { deliveredT, quotaT, startMs, endMs } = charter;
  const isPending = startMs > state.nowMs;
  return (
    <>
      <Gauge
        label={text.quota}
        value={deliveredT}
        max={quotaT}
        tone={outlookTones[outlook]}
        valueText={formatMessage(text.progress, {
          delivered: deliveredT,
          quota: formatTonnes(quotaT),
        })}
      />{' '}
      {outlook !== 'unserved' && <Chip tone={outlookTones[outlook]}>{text.outlooks[outlook]}</Chip>}{' '}
      {shipCount === 0 && (
        <Chip tone="warning">{lines.length > 0 ? text.lineCannot : text.outlooks.unserved}</Chip>
      )}{' '}
      <Chip>
        <Countdown
          untilMs={toDeviceTimeMs(state, isPending ? startMs : endMs)}
          template={isPending ? text.opens : text.left}
        />
      </Chip>
    </>
  );
}

export function HeldCharters({ game }: { game: Game }): ReactNode {
  const sheet = useSheet('charter');
  const held = listCharterProgress(game);
  if (held.length === 0)
    return (
      <EmptyState icon={Handshake} title={chartersText.empty.held}>
        {chartersText.empty.heldHint}
      </EmptyState>
    );
  return (
    <Grid>
      {held.map((progress) => {
        const { charter, stockT, lines, shipCount } = progress;
        return (
          <Row
            key={charter.id}
            tone={shipCount === 0 ? 'attention' : 'plain'}
            art={<ClientMark mark={findClient(game, charter.clientId)?.mark} size={44} />}
            title={formatCharterRoute(game, charter)}
            subtitle={joinFacts(
              getGoodName(game, charter.goodId),
              formatMessage(text.waiting, { mass: formatTonnes(stockT) }),
            )}
            onClick={() => sheet.open(charter.id)}
          >
            <QuotaProgress game={game} progress={progress} />{' '}
            {lines.map((line) => (
              <span key={line.id}>
                <LineBadge game={game} line={line} /> {isolateBidi(line.name)}
              </span>
            ))}
          </Row>
        );
      })}
    </Grid>
  );
}
