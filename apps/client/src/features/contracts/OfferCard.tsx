import { contractsText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import {
  findCharter,
  findOfferFirstLookEndMs,
  findOfferRefusal,
  getOfferRemedy,
  isOwnerJobId,
  isProjectCargo,
  willStrandShip,
} from '@deadhead/sim/queries';
import type { Contract, Game, Refusal, Ship } from '@deadhead/sim';
import type { Offer } from '@deadhead/sim/queries';
import { Handshake, KeyRound, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { CargoArt } from '../../art/CargoArt.tsx';
import {
  formatMessage,
  formatCompact,
  formatDuration,
  formatTonnes,
  joinFacts,
} from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Chip, Countdown, Money, Row, Text, useClockValue } from '../../ui/index.ts';
import { formatCargoClass } from '../../game/text/charter.ts';
import { getClientName, getGoodName, getPortInSentence } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import styles from './contracts.module.css';
import { Priority } from './Priority.tsx';

const { card: text, cures } = contractsText;

function getOfferAction(
  game: Game,
  ship: Ship,
  contract: Contract,
  refusal: Refusal,
): [label: string, href: string] {
  const remedy = getOfferRemedy(game, ship, contract, refusal);
  switch (remedy.kind) {
    case 'load':
      return [
        formatMessage(cures.otherShip, { ship: remedy.ship.name }),
        links.load(remedy.ship.id),
      ];
    case 'crew':
      return [formatMessage(cures.crew, { ship: remedy.ship.name }), links.crew(remedy.ship.id)];
    case 'train-other':
      return [
        formatMessage(cures.trainFor, { ship: remedy.ship.name }),
        links.pilot(remedy.pilotId),
      ];
    case 'train':
      return [cures.train, links.pilot(remedy.pilotId)];
    case 'refit':
      return [cures.refit, links.shop(ship.id)];
    case 'window':
      return [cures.windows, links.route(contract.originId, contract.destinationId)];
    case 'ship':
      return [cures.shipyard, links.shipyard(contract.originId, remedy.modelId)];
  }
}

function FirstLook({ untilMs }: { untilMs: number }): ReactNode {
  return (
    useClockValue((nowMs) => nowMs < untilMs) && (
      <Chip tone="info">
        <Countdown untilMs={untilMs} template={text.firstLook} />
      </Chip>
    )
  );
}

interface OfferCardProps {
  game: Game;
  offer: Offer;
  ship: Ship | undefined;
  isLoaded: boolean;
  /** True if a tap adds the contract to the load instead of replacing the load. */
  canAdd: boolean;
  /** The name of another ship whose kept load includes the contract. */
  reservedShipName: string | undefined;
  onToggle: (id: string) => void;
}

export const OfferCard = memo(function OfferCard(props: OfferCardProps): ReactNode {
  const { game, offer, ship, isLoaded, canAdd, reservedShipName, onToggle } = props;
  const { contract, result } = offer;
  const { id, classId, goodId, firstContact } = contract;
  const { state } = game;
  const quote = result?.ok ? result.quote : undefined;
  const refusal = ship && findOfferRefusal(game, ship, offer);
  // A selected contract stays a checkbox even if it becomes unflyable, so that it can be
  // deselected.
  const isCheckbox = !!quote || isLoaded;
  const [actionLabel, actionHref] =
    ship && refusal && !isLoaded ? getOfferAction(game, ship, contract, refusal) : [];
  const charter = findCharter(game, contract.charterId);
  const firstLookEndMs = findOfferFirstLookEndMs(game, contract);
  return (
    <Row
      art={
        <span className={styles.crate} data-out={!!refusal || undefined}>
          <CargoArt classId={classId} goodId={goodId} size={40} />
        </span>
      }
      title={getGoodName(game, goodId)}
      subtitle={joinFacts(
        formatMessage(text.to, { port: getPortInSentence(game, contract.destinationId) }),
        charter
          ? formatMessage(text.upTo, { mass: formatTonnes(contract.massT) })
          : formatTonnes(contract.massT),
        formatCargoClass(game, contract),
      )}
      trailing={
        <>
          <Money credits={quote?.payout ?? contract.payout} bare />{' '}
          {quote && (
            <small className={styles.quote}>
              <Text as="span" tone={quote.profit > 0 ? 'good' : 'error'}>
                {formatMessage(text.profit, { amount: formatCompact(quote.profit) })}
              </Text>{' '}
              {formatDuration(quote.leg.durationMs)}
            </small>
          )}
        </>
      }
      href={actionHref}
      checked={isCheckbox ? isLoaded : undefined}
      onClick={isCheckbox ? () => onToggle(id) : undefined}
    >
      {isOwnerJobId(id) && (
        <Chip tone="gold" icon={KeyRound}>
          {text.ownerJob}
        </Chip>
      )}
      {charter && (
        <Chip tone="gold" icon={Handshake}>
          {getClientName(game, charter.clientId)}
        </Chip>
      )}
      {charter && isLoaded && <Chip>{text.fillsRoom}</Chip>}
      {reservedShipName && (
        <Chip tone="warning">{formatMessage(text.keptFor, { ship: reservedShipName })}</Chip>
      )}
      {canAdd && !reservedShipName && (
        <Chip tone="good" icon={Plus}>
          {text.fits}
        </Chip>
      )}
      {firstContact && <Chip tone="violet">{text.firstContact}</Chip>}
      <Priority game={game} offer={offer} />
      {firstLookEndMs !== undefined && (
        <FirstLook untilMs={toDeviceTimeMs(state, firstLookEndMs)} />
      )}
      {isProjectCargo(game, contract) && <Chip tone="violet">{text.project}</Chip>}
      {ship && quote && willStrandShip(game, ship, quote.leg) && (
        <Chip tone="error">{text.noWayBack}</Chip>
      )}
      {refusal && (
        <Text as="span" tone="gold">
          {formatRefusal(game, refusal)} <u>{actionLabel}</u>
        </Text>
      )}
    </Row>
  );
});
