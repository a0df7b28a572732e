import type { ShipNeed } from '@deadhead/sim/queries';
import { links } from './links.ts';

/** The URL of the screen where the player can resolve the need. */
export function getShipNeedHref({ kind, ship }: ShipNeed): string {
  switch (kind) {
    case 'load':
    case 'board':
      return links.load(ship.id);
    case 'lease':
      return links.port(ship.portId);
    case 'tow':
    case 'deadhead':
      return links.deadhead(ship.id);
    case 'crew':
      return links.crew(ship.id);
  }
}
