import { pilotsText } from '@deadhead/content';
import type { Game, Pilot } from '@deadhead/sim';
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRun } from '../../game/hooks.ts';
import { Card, Row, Text } from '../../ui/index.ts';
import { DestinationTiles } from './DestinationTiles.tsx';
import { formatOrders } from './format.ts';
import { LineSelect } from './LineSelect.tsx';

interface OrdersCardProps {
  game: Game;
  pilot: Pilot;
  onEdit: () => void;
}

/** Destination toggles that save immediately, and a row that opens the full orders editor. */
export function OrdersCard({
  game,
  pilot: { id, orders, line },
  onEdit,
}: OrdersCardProps): ReactNode {
  const run = useRun();
  return (
    <Card>
      <LineSelect
        game={game}
        lineId={line?.lineId ?? null}
        onChange={(lineId) => void run({ type: 'setLine', pilotIds: [id], lineId })}
      />
      <Text as="h2" tone="muted" size="sm">
        {pilotsText.orders.destinations}
      </Text>
      <DestinationTiles
        game={game}
        ids={orders.destinationIds}
        onChange={(destinationIds) =>
          run({ type: 'setOrders', pilotIds: [id], orders: { ...orders, destinationIds } })
        }
      />
      <Row
        flat
        art={<ClipboardList aria-hidden strokeWidth={1.75} />}
        title={pilotsText.orders.title}
        subtitle={formatOrders(game, orders)}
        onClick={onEdit}
      />
    </Card>
  );
}
