import { uniqBy } from 'es-toolkit';
import type { Game } from '../model/game.ts';
import type { CharterOffer } from '../model/state.ts';
import { isHop } from '../rules/contracts/tariff.ts';
import { createCharterListing, listOpenOffers, sortListings } from './charter-offers.ts';
import type { CharterListing } from './charter-offers.ts';

/** A cycle of charters, each of which can follow the one before. */
export interface CharterLoop {
  /** The stops of a line that carries them all. */
  portIds: string[];
  charterCount: number;
}

/** True if the ports are the same, or so close that an empty leg between them costs little. */
function isSameOrHop({ rules }: Game, fromId: string, toId: string): boolean {
  return fromId === toId || isHop(rules, rules.sky.getMeanKm(fromId, toId));
}

/**
 * True if `next` departs from the destination of `previous`. Between two long legs, a hop from that
 * destination also counts.
 */
function canFollow(game: Game, previous: CharterOffer, next: CharterOffer): boolean {
  return (
    previous.destinationId === next.originId ||
    (isSameOrHop(game, previous.destinationId, next.originId) &&
      [previous, next].every((leg) => !isSameOrHop(game, leg.originId, leg.destinationId)))
  );
}

/**
 * The cycle that `first` forms with the most held charters, and then with the fewest stops. It calls
 * at no port twice, and has at most `lines.maxStops` stops.
 */
export function findCharterLoop(game: Game, first: CharterOffer): CharterLoop | undefined {
  const loops: CharterLoop[] = [];
  function extendPath(portIds: string[], last: CharterOffer, charterCount: number): void {
    const isClosed = last.destinationId === first.originId;
    if (!isClosed && portIds.includes(last.destinationId)) return;
    const stopIds = isClosed ? portIds : [...portIds, last.destinationId];
    if (stopIds.length > game.rules.tuning.lines.maxStops) return;
    if (canFollow(game, last, first)) loops.push({ portIds: stopIds, charterCount });
    if (isClosed) return;
    for (const next of game.state.charters) {
      if (!canFollow(game, last, next)) continue;
      if (next.originId === last.destinationId) extendPath(stopIds, next, charterCount + 1);
      else if (!stopIds.includes(next.originId))
        extendPath([...stopIds, next.originId], next, charterCount + 1);
    }
  }
  extendPath([first.originId], first, 1);
  return loops.sort(
    (a, b) => b.charterCount - a.charterCount || a.portIds.length - b.portIds.length,
  )[0];
}

/**
 * The open offers that can follow `charter`, best-paid first, with one for each route. An offer is
 * left out if no ship can carry it, or if its best ship is a specialist in another cargo class.
 */
export function listOnwardListings(game: Game, charter: CharterOffer): CharterListing[] {
  const listings = listOpenOffers(game)
    .filter((offer) => canFollow(game, charter, offer))
    .map((offer) => createCharterListing(game, offer))
    .filter(
      ({ appraisal: { carrier } }) =>
        carrier && (carrier.spec.model.classIds?.includes(charter.classId) ?? true),
    );
  return uniqBy(
    sortListings(listings, 'payPerFlownHour'),
    ({ charter: { originId, destinationId } }) => `${originId}>${destinationId}`,
  );
}
