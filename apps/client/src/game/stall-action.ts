import { bridgeText, forecastText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import type { Stall } from '@deadhead/sim/queries';
import { formatMessage } from '../format/index.ts';
import { links } from './links.ts';
import { getPortInSentence } from './text/names.ts';

const { actions } = bridgeText.stalled;

export function formatStallCause(game: Game, { cause, ship }: Stall): string {
  return formatMessage(forecastText.causes[cause], { port: getPortInSentence(game, ship.portId) });
}

/** The label and address of the screen where the player can end `stall`. */
export function getStallAction({ cause, pilot, ship }: Stall): { action: string; href: string } {
  switch (cause) {
    case 'orders':
      return { action: actions.orders, href: links.orders(pilot.id) };
    case 'floor':
      return { action: actions.floor, href: links.settings };
    case 'no-board':
      return { action: bridgeText.needs.deadhead.action, href: links.deadhead(ship.id) };
    default:
      return { action: actions.review, href: links.pilot(pilot.id) };
  }
}
