import { bridgeText } from '@deadhead/content';
import { assertDefined } from '@deadhead/sim';
import { findBetterLoad, listAvailableLoads, listDockOffers } from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import {
  formatMessage,
  formatCredits,
  formatPrice,
  formatSigned,
  joinFacts,
} from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { links } from '../../game/links.ts';
import { Row, Text } from '../../ui/index.ts';
import { useKeptLoads, type KeptLoad } from '../../game/kept-loads.ts';
import { createLaunchCommand } from '../../features/contracts/launch-command.ts';

const text = bridgeText.packed;

interface PackedRowProps {
  game: Game;
  ship: Ship;
  load: KeptLoad;
  /** If true, renders the primary button variant. */
  isPrimary: boolean;
}

/** Launches an idle ship with its kept load. */
export function PackedRow({ game, ship, load, isPrimary }: PackedRowProps): ReactNode {
  const { ids, quote, bestProfit } = load;
  const { listReservedIds } = useKeptLoads();
  const loads = listAvailableLoads(
    game,
    ship,
    listDockOffers(game, ship.portId, ship),
    listReservedIds(ship),
  );
  const betterLoad = findBetterLoad(loads, quote.leg.to.id, bestProfit);
  return (
    <Row
      art={<Planet portId={ship.portId} size={36} />}
      title={formatMessage(text.title, { ship: ship.name })}
      subtitle={joinFacts(
        formatMessage(text.to, { port: quote.leg.to.inSentence }),
        formatSigned(quote.profit, formatCredits),
        quote.price > 0 && formatMessage(text.refuel, { price: formatPrice(quote.price) }),
      )}
      href={links.load(ship.id)}
      action={
        <CommandButton
          variant={isPrimary && !betterLoad ? 'primary' : 'secondary'}
          command={createLaunchCommand(
            game,
            ship,
            assertDefined(ship.pilotId, 'pilot of shipId', ship.id),
            ids,
            quote,
          )}
          aria-label={formatMessage(bridgeText.needAction, {
            action: text.action,
            ship: ship.name,
          })}
        >
          {text.action}
        </CommandButton>
      }
    >
      {betterLoad && (
        <Text as="span" tone="info">
          {formatMessage(text.outdone, { profit: formatSigned(betterLoad.profit, formatCredits) })}{' '}
          <u>{text.repack}</u>
        </Text>
      )}
    </Row>
  );
}
