import { memoize } from 'es-toolkit';
import { OFFER_IDS_PER_DAY } from '../../model/charter-schema.ts';
import type { ShipSpec } from '../../model/content-index.ts';
import { findPilot } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getShipSpec } from '../../model/ship-spec.ts';
import type { CharterOffer } from '../../model/state.ts';
import { createRng, shuffleItems } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { isHq, listHqs } from '../company/hqs.ts';
import { filterIfAny } from '../contracts/board.ts';
import { canPilotWork, canShipWork, listLanes } from '../contracts/lanes.ts';
import { isHop } from '../contracts/tariff.ts';
import { getDayIndex, getDayStartMs } from '../logbook/entries.ts';
import { createFlowFilter, drawDailyRoutes } from './daily-routes.ts';
import { drawOffer } from './offer-terms.ts';
import type { OfferRoute } from './offer-terms.ts';
import { estimateDefaultRate } from './pricing.ts';
import type { ReferenceCrew } from './pricing.ts';
import { getLaneCloseMs, getMinTermMs, listAnnouncedRushes } from './seasons.ts';
import { listAnnouncedShortages } from './shortages.ts';

/**
 * The crewed ships with a lane between HQs at `atMs`. Hired pilots, who can fly lines, are preferred,
 * and then ships with a long lane.
 */
function listReferenceCrews(game: Game, atMs: number): ReferenceCrew[] {
  const { rules, state } = game;
  const hqLanes = listHqs(game)
    .flatMap(({ id }) => listLanes(game, id, atMs))
    .filter(
      (lane) =>
        isHq(game, lane.to.id) && getLaneCloseMs(rules, lane, atMs) - atMs > getMinTermMs(rules),
    );
  const listShipLanes = memoize((spec: ShipSpec) =>
    hqLanes.filter((lane) => canShipWork(rules, spec, lane)),
  );
  const crews = state.ships.flatMap((ship) => {
    const pilot = findPilot(game, ship.pilotId);
    if (!pilot) return [];
    const spec = getShipSpec(rules, ship);
    const lanes = listShipLanes(spec).filter((lane) => canPilotWork(rules, pilot, lane));
    if (lanes.length === 0) return [];
    return { spec, pilot, lanes, defaultRate: estimateDefaultRate(rules, spec, pilot, lanes) };
  });
  return filterIfAny(
    filterIfAny(crews, ({ pilot }) => !pilot.avatar),
    ({ lanes }) => lanes.some((lane) => !isHop(rules, lane.distanceKm)),
  );
}

function drawShortageRoutes(game: Game, rng: Rng, day: number): OfferRoute[] {
  const { rules, state } = game;
  return listAnnouncedShortages(game, day).flatMap(({ shortage, opensDay }) => {
    const opensMs = getDayStartMs(state, opensDay);
    const crews = listReferenceCrews(game, opensMs);
    const candidates = crews.flatMap((crew) =>
      crew.lanes
        .filter((lane) => lane.to.id === shortage.portId && !isHop(rules, lane.distanceKm))
        .map((lane) => ({ crew, crews, lane, opensMs, shortage })),
    );
    const isWithFlow = createFlowFilter(game, opensDay);
    const withFlow = filterIfAny(candidates, ({ lane }) => isWithFlow(lane));
    const preferred = filterIfAny(withFlow, ({ lane }) =>
      lane.goods.some(({ id }) => shortage.goodIds.includes(id)),
    );
    const byLane = new Map(shuffleItems(rng, preferred).map((route) => [route.lane, route]));
    return [...byLane.values()].slice(0, rules.tuning.charters.shortage.offers);
  });
}

/** Alternates between lanes out of and into each port whose season is announced on `day`. */
function drawRushRoutes(game: Game, rng: Rng, day: number): OfferRoute[] {
  return listAnnouncedRushes(game, day).flatMap(({ port, opensMs }) => {
    const crews = listReferenceCrews(game, opensMs);
    const candidates = crews.flatMap((crew) =>
      crew.lanes
        .filter(({ origin, to }) => origin.port === port || to === port)
        .map((lane) => ({ crew, crews, lane, opensMs, isRush: true })),
    );
    const shuffled = shuffleItems(rng, candidates);
    const routes: OfferRoute[] = [];
    for (let index = 0; index < (port.season?.rushOffers ?? 0); index++) {
      const unused = shuffled.filter(({ lane }) =>
        routes.every((route) => route.lane.origin !== lane.origin || route.lane.to !== lane.to),
      );
      const [route] = filterIfAny(unused, ({ lane }) => (lane.to === port) === (index % 2 === 1));
      if (route) routes.push(route);
    }
    return routes;
  });
}

function drawOffers(game: Game, day: number): CharterOffer[] {
  const rng = createRng(game.state.seed, `charters:${day}`);
  return [
    ...drawDailyRoutes(game, rng, day, listReferenceCrews(game, getDayStartMs(game.state, day))),
    ...drawShortageRoutes(game, rng, day),
    ...drawRushRoutes(game, createRng(game.state.seed, `rush:${day}`), day),
  ].map((route, index) => drawOffer(game, rng, { ...route, id: day * OFFER_IDS_PER_DAY + index }));
}

/**
 * Posts the offers of each day up to that of `atMs`, and removes the expired ones. Days whose
 * offers have all expired are skipped, so the cost does not grow with the length of an absence.
 */
export function updateCharterOffers(game: Game, atMs: number): void {
  const { rules, state } = game;
  if (state.officeLevel === 0) return;
  const { offerDays, shortage } = rules.tuning.charters;
  const today = getDayIndex(state, atMs);
  const firstDay = Math.max(state.lastOfferDay + 1, today - offerDays - shortage.noticeDays.max);
  for (let day = firstDay; day <= today; day++) state.charterOffers.push(...drawOffers(game, day));
  state.lastOfferDay = Math.max(state.lastOfferDay, today);
  state.charterOffers = state.charterOffers.filter(({ expiresMs }) => expiresMs > atMs);
}

/** Posts today's offers for a company that has just opened the Dispatch Office. */
export function postFirstOffers(game: Game): void {
  const { state } = game;
  state.lastOfferDay = getDayIndex(state, state.nowMs) - 1;
  updateCharterOffers(game, state.nowMs);
}
