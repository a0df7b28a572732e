import { shipOrdersText as text } from '@deadhead/content';
import type { Game, Ship } from '@deadhead/sim';
import { listQueuedOrders } from '@deadhead/sim/queries';
import { ClipboardList, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, isolateBidi, joinFacts } from '../../../format/index.ts';
import { CommandButton } from '../../../game/CommandButton.tsx';
import {
  formatOrderOutlook,
  formatOrderPrice,
  formatShipOrder,
} from '../../../game/text/ship-order.ts';
import { Card, Chip, Row, Section } from '../../../ui/index.ts';

interface ShipProps {
  game: Game;
  ship: Ship;
}

/** The ship's queued orders, each with a button that cancels it. An active hold is her status instead. */
export function ShipOrderList({ game, ship }: ShipProps): ReactNode {
  const items = listQueuedOrders(game, ship).filter(
    ({ outlook }) => outlook.kind !== 'active' || ship.shop,
  );
  if (items.length === 0) return null;
  return (
    <Section title={text.title}>
      <Card>
        {items.map((item) => {
          const name = formatShipOrder(game, item.order);
          return (
            <Row
              key={name}
              flat
              title={name}
              subtitle={joinFacts(formatOrderPrice(item.price), formatOrderOutlook(game, item))}
              action={
                <CommandButton
                  command={item.cancelCommand}
                  aria-label={formatMessage(text.cancelNamed, { order: name })}
                >
                  {text.cancel}
                </CommandButton>
              }
            />
          );
        })}
      </Card>
    </Section>
  );
}

/** A chip for each queued order, for a ship's card. */
export function ShipOrderChips({ game, ship }: ShipProps): ReactNode {
  return listQueuedOrders(game, ship).map(({ order, outlook }) => {
    const name = outlook.kind === 'active' ? text.held : formatShipOrder(game, order);
    const isHold = order.kind === 'hold-in-port';
    const isBlocked = outlook.kind === 'blocked';
    return (
      <Chip
        key={name}
        tone={isHold || isBlocked ? 'warning' : 'violet'}
        icon={isHold ? Pause : ClipboardList}
      >
        {isolateBidi(isBlocked ? formatMessage(text.blockedName, { order: name }) : name)}
      </Chip>
    );
  });
}
