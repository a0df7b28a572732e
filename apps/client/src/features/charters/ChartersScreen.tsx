import { chartersText as text } from '@deadhead/content';
import { MINUTE_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import {
  findCharter,
  findClient,
  getCharterSlots,
  getCounter,
  listOpenOffers,
} from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { formatMessage, formatPlural } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { ContractsNav } from '../../game/ContractsNav.tsx';
import { useLiveGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import {
  Cluster,
  Pips,
  Screen,
  Segmented,
  Sheet,
  Text,
  useQueryParam,
  useSheet,
} from '../../ui/index.ts';
import { Clients, ClientSheet } from './Clients.tsx';
import { HeldCharters } from './HeldCharters.tsx';
import { HeldSheet } from './HeldSheet.tsx';
import { Listings } from './Listings.tsx';
import { OfferSheet } from './OfferSheet.tsx';

type View = keyof typeof text.views;

const views = { offers: Listings, held: HeldCharters, clients: Clients };
const viewIds = Object.keys(views) as View[];

/** One address serves an offer and, once it is accepted, its charter. */
function CharterSheet({ game }: { game: Game }): ReactNode {
  const { value, close } = useSheet('charter');
  if (value === null) return null;
  const charter = findCharter(game, Number(value));
  if (charter) return <HeldSheet game={game} charter={charter} onClose={close} />;
  const offer = listOpenOffers(game).find(({ id }) => id === Number(value));
  if (offer) return <OfferSheet game={game} offer={offer} onClose={close} />;
  return (
    <Sheet title={text.empty.gone} onClose={close}>
      <Text>{text.empty.goneHint}</Text>
    </Sheet>
  );
}

export function ChartersScreen(): ReactNode {
  const game = useLiveGame(MINUTE_MS);
  const { usedCount, slotCount, quotasToNext } = getCharterSlots(game);
  // Chosen once, so that filling the last slot does not change the list behind the sheet.
  const [defaultView] = useState<View>(usedCount < slotCount ? 'offers' : 'held');
  const [viewParam, setView] = useQueryParam('view');
  const clientSheet = useSheet('client');
  if (game.state.officeLevel === 0) return <Redirect to={links.contracts} replace />;
  const view = viewIds.find((id) => id === viewParam) ?? defaultView;
  const List = views[view];
  const client = findClient(game, clientSheet.value);
  const counts = { offers: listOpenOffers(game).length, held: usedCount };
  return (
    <Screen
      wide
      title={text.title}
      eyebrow={formatMessage(text.slots.used, { used: usedCount, slots: slotCount })}
      trailing={<Balance />}
    >
      <ContractsNav />
      <Segmented
        label={text.view}
        options={viewIds.map((value) => ({
          value,
          label: formatMessage(text.views[value], counts),
        }))}
        value={view}
        onChange={setView}
      />
      {view === 'offers' && getCounter(game, 'chartersAccepted') === 0 && (
        <Text size="sm">{text.intro}</Text>
      )}
      {view === 'held' && (
        <Cluster>
          <Pips label={text.slots.label} value={usedCount} max={slotCount} tone="gold" />
          <Text size="sm" tone="muted">
            {quotasToNext === undefined
              ? formatMessage(text.slots.all, { slots: slotCount })
              : formatPlural(text.slots.next, quotasToNext)}
          </Text>
        </Cluster>
      )}
      <List game={game} />
      <CharterSheet game={game} />
      {client && <ClientSheet game={game} client={client} onClose={clientSheet.close} />}
    </Screen>
  );
}
