import { useSession } from './hooks.ts';
import { links } from './links.ts';
import { navigate } from '../ui/index.ts';

/**
 * Returns a function that closes the shipyard and opens the newest ship, with its crew sheet if it
 * has no pilot.
 */
export function useShowNewShip(closeShipyard: () => void): () => void {
  const { getGame } = useSession();
  return () => {
    const { ships } = getGame().state;
    const ship = ships.at(-1);
    if (!ship) return;
    closeShipyard();
    // The first ship opens a `BigMoment` instead, and its goal reward is claimed on the Bridge.
    navigate(ships.length === 1 ? links.bridge : links.ship(ship.id));
    if (ship.pilotId === null) navigate(links.crew(ship.id));
  };
}
