import { chartersText } from '@deadhead/content';
import type { Charter, Game } from '@deadhead/sim';
import {
  appraiseCharter,
  findCharterLoader,
  findClient,
  getCharterProgress,
  proposeExtraShips,
} from '@deadhead/sim/queries';
import { useMemo, type ReactNode } from 'react';
import { ClientMark } from '../../art/ClientMark.tsx';
import {
  formatExactCredits,
  formatMessage,
  formatNumber,
  formatTonnes,
} from '../../format/index.ts';
import { useRun } from '../../game/hooks.ts';
import { LineBadge } from '../../game/LineBadge.tsx';
import { links } from '../../game/links.ts';
import { formatCharterRoute } from '../../game/text/charter.ts';
import { getClientName, getPortInSentence } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import {
  Button,
  Cluster,
  ConfirmSheet,
  Row,
  Sheet,
  showToast,
  Stats,
  Text,
  useSheet,
} from '../../ui/index.ts';
import { CharterTerms } from './CharterTerms.tsx';
import { DistanceChart } from './DistanceChart.tsx';
import { ExtraShipsOffer } from './ExtraShipsOffer.tsx';
import { QuotaProgress } from './HeldCharters.tsx';
import { OnwardOffers } from './OnwardOffers.tsx';
import { ShuttleOffer } from './ShuttleOffer.tsx';

const text = chartersText.held;
const advice: Partial<Record<string, string>> = text.advice;

interface HeldSheetProps {
  game: Game;
  charter: Charter;
  onClose: () => void;
}

export function HeldSheet({ game, charter, onClose }: HeldSheetProps): ReactNode {
  const run = useRun();
  const confirmation = useSheet('abandon');
  const progress = getCharterProgress(game, charter);
  const { outlook, lines, shipCount } = progress;
  const extraShips = useMemo(() => proposeExtraShips(game, charter), [game, charter]);
  const loader = findCharterLoader(game, charter);
  const port = getPortInSentence(game, charter.originId);
  const noLoaderReason = loader.refusal
    ? formatMessage(text.cannotLoad, { port, reason: formatRefusal(game, loader.refusal) })
    : formatMessage(text.noShipThere, { port });
  const client = getClientName(game, charter.clientId);

  async function abandonCharter(): Promise<void> {
    if (!(await run({ type: 'abandonCharter', charterId: charter.id })).ok) return;
    showToast(formatMessage(text.abandoned, { client }));
    onClose();
  }

  return (
    <Sheet
      art={<ClientMark mark={findClient(game, charter.clientId)?.mark} size={48} />}
      eyebrow={formatMessage(text.signed, { client })}
      title={formatCharterRoute(game, charter)}
      onClose={onClose}
      footer={
        extraShips ? (
          <ExtraShipsOffer proposal={extraShips} onAdded={onClose} />
        ) : (
          shipCount === 0 && <ShuttleOffer game={game} charter={charter} onStarted={onClose} />
        )
      }
    >
      <Cluster gap="xs">
        <QuotaProgress game={game} progress={progress} />
      </Cluster>
      {advice[outlook] && <Text size="sm">{advice[outlook]}</Text>}
      <Stats
        items={[
          { label: text.stock, value: formatTonnes(progress.stockT) },
          { label: text.inbound, value: formatTonnes(progress.inboundT) },
          { label: text.ships, value: formatNumber(shipCount) },
        ]}
      />
      {lines.map((line) => (
        <Row
          key={line.id}
          eyebrow={text.line}
          art={<LineBadge game={game} line={line} />}
          title={line.name}
          href={links.line(line.id)}
        />
      ))}
      <OnwardOffers game={game} charter={charter} />
      <DistanceChart game={game} appraisal={appraiseCharter(game, charter)} />
      <CharterTerms game={game} charter={charter} isHeld />
      <Button
        block
        href={loader.ship && links.load(loader.ship.id)}
        disabledReason={!loader.ship && noLoaderReason}
      >
        {formatMessage(text.byHand, { port })}
      </Button>
      <Button block variant="quiet" onClick={() => confirmation.open()}>
        {text.abandon}
      </Button>
      {confirmation.isOpen && (
        <ConfirmSheet
          danger
          title={text.abandonTitle}
          confirmLabel={text.abandon}
          onConfirm={abandonCharter}
          onClose={confirmation.close}
        >
          <Text>
            {outlook === 'met'
              ? text.abandonMet
              : formatMessage(text.abandonCost, {
                  client,
                  bonus: formatExactCredits(charter.bonus),
                })}
          </Text>
          <Text tone="muted">{text.abandonNote}</Text>
        </ConfirmSheet>
      )}
    </Sheet>
  );
}
