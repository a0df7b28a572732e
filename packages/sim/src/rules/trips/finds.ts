import type { Find } from '@deadhead/content';
import { findLoanedShip } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Ship } from '../../model/state.ts';
import { SECOND_MS } from '../../utilities/units.ts';
import { isHop } from '../contracts/tariff.ts';

/** A find that is in reach from `fromMs` until the ship lands. */
export interface Sighting {
  find: Find;
  ship: Ship;
  fromMs: number;
}

function findSighting(game: Game, ship: Ship): Sighting | [] {
  const { rules, state } = game;
  const { trip } = ship;
  if (!trip || trip.independent || trip.kind === 'tow') return [];
  // At most one per long trip, or a single trip would yield all of a route's finds.
  if (!isHop(rules, trip.distanceKm) && state.lastFindMs > trip.departureMs) return [];
  const find = rules.content.finds.find(
    ({ id, portId }) => [trip.fromId, trip.toId].includes(portId) && !state.findIds.includes(id),
  );
  const { afterLaunchSeconds, gapSeconds, gapGrowthSeconds } = rules.tuning.finds;
  const fromMs = Math.max(
    trip.departureMs + afterLaunchSeconds * SECOND_MS,
    state.lastFindMs + (gapSeconds + gapGrowthSeconds * state.findIds.length) * SECOND_MS,
  );
  return find && fromMs < trip.arrivalMs ? { find, ship, fromMs } : [];
}

/** The next find that a ship sent by the player will pass, or is passing now. */
export function findNextSighting(game: Game): Sighting | undefined {
  if (findLoanedShip(game) && game.state.findIds.length >= game.rules.tuning.finds.inLoaner)
    return undefined;
  return game.state.ships
    .flatMap((ship) => findSighting(game, ship))
    .sort((a, b) => a.fromMs - b.fromMs)[0];
}
