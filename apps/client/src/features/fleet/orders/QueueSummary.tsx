import { fleetText, shipOrdersText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { summarizeQueuedOrders } from '@deadhead/sim/queries';
import type { OrderGroup, QueuedOrder } from '@deadhead/sim/queries';
import { ClipboardList } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { formatMessage, formatPlural, joinFacts } from '../../../format/index.ts';
import { useRunAll } from '../../../game/hooks.ts';
import { links } from '../../../game/links.ts';
import {
  formatOrderOutlook,
  formatOrderPrice,
  formatShipOrder,
} from '../../../game/text/ship-order.ts';
import { Button, Row, Sheet, Stack, Text, showToast, useSheet } from '../../../ui/index.ts';

const text = shipOrdersText.queue;

function formatBlockedCount(count: number): string | false {
  return count > 0 && formatMessage(text.blocked, { count });
}

interface QueueSheetProps {
  game: Game;
  groups: OrderGroup[];
  onClose: () => void;
}

function QueueSheet({ game, groups, onClose }: QueueSheetProps): ReactNode {
  const runAll = useRunAll();

  async function cancelOrders(items: readonly QueuedOrder[]): Promise<void> {
    if (!(await runAll(items.map(({ cancelCommand }) => cancelCommand))).ok) return;
    const isRelease = items.every(({ order }) => order.kind === 'hold-in-port');
    showToast(formatPlural(isRelease ? text.released : text.cancelled, items.length), 'good');
  }

  return (
    <Sheet
      title={shipOrdersText.title}
      onClose={onClose}
      footer={
        groups.length > 1 && (
          <Button
            block
            variant="danger"
            onClick={() => cancelOrders(groups.flatMap(({ items }) => items))}
          >
            {text.cancelAll}
          </Button>
        )
      }
    >
      <Stack>
        {groups.map(({ key, order, items, price, blockedCount }) => {
          const name = formatShipOrder(game, order);
          const action =
            order.kind === 'hold-in-port' ? shipOrdersText.release : shipOrdersText.cancel;
          const blockedItem = items.find(({ outlook }) => outlook.kind === 'blocked');
          return (
            <Row
              key={key}
              title={name}
              subtitle={joinFacts(
                items.length === 1
                  ? items[0]?.ship.name
                  : formatPlural(fleetText.ships, items.length),
                formatOrderPrice(price),
                items.length > 1 && formatBlockedCount(blockedCount),
              )}
              action={
                <Button
                  aria-label={formatMessage(fleetText.namedStep, { action, ship: name })}
                  onClick={() => cancelOrders(items)}
                >
                  {action}
                </Button>
              }
            >
              {blockedItem && formatOrderOutlook(game, blockedItem)}
            </Row>
          );
        })}
        {groups.length === 0 && <Text tone="muted">{text.empty}</Text>}
        {groups.length > 0 && (
          <Button variant="quiet" href={links.orderedShips}>
            {text.showShips}
          </Button>
        )}
      </Stack>
    </Sheet>
  );
}

/** The whole fleet's queued orders in one row, which opens a sheet that cancels them by group. */
export function QueueSummary({ game }: { game: Game }): ReactNode {
  const sheet = useSheet('queue');
  const { groups, count, price, blockedCount, holdCount } = useMemo(
    () => summarizeQueuedOrders(game),
    [game],
  );
  return (
    <>
      {count > 0 && (
        <Row
          art={<ClipboardList aria-hidden />}
          title={formatPlural(text.count, count)}
          subtitle={joinFacts(
            formatOrderPrice(price),
            formatBlockedCount(blockedCount),
            holdCount > 0 && formatPlural(text.holdCount, holdCount),
          )}
          onClick={() => sheet.open()}
        />
      )}
      {sheet.isOpen && <QueueSheet game={game} groups={groups} onClose={sheet.close} />}
    </>
  );
}
