import { chartersText } from '@deadhead/content';
import type { CharterOffer, Game } from '@deadhead/sim';
import { listOnwardListings } from '@deadhead/sim/queries';
import { useMemo, type ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { Section } from '../../ui/index.ts';
import { ListingCard } from './ListingCard.tsx';

/** The offers that could fill the leg after `charter`. Each opens in the `charter` sheet. */
export function OnwardOffers({ game, charter }: { game: Game; charter: CharterOffer }): ReactNode {
  const listings = useMemo(() => listOnwardListings(game, charter), [game, charter]);
  if (listings.length === 0) return null;
  const port = getPortInSentence(game, charter.destinationId);
  return (
    <Section title={formatMessage(chartersText.held.onward, { port })}>
      {listings.map((listing) => (
        <ListingCard key={listing.charter.id} game={game} listing={listing} />
      ))}
    </Section>
  );
}
