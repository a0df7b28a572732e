// A first contact needs the player, and the few ships that can reach a late port are seldom idle
// during a visit. They are therefore held in port between visits.
import { execute } from '@deadhead/sim';
import type { Game, Ship } from '@deadhead/sim';
import { canLand, getPortState, getShipSpec, isPortOpen } from '@deadhead/sim/queries';

const HELD_SHIP_COUNT = 2;

export function isUnexplored(game: Game, portId: string): boolean {
  const isEnRoute = ({ trip }: Ship): boolean => trip?.toId === portId;
  return !getPortState(game, portId).discovered && !game.state.ships.some(isEnRoute);
}

/** Holds the longest-range ships that can land at each newly unlocked port. */
export function holdExplorers(game: Game): void {
  const { rules, state } = game;
  for (const port of rules.content.ports) {
    if (!port.requires || !isPortOpen(game, port, state.nowMs) || !isUnexplored(game, port.id))
      continue;
    const explorers = state.ships
      .map((ship) => ({ ship, spec: getShipSpec(rules, ship) }))
      .filter(({ spec }) => canLand(spec, port) && !spec.model.classIds)
      .sort((a, b) => b.spec.rangeKm - a.spec.rangeKm);
    for (const { ship } of explorers.slice(0, HELD_SHIP_COUNT))
      execute(game, { type: 'queueShipOrder', shipId: ship.id, order: { kind: 'hold-in-port' } });
  }
}

export function releaseExplorers(game: Game): void {
  for (const { id: shipId, queuedOrders } of game.state.ships) {
    if (queuedOrders.length > 0)
      execute(game, { type: 'cancelShipOrders', shipId, kind: 'hold-in-port' });
  }
}
