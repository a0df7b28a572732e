import { contractsText, hqsText } from '@deadhead/content';
import { plan } from '@deadhead/sim';
import {
  getBayPrice,
  getShipActions,
  hasBoard,
  isCommandTypeAllowed,
  listShipNeeds,
} from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatMessage, formatPrice } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { links } from '../../game/links.ts';
import { Button } from '../../ui/index.ts';

const text = contractsText.dock;

interface NoLoadActionsProps {
  game: Game;
  portId: string;
  ship: Ship | undefined;
}

/** The dock's buttons when the ship has no flyable job. */
export function NoLoadActions({ game, portId, ship }: NoLoadActionsProps): ReactNode {
  const lease = { type: 'leaseBay', portId } as const;
  const port = game.rules.ports.get(portId);
  const canLease = !hasBoard(game, portId) && plan(game, lease).ok;
  const isWaitBetter = listShipNeeds(game).some(
    (need) => need.ship.id === ship?.id && need.kind === 'board',
  );
  return (
    <>
      {port && !hasBoard(game, portId) && isCommandTypeAllowed(game, 'leaseBay') && (
        <CommandButton block variant="primary" command={lease}>
          {formatMessage(hqsText.bay.lease, { price: formatPrice(getBayPrice(game, port)) })}
        </CommandButton>
      )}
      {ship?.pilotId === null && (
        <Button block variant={canLease ? 'secondary' : 'primary'} href={links.ship(ship.id)}>
          {text.crew}
        </Button>
      )}
      {ship && getShipActions(ship).canDeadhead && (
        <Button
          block
          variant={canLease || isWaitBetter ? 'secondary' : 'primary'}
          href={links.deadhead(ship.id)}
        >
          {text.deadhead}
        </Button>
      )}
    </>
  );
}
