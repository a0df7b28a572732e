import type { DispatchQuote } from '../commands/dispatch.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import { canCarry, getShipSpec } from '../model/ship-spec.ts';
import type { Contract, Ship, Trip } from '../model/state.ts';
import { isOwnerJobId } from '../model/owner-job-id.ts';
import { quoteRefit } from '../rules/fleet/shop.ts';
import { getTripPayout } from '../rules/trips/landing.ts';
import { assertDefined } from '../utilities/assert.ts';
import { checkRouteWhenReady, listSuitableShips, planLoadWhenReady } from './loading.ts';
import type { Offer } from './loading.ts';
import { findBestLoad, getFullHoldShortfallT } from './packing.ts';
import { getReach, getRouteRequirements } from './port-prospects.ts';
import { hasIndependents } from './roster.ts';
import { getShipActions } from './ship-actions.ts';

/** The cheapest way for the company to fly a contract that the selected ship cannot. */
export type OfferRemedy =
  /** Another ship can take it as it is (`load`), or lacks only a pilot (`crew`). */
  | { kind: 'load' | 'crew'; ship: Ship }
  /** Another ship lacks only its pilot's training. */
  | { kind: 'train-other'; ship: Ship; pilotId: number }
  | { kind: 'train'; pilotId: number }
  /** The next hold refit makes it fit, or the route comes into range later. */
  | { kind: 'refit' | 'window' }
  /** `modelId` is undefined if no model can fly it today. */
  | { kind: 'ship'; modelId: string | undefined };

/**
 * Why `ship` cannot fly `offer`. A route refusal takes precedence over the command's own, because
 * a larger hold does not help a ship that cannot reach the destination.
 */
export function findOfferRefusal(game: Game, ship: Ship, offer: Offer): Refusal | undefined {
  const { contract, result } = offer;
  if (result?.ok !== false) return undefined;
  return checkRouteWhenReady(game, ship, contract) ?? result.refusal;
}

export function getOfferRemedy(
  game: Game,
  ship: Ship,
  contract: Contract,
  refusal: Refusal,
): OfferRemedy {
  const { id, originId, destinationId, massT, classId } = contract;
  const to = assertDefined(game.rules.ports.get(destinationId), 'portId', destinationId);
  const spec = getShipSpec(game.rules, ship);
  const suitableShips = listSuitableShips(game, contract).filter(
    (each) => each.id === ship.id || !isOwnerJobId(id),
  );
  const readyShip = suitableShips.find((each) => planLoadWhenReady(game, each, [id]).ok);
  if (readyShip) return { kind: 'load', ship: readyShip };
  const otherShip = !suitableShips.includes(ship) && suitableShips[0];
  if (otherShip) {
    return otherShip.pilotId === null
      ? { kind: 'crew', ship: otherShip }
      : { kind: 'train-other', ship: otherShip, pilotId: otherShip.pilotId };
  }
  if ('pilotId' in refusal) return { kind: 'train', pilotId: refusal.pilotId };
  const refit =
    refusal.code === 'capacity' && getShipActions(ship).canManage && quoteRefit(game, ship, 'hold');
  if (refit && refit.after.holdT >= massT) return { kind: 'refit' };
  if (
    massT <= spec.holdT &&
    canCarry(spec, classId) &&
    getReach(game, spec, originId, to) === 'window'
  )
    return { kind: 'window' };
  return {
    kind: 'ship',
    modelId: getRouteRequirements(game, originId, to, massT, classId).model?.id,
  };
}

/** When Independent pilots may take `contract`; undefined if there are none, or it has no first look. */
export function findOfferFirstLookEndMs(game: Game, contract: Contract): number | undefined {
  const { id, firstContact, charterId } = contract;
  if (firstContact || charterId !== undefined || isOwnerJobId(id) || !hasIndependents(game))
    return undefined;
  return contract.postedMs + game.rules.firstLookMs;
}

/**
 * The mass that the load `loaded`, quoted as `quote`, lacks for the full-hold bonus. It is 0 or less if
 * only a second job is missing, and undefined if no combination of `offers` completes the load.
 */
export function findFullHoldShortfallT(
  game: Game,
  ship: Ship,
  offers: readonly Offer[],
  loaded: Contract[],
  quote: DispatchQuote,
): number | undefined {
  const shortfallT = getFullHoldShortfallT(game.rules, quote.leg.spec, loaded);
  const isReachable =
    shortfallT <= 0 || findBestLoad(game, ship, offers, quote.leg, loaded)?.fullHold;
  return isReachable ? shortfallT : undefined;
}

/** True if the offer has a premium that its flight, or with no quote an instant one, would earn. */
export function isPremiumReachable(game: Game, { contract: { priority }, result }: Offer): boolean {
  const arrivalMs = result?.ok ? result.quote.leg.arrivalMs : game.state.nowMs;
  return priority !== null && arrivalMs <= priority.deadlineMs;
}

/** True if `trip` lands too late for a premium that it was quoted at launch. */
export function hasMissedPremium(game: Game, trip: Trip): boolean {
  return getTripPayout(game, trip) - trip.payShift < trip.expectedPayout;
}
