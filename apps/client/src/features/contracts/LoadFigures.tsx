import { commonText, contractsText } from '@deadhead/content';
import {
  findFullHoldShortfallT,
  getLoadingPortId,
  getRuleFacts,
  getShipActions,
  quoteLandingBreakdown,
  willMissAllJobs,
  willStrandShip,
} from '@deadhead/sim/queries';
import type { Game, Pilot, QuoteOf, Ship } from '@deadhead/sim';
import type { Offer } from '@deadhead/sim/queries';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatPercent, formatSigned, formatTonnes } from '../../format/index.ts';
import { BalanceSums } from '../../game/BalanceSums.tsx';
import { links } from '../../game/links.ts';
import { Chip, Cluster, Link, Money, Text } from '../../ui/index.ts';
import styles from './contracts.module.css';
import { isUrgent, Priority } from './Priority.tsx';
import type { Load } from './useLoad.ts';

const text = contractsText.dock;

export interface LoadProps {
  game: Game;
  ship: Ship;
  pilot: Pilot;
  load: Load;
}

type QuotedLoadProps = LoadProps & {
  quote: QuoteOf<'dispatch'>;
  offers: Offer[];
};

function Bonus({ game, ship, load, offers, quote }: QuotedLoadProps): ReactNode {
  const bonus = formatSigned(getRuleFacts(game).fullHoldBonusRate, formatPercent);
  if (quote.fullHold) {
    return (
      <span className={styles.bonus}>
        <Chip tone="good" icon={Sparkles}>
          {formatMessage(text.fullHold, { bonus })}
        </Chip>
      </span>
    );
  }
  const shortfallT = findFullHoldShortfallT(game, ship, offers, load.contracts, quote);
  if (shortfallT === undefined) return null;
  const hint = shortfallT > 0 ? text.nearlyFull : text.needsTwo;
  return <Chip>{formatMessage(hint, { mass: formatTonnes(shortfallT), bonus })}</Chip>;
}

function formatConflict(
  game: Game,
  { refusal, isReplaced }: NonNullable<Load['conflict']>,
): string {
  if (isReplaced) return refusal.code === 'capacity' ? text.swapped : text.newLoad;
  return refusal.code === 'capacity'
    ? formatMessage(text.tooHeavy, { mass: formatTonnes(refusal.massT - refusal.holdT) })
    : formatMessage(text.tooMany, { max: getRuleFacts(game).maxCombinedJobs });
}

export function LoadFigures(props: QuotedLoadProps): ReactNode {
  const { game, ship, load, quote, offers } = props;
  const { leg } = quote;
  const { canCombineJobs } = getShipActions(ship);
  return (
    <div className={styles.figures}>
      <Cluster spread gap="xs" aria-live="polite">
        <Cluster gap="xs">
          <span>
            {formatMessage(text.mass, { mass: quote.massT, hold: formatTonnes(leg.spec.holdT) })}
          </span>
          {canCombineJobs && <Bonus {...props} />}
        </Cluster>
        <Text as="span" size="lg" strong className={styles.profit}>
          <span className="visually-hidden">{text.profit} </span>
          <Money credits={quote.profit} signed countUp />
        </Text>
      </Cluster>
      <BalanceSums
        breakdown={quoteLandingBreakdown(game, ship, quote)}
        netTemplate={commonText.sums.onLanding}
      />
      {offers.map(
        (offer) =>
          load.ids.includes(offer.contract.id) &&
          isUrgent(offer) && (
            <Cluster key={offer.contract.id}>
              <Priority game={game} offer={offer} />
            </Cluster>
          ),
      )}
      {willMissAllJobs(game, ship) && <Text tone="gold">{text.tooLate}</Text>}
      {load.conflict && canCombineJobs && (
        <Text tone="gold" role="alert">
          {formatConflict(game, load.conflict)}
        </Text>
      )}
      {load.hasLostContract && <Text tone="gold">{text.gone}</Text>}
      {quote.borrowed > 0 && (
        <Text tone="gold">
          {formatMessage(text.emergency, { factor: getRuleFacts(game).emergencyFuelFactor })}
        </Text>
      )}
      {willStrandShip(game, ship, leg) && (
        <Text tone="error">
          {text.closesBehind}{' '}
          <Link href={links.route(leg.to.id, getLoadingPortId(ship))}>
            {contractsText.cures.windows}
          </Link>
        </Text>
      )}
    </div>
  );
}
