import { bridgeText } from '@deadhead/content';
import {
  getLoadingPortId,
  isManualFlight,
  isTutorial,
  listAvailableLoads,
  listOffers,
  sortShipsByNeed,
} from '@deadhead/sim/queries';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Row } from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { useKeptLoads } from '../../game/kept-loads.ts';
import { StarterOffer } from '../../features/tutorial/StarterRows.tsx';

/** Suggests an action during a small fleet's flights: the starter loan, or packing the next load. */
export function InFlightSuggestion(): ReactNode {
  const game = useGame();
  const keptLoads = useKeptLoads();
  const flights = sortShipsByNeed(game).filter((ship) => isManualFlight(game, ship));
  if (isTutorial(game)) return flights.length > 0 && <StarterOffer />;
  const shipWithoutLoad = flights.find(
    (ship) =>
      !keptLoads.findLoad(game, ship) &&
      listAvailableLoads(
        game,
        ship,
        listOffers(game, getLoadingPortId(ship), ship),
        keptLoads.listReservedIds(ship),
      ).length > 0,
  );
  return (
    shipWithoutLoad && (
      <Row
        art={<ScrollText aria-hidden />}
        title={formatMessage(bridgeText.nextBoard, { ship: shipWithoutLoad.name })}
        subtitle={formatMessage(bridgeText.nextBoardHint, {
          port: getPortInSentence(game, getLoadingPortId(shipWithoutLoad)),
        })}
        href={links.load(shipWithoutLoad.id)}
      />
    )
  );
}
