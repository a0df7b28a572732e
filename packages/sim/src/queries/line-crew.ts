import { checkLinePilot } from '../commands/lines.ts';
import { findLine, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getTripMs } from '../model/ship-spec.ts';
import type { Pilot, Ship, ShippingLine } from '../model/state.ts';
import { addRestMs } from '../rules/charters/pricing.ts';
import { isHop } from '../rules/contracts/tariff.ts';
import { listLegCharters, listLineLegs } from '../rules/lines/legs.ts';
import { getPilotEffects } from '../rules/pilots/effects.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { planLap } from '../simulation/line-lap.ts';
import type { LapLeg } from '../simulation/line-lap.ts';
import { HOUR_MS } from '../utilities/units.ts';
import { getPilotFit, hasAptitudes } from './pilot-fit.ts';
import { getLoadingPortId, getReadyAtMs } from './ready-state.ts';
import { isLongRange } from './skill-advice.ts';
import { createWorkEstimator } from './work-estimates.ts';
import type { WorkEstimator } from './work-estimates.ts';

/** A line as drawn so far. `lineId` is set when an existing line is edited. */
export interface LineRoute extends Pick<ShippingLine, 'stops'> {
  lineId?: number;
}

/** A hired pilot whose ship can fly a line. */
export interface LineCandidate {
  pilot: Pilot;
  ship: Ship;
  /** When they could leave the nearest stop. */
  readyMs: number;
  lap: LapLeg[];
  /** The tonnes an hour that the ship can move on each leg, with rests. */
  capacityTPerHour: number;
  /** The pilot's `getPilotFit` for the lap. */
  fit: number;
  /** Charter pay that the ship could earn until the charters end, if the supply had no limit, scaled by `fit`. */
  charterPay: number;
  /** True if the pilot is on another line that still has a charter. */
  isBusy: boolean;
}

export function hasLineCharter(game: Game, { stops }: Pick<ShippingLine, 'stops'>): boolean {
  return listLineLegs(stops).some((leg) => listLegCharters(game, leg).length > 0);
}

function evaluateCandidate(
  game: Game,
  route: LineRoute,
  pilot: Pilot,
  ship: Ship,
  estimator: WorkEstimator,
): LineCandidate {
  const { rules } = game;
  const portId = getLoadingPortId(ship);
  const approachesMs = route.stops.map((stop) =>
    stop.portId === portId ? 0 : quoteLeg(game, { ...ship, portId }, stop.portId).durationMs,
  );
  const approachMs = Math.min(...approachesMs);
  const firstStartMs = Math.min(
    ...listLineLegs(route.stops).flatMap((leg) =>
      listLegCharters(game, leg).map(({ startMs }) => startMs),
    ),
  );
  const readyMs = getReadyAtMs(game, ship) + approachMs;
  // A shortage can be accepted before it opens; its line is evaluated from then.
  const departureMs = Number.isFinite(firstStartMs) ? Math.max(readyMs, firstStartMs) : readyMs;
  const lap = planLap(game, pilot, ship, route, approachesMs.indexOf(approachMs), departureMs);
  const { restMs } = getPilotEffects(rules, pilot);
  const getTPerHour = (getLegMs: (leg: Leg) => number): number =>
    ((lap[0]?.leg.spec.holdT ?? 0) * HOUR_MS) /
    lap.reduce((sum, { leg }) => sum + getLegMs(leg) + rules.turnaroundMs, 0);
  const capacityTPerHour = getTPerHour(({ durationMs }) => addRestMs(rules, durationMs, restMs));
  const fit = hasAptitudes(game, pilot)
    ? getPilotFit(rules, estimator.estimateLap(ship, lap), pilot)
    : 0;
  // `fit` includes the pilot's speed and rest, so it scales the capacity of a pilot with no traits.
  const effectiveTPerHour =
    (1 + fit) *
    getTPerHour(({ spec, distanceKm }) => addRestMs(rules, getTripMs(rules, spec, distanceKm)));
  const charterPay = lap.reduce(
    (sum, { charters: [best] }) =>
      sum + (best ? (effectiveTPerHour * best.payPerT * (best.endMs - departureMs)) / HOUR_MS : 0),
    0,
  );
  const current = findLine(game, pilot.line?.lineId);
  const isBusy = !!current && current.id !== route.lineId && hasLineCharter(game, current);
  return { pilot, ship, readyMs, lap, capacityTPerHour, fit, charterPay, isBusy };
}

/**
 * The pilots who can fly `route`, most suitable first: those who can carry its charters, then those
 * free of other lines, then by `charterPay`. A line of hops takes short-range ships first.
 */
export function listLineCandidates(game: Game, route: LineRoute): LineCandidate[] {
  const estimator = createWorkEstimator(game);
  const candidates = game.state.pilots.flatMap((pilot) => {
    const ship = findShip(game, pilot.shipId);
    return ship && !pilot.avatar && !checkLinePilot(game, pilot, route.stops)
      ? evaluateCandidate(game, route, pilot, ship, estimator)
      : [];
  });
  const isOversized = ({ ship, lap }: LineCandidate): boolean =>
    isLongRange(game, ship) && lap.every(({ leg }) => isHop(game.rules, leg.distanceKm));
  return candidates.sort(
    (a, b) =>
      Number(b.charterPay > 0) - Number(a.charterPay > 0) ||
      Number(a.isBusy) - Number(b.isBusy) ||
      Number(isOversized(a)) - Number(isOversized(b)) ||
      b.charterPay - a.charterPay ||
      b.fit - a.fit ||
      a.readyMs - b.readyMs,
  );
}
