import type { CargoClass } from '@deadhead/content';
import { minBy, range, uniq } from 'es-toolkit';
import type { ShipSpec } from '../model/content-index.ts';
import { getOwnedShips, getPortTerms } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getShipSpec, getStockFitting, getTripMs } from '../model/ship-spec.ts';
import type { Fitting } from '../model/ship-spec.ts';
import type { Ship } from '../model/state.ts';
import { listUnlockedModels, listUnlockedPorts } from '../rules/company/access.ts';
import { getMinTier } from '../rules/contracts/lanes.ts';
import { getBilledMkm, getPayPerTonne, getMaxJobMassT } from '../rules/contracts/tariff.ts';
import { assertDefined } from '../utilities/assert.ts';
import { DAY_MS, HOUR_MS } from '../utilities/units.ts';
import { findApproaches, findSpanWithin } from '../model/approaches.ts';
import type { Route } from '../model/approaches.ts';
import { findRouteSeason, getRouteCloseMs, getRouteHorizonMs } from '../model/route-season.ts';
import { findRouteBlocker, findRouteClass } from './route-limits.ts';
import type { RouteBlocker } from './route-limits.ts';

/** A group of owned ships with the same model and refits, or an unowned model with no `ships`. */
export interface Craft {
  fitting: Fitting;
  spec: ShipSpec;
  ships: Ship[];
}

export interface LaunchWindow {
  opensMs: number;
  closesMs: number;
  closestMs: number;
  closestKm: number;
  /**
   * `best`: the route is also in range outside the window. `only`: it is not. `missed`: it is never
   * in range. `season`: it is in range for the whole of a port's season.
   */
  kind: 'best' | 'only' | 'missed' | 'season';
  /** For a missed window, the lowest level of tanks that would catch it. */
  tanksLevel?: number;
}

export interface RouteFigures {
  distanceKm: number;
  durationMs: number;
  /** The whole hold, unless a combined load of the route's heaviest jobs is lighter. */
  loadT: number;
  /** The result of `findRouteClass`. */
  cargoClass: CargoClass | undefined;
  /** For `loadT` of the lowest tier of `cargoClass`, per real hour flown and before costs. */
  payPerHour: number;
  /** Why the ship cannot work the route at this time. */
  obstacle: RouteBlocker['kind'] | 'out-of-season' | 'out-of-range' | undefined;
}

/** Owned craft first; then the models still to be bought, in the shipyard's order. */
export function listCrafts(game: Game): Craft[] {
  const { rules } = game;
  const ownedShips = getOwnedShips(game);
  const crafts: Craft[] = uniq(ownedShips.map((ship) => getShipSpec(rules, ship)))
    .map((spec) => {
      const ships = ownedShips.filter((ship) => getShipSpec(rules, ship) === spec);
      return { spec, ships, fitting: assertDefined(ships[0], 'ships[0]') };
    })
    .sort((a, b) => b.spec.rangeKm - a.spec.rangeKm);
  for (const { id } of listUnlockedModels(game)) {
    if (crafts.some(({ fitting }) => fitting.modelId === id)) continue;
    crafts.push({
      fitting: getStockFitting(id),
      spec: getShipSpec(rules, getStockFitting(id)),
      ships: [],
    });
  }
  return crafts;
}

export function getRouteFigures(
  game: Game,
  route: Route,
  spec: ShipSpec,
  atMs: number,
): RouteFigures {
  const { rules } = game;
  const distanceKm = rules.sky.getDistanceKm(route.fromId, route.toId, atMs);
  const durationMs = getTripMs(rules, spec, distanceKm);
  const cargoClass = findRouteClass(game, route, spec);
  const maxLoadT =
    rules.tuning.contracts.maxCombined * getMaxJobMassT(rules, distanceKm, spec.model);
  const loadT = Math.min(spec.holdT, maxLoadT);
  const pay =
    (cargoClass
      ? getPayPerTonne(cargoClass, getMinTier(cargoClass), getBilledMkm(rules, distanceKm))
      : 0) *
    getPortTerms(game, route.fromId).payFactor *
    loadT;
  const payPerHour = Math.round((pay * HOUR_MS) / durationMs);
  const obstacle =
    findRouteBlocker(game, route, spec)?.kind ??
    (getRouteCloseMs(rules, route, atMs) > atMs ? undefined : 'out-of-season') ??
    (distanceKm <= spec.rangeKm ? undefined : 'out-of-range');
  return { distanceKm, durationMs, loadT, cargoClass, payPerHour, obstacle };
}

function findTanksLevel({ rules }: Game, fitting: Fitting, distanceKm: number): number | undefined {
  const levels = rules.content.refits.find(({ id }) => id === 'tanks')?.levels ?? [];
  return levels
    .map((_, index) => index + 1)
    .find(
      (tanks) =>
        getShipSpec(rules, { ...fitting, refits: { ...fitting.refits, tanks } }).rangeKm >=
        distanceKm,
    );
}

/** One window for each season: all of it, or the periods around its closest that are in range. */
function listSeasonWindows(game: Game, route: Route, fitting: Fitting): LaunchWindow[] {
  const { rules, state } = game;
  const { periodMs } = rules;
  const { rangeKm } = getShipSpec(rules, fitting);
  const getDistanceKm = (atMs: number): number =>
    rules.sky.getDistanceKm(route.fromId, route.toId, atMs);
  const untilMs = getRouteHorizonMs(rules, route, state.nowMs);
  const windows: LaunchWindow[] = [];
  let season = findRouteSeason(rules, route, state.nowMs);
  for (
    ;
    season && season.opensMs < untilMs;
    season = findRouteSeason(rules, route, season.closesMs)
  ) {
    const timesMs = range(season.opensMs, season.closesMs + 1, periodMs);
    const closestMs = assertDefined(minBy(timesMs, getDistanceKm), 'season', season.opensMs);
    const closest = { closestMs, closestKm: getDistanceKm(closestMs) };
    const farTimesMs = timesMs.filter((atMs) => getDistanceKm(atMs) > rangeKm);
    if (farTimesMs.length === 0) windows.push({ ...closest, ...season, kind: 'season' });
    else if (closest.closestKm > rangeKm) {
      const tanksLevel = findTanksLevel(game, fitting, closest.closestKm);
      windows.push({ ...closest, ...season, kind: 'missed', tanksLevel });
    } else {
      const opensMs = Math.max(
        season.opensMs,
        ...farTimesMs.filter((atMs) => atMs < closestMs).map((atMs) => atMs + periodMs),
      );
      const closesMs = Math.min(
        season.closesMs,
        ...farTimesMs.filter((atMs) => atMs > closestMs).map((atMs) => atMs - periodMs),
      );
      windows.push({ ...closest, opensMs, closesMs, kind: 'only' });
    }
  }
  return windows.filter(({ closesMs }) => closesMs > state.nowMs);
}

function isSeasonal({ rules, state }: Game, route: Route): boolean {
  return findRouteSeason(rules, route, state.nowMs)?.closesMs !== Infinity;
}

/**
 * The windows open now or opening within the horizon, one for each closest approach or season.
 * A route whose length never changes, or that has a `RouteBlocker`, has none.
 */
export function listLaunchWindows(game: Game, route: Route, fitting: Fitting): LaunchWindow[] {
  const { rules, state } = game;
  const spec = getShipSpec(rules, fitting);
  if (findRouteBlocker(game, route, spec)) return [];
  if (isSeasonal(game, route)) return listSeasonWindows(game, route, fitting);
  const { rangeKm } = spec;
  const untilMs = state.nowMs + rules.windowHorizonMs;
  return findApproaches(rules, route, state.nowMs, untilMs)
    .map((approach): LaunchWindow => {
      const { closestMs, closestKm, swingKm } = approach;
      const nearKm = closestKm + (swingKm * rules.tuning.windows.nearPct) / 100;
      const near = findSpanWithin(rules, route, closestMs, nearKm);
      if (closestKm > rangeKm) {
        const tanksLevel = findTanksLevel(game, fitting, closestKm);
        return { closestMs, closestKm, ...near.span, kind: 'missed', tanksLevel };
      }
      const inRange = findSpanWithin(rules, route, closestMs, rangeKm);
      return inRange.isBounded
        ? { closestMs, closestKm, ...inRange.span, kind: 'only' }
        : { closestMs, closestKm, ...near.span, kind: 'best' };
    })
    .filter(({ opensMs, closesMs }) => closesMs > state.nowMs && opensMs < untilMs);
}

/** The first craft that has `route` in range at some time within the window horizon. */
export function findCraft(game: Game, route: Route): Craft | undefined {
  const { rules, state } = game;
  const crafts = listCrafts(game).filter(({ spec }) => !findRouteBlocker(game, route, spec));
  if (crafts.length === 0) return undefined;
  if (isSeasonal(game, route))
    return crafts.find(({ fitting }) =>
      listSeasonWindows(game, route, fitting).some(({ kind }) => kind !== 'missed'),
    );
  const minKm = Math.min(
    rules.sky.getDistanceKm(route.fromId, route.toId, state.nowMs),
    ...findApproaches(rules, route, state.nowMs, state.nowMs + rules.windowHorizonMs)
      .filter(({ closestMs }) => closestMs > state.nowMs)
      .map(({ closestKm }) => closestKm),
  );
  return crafts.find(({ spec }) => spec.rangeKm >= minKm);
}

/**
 * The next window from the start port that an owned ship can use. If there is none, the window to
 * the nearest port that an unowned model can reach. A season that is near comes before all others.
 */
export function findNextWindow(game: Game): (LaunchWindow & Route & { craft: Craft }) | undefined {
  const { tuning } = game.rules;
  const found = listUnlockedPorts(game).flatMap(({ id: toId }) => {
    const route = { fromId: tuning.company.startPortId, toId };
    const craft = findCraft(game, route);
    const window =
      craft && listLaunchWindows(game, route, craft.fitting).find(({ kind }) => kind !== 'missed');
    const endMs = game.rules.scenario?.endMs ?? Infinity;
    return window && window.opensMs < endMs ? { ...window, ...route, craft } : [];
  });
  const usable = found.filter(({ craft }) => craft.ships.length > 0);
  const getStartMs = ({ opensMs }: LaunchWindow): number => Math.max(opensMs, game.state.nowMs);
  const noticeMs = tuning.charters.shortage.noticeDays.max * DAY_MS;
  return (
    usable.find(
      (window) => isSeasonal(game, window) && window.opensMs < game.state.nowMs + noticeMs,
    ) ??
    usable.sort((a, b) => getStartMs(a) - getStartMs(b) || a.closesMs - b.closesMs)[0] ??
    found.sort((a, b) => a.closestKm - b.closestKm)[0]
  );
}

/** Why a route has no usable window. `minKm` is its shortest distance within the horizon. */
export type WindowAbsence =
  | RouteBlocker
  /** `constant`: the distance never changes. `slow`: no approach falls within the horizon. */
  | { kind: 'out-of-range' | 'constant' | 'slow'; minKm: number };

/** Undefined if `spec` can use one of `windows`, the result of `listLaunchWindows`. */
export function findWindowAbsence(
  game: Game,
  route: Route,
  spec: ShipSpec,
  windows: readonly LaunchWindow[],
): WindowAbsence | undefined {
  const { rules, state } = game;
  const { fromId, toId } = route;
  const blocker = findRouteBlocker(game, route, spec);
  if (blocker) return blocker;
  const nowKm = rules.sky.getDistanceKm(fromId, toId, state.nowMs);
  const laterKm = rules.sky.getDistanceKm(fromId, toId, state.nowMs + rules.windowHorizonMs);
  const edgesKm = isSeasonal(game, route) && windows.length > 0 ? [] : [nowKm, laterKm];
  const minKm = Math.min(...edgesKm, ...windows.map(({ closestKm }) => closestKm));
  if (minKm > spec.rangeKm) return { kind: 'out-of-range', minKm };
  if (windows.length > 0) return undefined;
  return { kind: nowKm === laterKm ? 'constant' : 'slow', minKm };
}
