import { maxBy } from 'es-toolkit';
import { findLastMinute } from '../model/approaches.ts';
import type { Route } from '../model/approaches.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Charter, CharterOffer } from '../model/state.ts';
import { listLegCharters, listLineLegs } from '../rules/lines/legs.ts';
import type { LineLeg } from '../rules/lines/legs.ts';
import { checkCharterCrew } from '../rules/lines/loading.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import { HOUR_MS, MINUTE_MS } from '../utilities/units.ts';
import type { LineCandidate } from './line-crew.ts';
import type { LinePlan } from './line-edit.ts';

export interface RangeOutlook {
  /** False also while the destination is out of season. */
  isInRange: boolean;
  /** When `isInRange` next changes; null if it does not within the longest charter term. */
  changesAtMs: number | null;
}

export interface LegPreview extends LineLeg {
  /** `refusal` is set if none of the crew can carry the charter now. */
  charters: { charter: Charter; refusal: Refusal | undefined }[];
  /** For a leg with no charter, the most valuable open offer that a candidate could carry on it. */
  offer: CharterOffer | undefined;
  /** For the crew's first ship. Undefined, like `range`, if no ship can fly the line. */
  durationMs: number | undefined;
  /** For the crew's shortest-range ship. */
  range: RangeOutlook | undefined;
}

export function getRangeOutlook(
  { rules, state }: Game,
  { fromId, toId }: Route,
  rangeKm: number,
): RangeOutlook {
  const isInRangeAt = (atMs: number): boolean =>
    rules.sky.getSeason(toId, atMs).isOpen &&
    rules.sky.getDistanceKm(fromId, toId, atMs) <= rangeKm;
  const isInRange = isInRangeAt(state.nowMs);
  const isUnchanged = (atMs: number): boolean => isInRangeAt(atMs) === isInRange;
  const startMs = Math.floor(state.nowMs / MINUTE_MS) * MINUTE_MS;
  for (let hour = 1; hour <= rules.tuning.charters.termHours.max; hour++) {
    const atMs = startMs + hour * HOUR_MS;
    if (!isUnchanged(atMs))
      return {
        isInRange,
        changesAtMs: findLastMinute(atMs - HOUR_MS, atMs, isUnchanged) + MINUTE_MS,
      };
  }
  return { isInRange, changesAtMs: null };
}

/** The first pilot's refusal, if every one of `crew` has one. */
function checkCrew(
  game: Game,
  crew: readonly LineCandidate[],
  offer: CharterOffer,
): Refusal | undefined {
  const refusals = crew.map(({ ship, pilot }) => {
    const leg = quoteLeg(game, { ...ship, portId: offer.originId }, offer.destinationId);
    return checkCharterCrew(game, ship, pilot, offer, leg);
  });
  return refusals.includes(undefined) ? undefined : refusals[0];
}

/** The legs of a plan. While it has no crew, they are evaluated for all its candidates. */
export function listLegPreviews(game: Game, plan: LinePlan): LegPreview[] {
  const { rules, state } = game;
  if (!plan.hasRoute) return [];
  const crew = plan.crew.length > 0 ? plan.crew : plan.candidates;
  const rangesKm = crew.map(({ ship }) => getShipSpec(rules, ship).rangeKm);
  const rangeKm = plan.crew.length > 0 ? Math.min(...rangesKm) : rangesKm[0];
  const ship = crew[0]?.ship;
  return listLineLegs(plan.draft.stops).map((leg) => {
    const charters = listLegCharters(game, leg);
    const offers = state.charterOffers.filter(
      (offer) =>
        charters.length === 0 &&
        offer.originId === leg.fromId &&
        offer.destinationId === leg.toId &&
        !checkCrew(game, plan.candidates, offer),
    );
    return {
      ...leg,
      charters: charters.map((charter) => ({ charter, refusal: checkCrew(game, crew, charter) })),
      offer: maxBy(offers, ({ payPerT, supplyTPerHour }) => payPerT * supplyTPerHour),
      durationMs: ship && quoteLeg(game, { ...ship, portId: leg.fromId }, leg.toId).durationMs,
      range: rangeKm === undefined ? undefined : getRangeOutlook(game, leg, rangeKm),
    };
  });
}
