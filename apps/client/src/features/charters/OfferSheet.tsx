import { chartersText } from '@deadhead/content';
import type { CharterOffer, Game } from '@deadhead/sim';
import { countShipsFed, createCharterListing, findClient } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { ClientMark } from '../../art/ClientMark.tsx';
import { formatDuration, formatMessage, formatPlural } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { playFeedback } from '../../game/feedback.ts';
import { formatCharterRoute } from '../../game/text/charter.ts';
import { Money, Notice, Sheet, Stats, Text } from '../../ui/index.ts';
import styles from './charters.module.css';
import { CharterTerms } from './CharterTerms.tsx';
import { DistanceChart } from './DistanceChart.tsx';
import { formatShortfall } from './ListingCard.tsx';

const text = chartersText.offer;

interface OfferSheetProps {
  game: Game;
  offer: CharterOffer;
  onClose: () => void;
  onAccepted?: () => void;
}

export function OfferSheet({ game, offer, onClose, onAccepted }: OfferSheetProps): ReactNode {
  const { charter, appraisal } = createCharterListing(game, offer);
  const { carrier } = appraisal;
  const client = findClient(game, offer.clientId);
  const pitch = client?.pitches[offer.id % client.pitches.length];
  const shortfall = formatShortfall(game, appraisal);
  const shipCount = countShipsFed(game, charter);
  return (
    <Sheet
      art={<ClientMark mark={client?.mark} size={48} />}
      eyebrow={client?.name}
      title={formatCharterRoute(game, offer)}
      onClose={onClose}
      footer={
        <CommandButton
          block
          variant={carrier ? 'primary' : 'secondary'}
          command={{ type: 'acceptCharter', charterId: offer.id }}
          onDone={() => {
            playFeedback('stow');
            onAccepted?.();
          }}
        >
          {text.accept}
        </CommandButton>
      }
    >
      {pitch && (
        <p className={styles.pitch} style={{ borderColor: client?.mark.color }}>
          {formatMessage(text.pitch, { text: pitch })}
        </p>
      )}
      {shortfall && (
        <Notice tone="warning" title={carrier ? undefined : text.lacking}>
          {shortfall}
        </Notice>
      )}
      <div>
        <Stats
          items={[
            { label: text.perDay, value: <Money credits={appraisal.payPerDay} /> },
            carrier && {
              label: text.perFlownHour,
              value: <Money credits={carrier.payPerFlownHour} tone="good" />,
            },
            shipCount > 0 && { label: text.feeds, value: formatPlural(text.ships, shipCount) },
          ]}
        />
        {carrier && (
          <Text size="xs" tone="muted">
            {formatMessage(text.basis, {
              ship: carrier.ship.name,
              model: carrier.spec.model.name,
              duration: formatDuration(carrier.tripMs),
            })}
          </Text>
        )}
      </div>
      <DistanceChart game={game} appraisal={appraisal} />
      <CharterTerms game={game} charter={charter} isHeld={false} />
      <Text size="sm" tone="muted">
        {text.noRisk}
      </Text>
    </Sheet>
  );
}
