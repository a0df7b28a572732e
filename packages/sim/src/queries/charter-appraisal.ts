import type { ShipSpec } from '../model/content-index.ts';
import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import { getTripMs } from '../model/ship-spec.ts';
import type { Charter, CharterOffer, Pilot, Ship } from '../model/state.ts';
import { checkCondition, getMinLotT } from '../rules/charters/cargo.ts';
import { createCharter } from '../rules/charters/term.ts';
import { filterIfAny } from '../rules/contracts/board.ts';
import { checkCharterCrew } from '../rules/lines/loading.ts';
import { applyModifier, getPayPct } from '../rules/pilots/effects.ts';
import type { FlightModifiers } from '../rules/pilots/effects.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import { HOUR_MS } from '../utilities/units.ts';

export interface DistanceSample {
  atMs: number;
  distanceKm: number;
}

/** What one ship would make of a charter over the rest of its term. */
export interface CarrierQuote {
  ship: Ship;
  pilot: Pilot;
  spec: ShipSpec;
  /** At the term's mean distance. */
  tripMs: number;
  /** The pay for one load, per hour of its trip. A load is limited by the supply of a round trip. */
  payPerFlownHour: number;
  /** The fraction of the term in which the trip is within range and any transit limit. */
  flyableFraction: number;
}

export interface CharterAppraisal {
  /** From now, or the start if that is later, to the end of the term. */
  samples: DistanceSample[];
  /** The route's distance averaged over its whole cycle, on which the pay is based. */
  usualKm: number;
  /** The term's mean distance relative to `usualKm`: -0.25 is a quarter shorter. */
  distanceChange: number;
  trend: 'near' | 'usual' | 'far';
  /** The pay for a day's whole supply. */
  payPerDay: number;
  /** The best-paid ship that can carry the cargo. A hired pilot's is preferred, since they can fly lines. */
  carrier: CarrierQuote | undefined;
  /** Without a `carrier`, the refusal of the crew that comes closest. */
  refusal: Refusal | undefined;
}

/** Samples are on a fixed grid, so that the sky's cached positions serve every offer. */
const SAMPLE_STEP_MS = 3 * HOUR_MS;
/** A smaller `distanceChange` than this counts as the usual distance. */
const MIN_NOTABLE_CHANGE = 0.08;

function sampleDistances({ rules, state }: Game, charter: Charter): DistanceSample[] {
  const { originId, destinationId, startMs, endMs } = charter;
  const fromMs = Math.max(state.nowMs, startMs);
  const gridMs = fromMs - (fromMs % SAMPLE_STEP_MS);
  const length = Math.max(1, Math.ceil((endMs - gridMs) / SAMPLE_STEP_MS)) + 1;
  return Array.from({ length }, (_, index) => {
    const atMs = Math.max(fromMs, Math.min(gridMs + index * SAMPLE_STEP_MS, endMs));
    return { atMs, distanceKm: rules.sky.getDistanceKm(originId, destinationId, atMs) };
  });
}

/** Lower is closer to carrying the cargo: missing ranks can be trained, and a ship must be bought. */
function rankRefusal(refusal: Refusal): number {
  if (refusal.code === 'cargo-skill' || refusal.code === 'long-haul')
    return refusal.needs - refusal.has;
  return refusal.code.startsWith('charter-') ? 100 : 200;
}

function quoteCarrier(
  { rules }: Game,
  charter: Charter,
  crew: Pick<CarrierQuote, 'ship' | 'pilot' | 'spec'>,
  modifiers: FlightModifiers,
  samples: readonly DistanceSample[],
  meanKm: number,
): CarrierQuote {
  const { ship, spec } = crew;
  const getFlightMs = (distanceKm: number): number =>
    applyModifier(getTripMs(rules, spec, distanceKm), modifiers.timePct);
  const tripMs = getFlightMs(meanKm);
  const loadT = Math.min(spec.holdT, (charter.supplyTPerHour * 2 * tripMs) / HOUR_MS);
  const isFlyable = ({ distanceKm }: DistanceSample): boolean =>
    distanceKm <= spec.rangeKm &&
    !checkCondition(charter, ship.id, spec, getFlightMs(distanceKm), getMinLotT(charter));
  const loadPay = applyModifier(
    loadT * charter.payPerT,
    getPayPct(modifiers, charter.classId, true),
  );
  return {
    ...crew,
    tripMs,
    payPerFlownHour: Math.round((loadPay * HOUR_MS) / tripMs),
    flyableFraction: samples.filter(isFlyable).length / samples.length,
  };
}

function compareDistances(
  { rules }: Game,
  { originId, destinationId }: Charter,
  samples: readonly DistanceSample[],
): Pick<CharterAppraisal, 'usualKm' | 'distanceChange' | 'trend'> & { meanKm: number } {
  const meanKm = samples.reduce((sum, { distanceKm }) => sum + distanceKm, 0) / samples.length;
  const usualKm = rules.sky.getMeanKm(originId, destinationId);
  const distanceChange = meanKm / usualKm - 1;
  const direction = distanceChange < 0 ? 'near' : 'far';
  const trend = Math.abs(distanceChange) < MIN_NOTABLE_CHANGE ? 'usual' : direction;
  return { meanKm, usualKm, distanceChange, trend };
}

/** The `trend` that `appraiseCharter` would give `offer` if accepted now, without quoting ships. */
export function getOfferTrend(game: Game, offer: CharterOffer): CharterAppraisal['trend'] {
  const charter = createCharter(game, offer);
  return compareDistances(game, charter, sampleDistances(game, charter)).trend;
}

/** Evaluates the rest of a charter's term against the sky and the company's crewed ships. */
export function appraiseCharter(game: Game, charter: Charter): CharterAppraisal {
  const { originId: portId, destinationId } = charter;
  const samples = sampleDistances(game, charter);
  const { meanKm, ...comparison } = compareDistances(game, charter, samples);
  const closest = samples.reduce((a, b) => (b.distanceKm < a.distanceKm ? b : a));
  // A season can close at `endMs` itself.
  const closestMs = Math.min(closest.atMs, charter.endMs - 1);
  const atClosest = { ...game, state: { ...game.state, nowMs: closestMs } };
  const carriers: CarrierQuote[] = [];
  const refusals: Refusal[] = [];
  for (const ship of game.state.ships) {
    const pilot = findPilot(game, ship.pilotId);
    if (!pilot) continue;
    const leg = quoteLeg(atClosest, { ...ship, portId }, destinationId);
    const refusal = checkCharterCrew(game, ship, pilot, charter, leg);
    if (refusal) refusals.push(refusal);
    else
      carriers.push(
        quoteCarrier(
          game,
          charter,
          { ship, pilot, spec: leg.spec },
          leg.modifiers,
          samples,
          meanKm,
        ),
      );
  }
  const [carrier] = filterIfAny(carriers, ({ pilot }) => !pilot.avatar).sort(
    (a, b) => b.payPerFlownHour * b.flyableFraction - a.payPerFlownHour * a.flyableFraction,
  );
  return {
    samples,
    ...comparison,
    payPerDay: charter.supplyTPerHour * charter.payPerT * 24,
    carrier,
    refusal: carrier ? undefined : refusals.sort((a, b) => rankRefusal(a) - rankRefusal(b))[0],
  };
}
