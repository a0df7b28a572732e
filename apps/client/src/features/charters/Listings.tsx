import { chartersText as text } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import {
  isScenario,
  listCharterListings,
  listHqs,
  listShortageOffers,
} from '@deadhead/sim/queries';
import type { CharterListing, ShortageOffers } from '@deadhead/sim/queries';
import { Handshake } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { formatMessage, formatPlural } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { PortPicker, type PortOption } from '../../game/PortPicker.tsx';
import {
  Button,
  Cluster,
  Countdown,
  EmptyState,
  Grid,
  Select,
  Text,
  useChoice,
} from '../../ui/index.ts';
import styles from './charters.module.css';
import { ListingCard } from './ListingCard.tsx';

/** A shorter list needs no filter. */
const MIN_FILTERED_OFFERS = 5;

interface CardsProps {
  game: Game;
  listings: CharterListing[];
}

function Cards({ game, listings }: CardsProps): ReactNode {
  return (
    <Grid>
      {listings.map((listing) => (
        <ListingCard key={listing.charter.id} game={game} listing={listing} />
      ))}
    </Grid>
  );
}

function Shortage({
  game,
  listings,
  shortage,
  opensMs,
}: CardsProps & Omit<ShortageOffers, 'offers'>): ReactNode {
  if (listings.length === 0) return null;
  return (
    <section className={styles.shortage} aria-label={shortage.title}>
      <header>
        <Cluster>
          <Planet portId={shortage.portId} size={40} />
          <div>
            <Text size="sm" tone="warning">
              {formatMessage(text.shortage.eyebrow, {
                port: getPortInSentence(game, shortage.portId),
              })}
            </Text>
            <Text as="h2" size="lg" strong>
              {shortage.title}
            </Text>
          </div>
        </Cluster>
        <Text size="sm">{shortage.story}</Text>
        <Text size="sm" tone="gold">
          {opensMs > game.state.nowMs ? (
            <Countdown
              untilMs={toDeviceTimeMs(game.state, opensMs)}
              template={text.shortage.opens}
            />
          ) : (
            text.shortage.open
          )}
        </Text>
      </header>
      <Cards game={game} listings={listings} />
    </section>
  );
}

function NoOffers({ game }: { game: Game }): ReactNode {
  const needsHq = listHqs(game).length < 2;
  return (
    <EmptyState
      icon={Handshake}
      title={text.empty.offers}
      action={needsHq && <Button href={links.hqs}>{text.empty.hqs}</Button>}
    >
      {isScenario(game) ? text.empty.scenario : needsHq ? text.empty.oneHq : text.empty.offersHint}
    </EmptyState>
  );
}

/** The open offers, with each shortage's grouped under its story. */
export function Listings({ game }: { game: Game }): ReactNode {
  const order = useChoice('order', text.filters.orders);
  const listings = useMemo(() => listCharterListings(game, order.value), [game, order.value]);
  const hasFilters = listings.length >= MIN_FILTERED_OFFERS;
  const ports = new Map([
    ['', text.filters.anywhere],
    ...listHqs(game).map(({ id, name }) => [id, name] as const),
  ]);
  const from = useChoice('from', ports, hasFilters);
  const to = useChoice('to', ports, hasFilters);
  if (listings.length === 0) return <NoOffers game={game} />;
  const matches = listings.filter(
    ({ charter }) =>
      ['', charter.originId].includes(from.value) && ['', charter.destinationId].includes(to.value),
  );
  const countOffers = (options: PortOption[], field: 'originId' | 'destinationId'): PortOption[] =>
    options.map((option) => ({
      ...option,
      detail: formatPlural(
        text.filters.offers,
        listings.filter(({ charter }) => ['', charter[field]].includes(option.value)).length,
      ),
    }));
  const shortages = listShortageOffers(game);
  const listMatches = (shortageId: string | undefined): CharterListing[] =>
    matches.filter(
      ({ charter }) =>
        shortages.find(({ shortage }) => shortage.id === charter.shortageId)?.shortage.id ===
        shortageId,
    );
  return (
    <>
      {hasFilters && (
        <div className={styles.filters}>
          <PortPicker
            name="from"
            label={text.filters.from}
            {...from}
            options={countOffers(from.options, 'originId')}
          />
          <PortPicker
            name="to"
            label={text.filters.to}
            {...to}
            options={countOffers(to.options, 'destinationId')}
          />
          <Select label={text.filters.order} {...order} />
        </div>
      )}
      {shortages.map(({ shortage, opensMs }) => (
        <Shortage
          key={shortage.id}
          {...{ game, shortage, opensMs }}
          listings={listMatches(shortage.id)}
        />
      ))}
      <Cards game={game} listings={listMatches(undefined)} />
      {matches.length === 0 && (
        <EmptyState
          action={<Button href={links.charterView('offers')}>{text.filters.showAll}</Button>}
        >
          {text.filters.noMatch}
        </EmptyState>
      )}
    </>
  );
}
