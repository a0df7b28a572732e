import { commonText, fleetText, shipOrdersText, liveryText, shipyardText } from '@deadhead/content';
import { countBays, getStartPortId, isCommandTypeAllowed, isTutorial } from '@deadhead/sim/queries';
import { clsx } from 'clsx';
import { Paintbrush, SlidersHorizontal } from 'lucide-react';
import type { Game } from '@deadhead/sim';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { formatPlural } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { FleetSleepBanner } from '../../game/FleetSleepBanner.tsx';
import {
  Button,
  Cluster,
  EmptyState,
  Grid,
  IconButton,
  Screen,
  useIncrementalList,
  useSheet,
} from '../../ui/index.ts';
import styles from './fleet.module.css';
import { FleetFilters } from './FleetFilters.tsx';
import { FleetFuelSheet } from './FleetFuelSheet.tsx';
import { OrderSheet } from './orders/OrderSheet.tsx';
import { QueueSummary } from './orders/QueueSummary.tsx';
import { useShipSelection, type ShipSelection } from './orders/useShipSelection.ts';
import { ShipCard } from './ShipCard.tsx';
import { ShipPicture } from './ShipPicture.tsx';
import { ShipyardSheet } from './ShipyardSheet.tsx';
import { LiverySheet } from '../livery/LiverySheet.tsx';
import { StarterLink } from '../tutorial/StarterRows.tsx';
import { StarterSheet } from '../tutorial/StarterSheet.tsx';
import { useFleetView, type FleetView } from './useFleetView.ts';

const MIN_SHIPS_FOR_FILTERS = 6;
const MAX_SHIPS_FOR_PICTURE = 3;

const groupText = shipOrdersText.group;

interface ShipListProps {
  game: Game;
  items: FleetView['visibleItems'];
  selection: ShipSelection;
}

function ShipList({ game, items, selection }: ShipListProps): ReactNode {
  const { selectedIds, toggleShip } = selection;
  const visibleItems = useIncrementalList(items, MAX_SHIPS_FOR_PICTURE);
  const cards = useMemo(
    () =>
      visibleItems.map(({ ship, status }, index) => (
        <ShipCard
          key={ship.id}
          game={game}
          ship={ship}
          status={status}
          isFirst={index === 0}
          isSelected={selectedIds?.includes(ship.id)}
          onToggle={toggleShip}
        />
      )),
    [game, visibleItems, selectedIds, toggleShip],
  );
  // Deferred, so that a tapped filter paints before the list.
  return <Grid>{useDeferredValue(cards)}</Grid>;
}

export function FleetScreen(): ReactNode {
  const game = useGame();
  const shipCount = game.state.ships.length;
  const hasControls = shipCount >= MIN_SHIPS_FOR_FILTERS;
  const view = useFleetView(game, hasControls);
  const shipyard = useSheet('shipyard');
  const fuel = useSheet('fuel');
  const order = useSheet('order');
  const livery = useSheet('livery');
  const selection = useShipSelection();
  const [isArranging, setArranging] = useState(false);
  const inTutorial = isTutorial(game);
  const [first] = view.visibleItems;
  const shipIds = view.visibleItems.map(({ ship }) => ship.id);
  // A selected ship may have been sold since.
  const selectedIds = game.state.ships.flatMap(({ id }) =>
    selection.selectedIds?.includes(id) ? id : [],
  );
  const orderedIds = selectedIds.length > 0 ? selectedIds : shipIds;

  return (
    <Screen
      wide={shipCount > MAX_SHIPS_FOR_PICTURE}
      title={commonText.tabs.fleet}
      eyebrow={
        inTutorial
          ? fleetText.loaner
          : formatPlural(shipyardText.bays, countBays(game), { ships: shipCount })
      }
      trailing={
        <>
          {!inTutorial && isCommandTypeAllowed(game, 'setLivery') && (
            <IconButton icon={Paintbrush} label={liveryText.title} onClick={() => livery.open()} />
          )}
          {hasControls && (
            <IconButton
              icon={SlidersHorizontal}
              label={fleetText.list.arrange}
              aria-expanded={isArranging}
              onClick={() => setArranging(!isArranging)}
            />
          )}
          <Balance />
        </>
      }
    >
      <FleetSleepBanner />
      {shipCount <= MAX_SHIPS_FOR_PICTURE && first && <ShipPicture game={game} ship={first.ship} />}
      {!inTutorial && (
        <Cluster grow className={hasControls ? styles.toolbar : undefined}>
          {isCommandTypeAllowed(game, 'buyShip') && (
            <Button onClick={() => shipyard.open(getStartPortId(game))}>
              {shipyardText.buyAShip}
            </Button>
          )}
          {shipIds.length > 1 && (
            <Button aria-label={fleetText.list.together} onClick={() => fuel.open()}>
              {hasControls ? fleetText.list.fuel : fleetText.list.together}
            </Button>
          )}
          {hasControls && (
            <Button
              aria-pressed={!!selection.selectedIds}
              onClick={selection.selectedIds ? selection.endSelection : selection.startSelection}
            >
              {groupText.select}
            </Button>
          )}
        </Cluster>
      )}
      <QueueSummary game={game} />
      {hasControls && <FleetFilters game={game} view={view} isArranging={isArranging} />}
      <ShipList game={game} items={view.visibleItems} selection={selection} />
      {!first && (
        <EmptyState action={<Button href={links.fleet}>{fleetText.list.showAll}</Button>}>
          {fleetText.list.none}
        </EmptyState>
      )}
      {inTutorial && <StarterLink />}
      {selection.selectedIds && (
        <div className={clsx(styles.next, styles.selectionBar)}>
          <Button block onClick={selection.endSelection}>
            {groupText.done}
          </Button>
          {orderedIds.length > 0 && (
            <Button block variant="primary" onClick={() => order.open()}>
              {formatPlural(
                selectedIds.length > 0 ? groupText.orderSelected : groupText.orderAll,
                orderedIds.length,
              )}
            </Button>
          )}
        </div>
      )}
      {order.isOpen && (
        <OrderSheet shipIds={orderedIds} onClose={order.close} onOrdered={selection.endSelection} />
      )}
      {shipyard.isOpen && inTutorial && <StarterSheet onClose={shipyard.close} />}
      {shipyard.value !== null && !inTutorial && (
        <ShipyardSheet
          portId={shipyard.value}
          onPortChange={shipyard.open}
          onClose={shipyard.close}
        />
      )}
      {livery.isOpen && <LiverySheet onClose={livery.close} />}
      {fuel.isOpen && <FleetFuelSheet shipIds={shipIds} onClose={fuel.close} />}
    </Screen>
  );
}
