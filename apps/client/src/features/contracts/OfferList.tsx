import { contractsText as text } from '@deadhead/content';
import { findShip, isOwnerJobId, isTutorial } from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { Offer } from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { Button, Stack, Text, useIncrementalList } from '../../ui/index.ts';
import { useKeptLoads } from '../../game/kept-loads.ts';
import { OfferCard } from './OfferCard.tsx';
import type { Load } from './useLoad.ts';

const MAX_TUTORIAL_OFFERS = 4;
const INITIAL_ROW_COUNT = 2;

/**
 * The first `MAX_TUTORIAL_OFFERS` offers, skipping consecutive equal masses, plus any selected
 * ones.
 */
function selectTutorialOffers(offers: Offer[], load: Load): Offer[] {
  const distinctOffers = offers
    .filter(({ contract }, index) => contract.massT !== offers[index - 1]?.contract.massT)
    .slice(0, MAX_TUTORIAL_OFFERS);
  return offers.filter(
    (offer) => distinctOffers.includes(offer) || load.ids.includes(offer.contract.id),
  );
}

interface OfferListProps {
  game: Game;
  offers: Offer[];
  ship: Ship | undefined;
  load: Load;
}

export function OfferList({ game, offers, ship, load }: OfferListProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { findOtherShipId } = useKeptLoads();
  const findReservedShipName = (id: string): string | undefined =>
    findShip(game, findOtherShipId(ship, id) ?? null)?.name;
  // Selected and addable offers sort first. Captured on mount, so that a tap does not reorder the
  // cards.
  const [initialOrder] = useState(() => ({
    loaded: load.ids,
    near: offers.flatMap(({ contract: { id, firstContact } }) =>
      firstContact || load.canAdd(id) ? id : [],
    ),
  }));
  const getSortRank = ({ contract: { id }, result }: Offer): number =>
    initialOrder.loaded.includes(id)
      ? 2
      : findReservedShipName(id)
        ? -1
        : Number(!!result?.ok && initialOrder.near.includes(id));
  const matching = offers
    .filter(
      ({ contract }) =>
        !load.destinationFilterId || contract.destinationId === load.destinationFilterId,
    )
    .sort((a, b) => getSortRank(b) - getSortRank(a));
  const visibleOffers =
    isTutorial(game) && !showsAll ? selectTutorialOffers(matching, load) : matching;
  return (
    <>
      <Stack role="group" aria-label={text.list}>
        {useIncrementalList(visibleOffers, INITIAL_ROW_COUNT).map((offer) => (
          <OfferCard
            key={offer.contract.id}
            game={game}
            offer={offer}
            ship={ship}
            isLoaded={load.ids.includes(offer.contract.id)}
            canAdd={load.canAdd(offer.contract.id)}
            reservedShipName={findReservedShipName(offer.contract.id)}
            onToggle={load.toggle}
          />
        ))}
      </Stack>
      {matching.some(({ contract }) => isOwnerJobId(contract.id)) && (
        <Text size="sm" tone="muted">
          {text.ownerJobs}
        </Text>
      )}
      {visibleOffers.length < matching.length && (
        <Button block variant="quiet" onClick={() => setShowsAll(true)}>
          {formatMessage(text.showAll, { count: matching.length })}
        </Button>
      )}
    </>
  );
}
