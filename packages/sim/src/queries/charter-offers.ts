import type { Shortage } from '@deadhead/content';
import type { Game } from '../model/game.ts';
import type { Charter, CharterOffer, ShippingLine } from '../model/state.ts';
import { countCharterSlots, createCharter, sumReputation } from '../rules/charters/term.ts';
import { appraiseCharter } from './charter-appraisal.ts';
import type { CharterAppraisal } from './charter-appraisal.ts';
import { listRouteLines } from './charter-progress.ts';

export interface CharterListing {
  /** The charter that accepting the offer now would start. */
  charter: Charter;
  appraisal: CharterAppraisal;
  /** True for a kind of charter that only reputation brings. */
  isPremium: boolean;
  /** Set if the charter is of a `seasonal` kind. */
  rushName: string | undefined;
  /** The existing lines that would carry it. */
  lines: ShippingLine[];
}

export interface CharterSlots {
  usedCount: number;
  slotCount: number;
  /** The quotas still to meet for one more slot; undefined once every slot is earned. */
  quotasToNext: number | undefined;
}

export interface ShortageOffers {
  shortage: Shortage;
  opensMs: number;
  offers: CharterOffer[];
}

export type CharterOrder = 'payPerDay' | 'payPerFlownHour' | 'distanceChange';

export function getCharterSlots(game: Game): CharterSlots {
  const reputation = sumReputation(game);
  const next = game.rules.tuning.charters.slotReputation.find((each) => each > reputation);
  return {
    usedCount: game.state.charters.length,
    slotCount: countCharterSlots(game),
    quotasToNext: next === undefined ? undefined : next - reputation,
  };
}

/** Expired offers stay in the state until the next hour, but cannot be accepted. */
export function listOpenOffers({ state }: Game): CharterOffer[] {
  return state.charterOffers.filter(({ expiresMs }) => expiresMs > state.nowMs);
}

export function createCharterListing(game: Game, offer: CharterOffer): CharterListing {
  const charter = createCharter(game, offer);
  const kind = game.rules.content.charterKinds.find(({ id }) => id === offer.kindId);
  return {
    charter,
    appraisal: appraiseCharter(game, charter),
    isPremium: kind?.minReputation !== undefined,
    rushName: kind?.seasonal && kind.name,
    lines: listRouteLines(game, offer),
  };
}

/** Sorts `listings` in place, best first by `order`. Those that no ship can carry come last. */
export function sortListings(listings: CharterListing[], order: CharterOrder): CharterListing[] {
  const getScore = ({ appraisal }: CharterListing): number =>
    ({
      payPerDay: appraisal.payPerDay,
      payPerFlownHour: appraisal.carrier?.payPerFlownHour ?? 0,
      distanceChange: -appraisal.distanceChange,
    })[order];
  return listings.sort(
    (a, b) =>
      Number(!a.appraisal.carrier) - Number(!b.appraisal.carrier) || getScore(b) - getScore(a),
  );
}

/** The open offers, in the order of `sortListings`. */
export function listCharterListings(
  game: Game,
  order: CharterOrder = 'payPerDay',
): CharterListing[] {
  return sortListings(
    listOpenOffers(game).map((offer) => createCharterListing(game, offer)),
    order,
  );
}

/** The shortages that still have an open offer, earliest first. */
export function listShortageOffers(game: Game): ShortageOffers[] {
  const openOffers = listOpenOffers(game);
  return game.rules.content.shortages
    .flatMap((shortage) => {
      const offers = openOffers.filter(({ shortageId }) => shortageId === shortage.id);
      return offers[0] ? { shortage, opensMs: offers[0].opensMs, offers } : [];
    })
    .sort((a, b) => a.opensMs - b.opensMs);
}
