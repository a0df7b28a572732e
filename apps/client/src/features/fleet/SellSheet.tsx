import { fleetText, shipOrdersText } from '@deadhead/content';
import { getResaleValue, getRuleFacts, needsQueuedOrder } from '@deadhead/sim/queries';
import type { Command, Game, Ship } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatMessage, formatCredits, formatPercent, formatPrice } from '../../format/index.ts';
import { useRun } from '../../game/hooks.ts';
import { ConfirmSheet, Text, showToast } from '../../ui/index.ts';
import { getDisabledReason } from '../../game/text/refusal.ts';

const text = fleetText.ship;

interface SellSheetProps {
  game: Game;
  ship: Ship;
  onClose: () => void;
}

export function SellSheet({ game, ship, onClose }: SellSheetProps): ReactNode {
  const run = useRun();
  const isQueued = needsQueuedOrder(game, ship);
  const command: Command = isQueued
    ? { type: 'queueShipOrder', shipId: ship.id, order: { kind: 'sell' } }
    : { type: 'sellShip', shipId: ship.id };
  return (
    <ConfirmSheet
      danger
      title={formatMessage(text.sellTitle, { ship: ship.name })}
      confirmLabel={formatMessage(isQueued ? shipOrdersText.sellFor : text.sellFor, {
        price: formatPrice(getResaleValue(game.rules, ship)),
      })}
      disabledReason={getDisabledReason(game, command)}
      onClose={onClose}
      onConfirm={async () => {
        if (!(await run(command)).ok) return;
        // After an immediate sale, `ShipScreen` redirects, which closes this sheet.
        if (isQueued) onClose();
        else showToast(formatMessage(text.sold, { ship: ship.name }), 'good');
      }}
    >
      <Text tone="muted">
        {formatMessage(text.sellNote, {
          share: formatPercent(getRuleFacts(game).resaleRate),
          invested: formatCredits(ship.invested),
        })}{' '}
        {isQueued && shipOrdersText.atNextHq}
      </Text>
    </ConfirmSheet>
  );
}
