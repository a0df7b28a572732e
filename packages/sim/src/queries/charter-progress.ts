import { findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Charter, CharterOffer, Pilot, ShippingLine } from '../model/state.ts';
import { getStockT } from '../rules/charters/cargo.ts';
import { addRestMs } from '../rules/charters/pricing.ts';
import { sumMassT } from '../rules/contracts/pay.ts';
import { listLegCharters, listLineLegs, listLinePilots } from '../rules/lines/legs.ts';
import { checkCharterCrew } from '../rules/lines/loading.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import { HOUR_MS } from '../utilities/units.ts';
import { getPilotEffects } from '../rules/pilots/effects.ts';

export interface CharterProgress {
  charter: Charter;
  stockT: number;
  /** Cargo in flight that lands within the term. */
  inboundT: number;
  /** The lines with a leg on the charter's route. */
  lines: ShippingLine[];
  /** The ships of those lines that can carry the cargo now. */
  shipCount: number;
  /**
   * `on-course` and `behind` compare the quota with an estimate of what those ships will deliver.
   * `unserved` means that there are none, and `lost` that the remaining supply is too small.
   */
  outlook: 'met' | 'on-course' | 'behind' | 'unserved' | 'lost';
}

interface LineCapacity {
  tPerHour: number;
  tripMs: number;
}

/** The lines that have a leg from the offer's origin to its destination. */
export function listRouteLines(game: Game, offer: CharterOffer): ShippingLine[] {
  return game.state.lines.filter(({ stops }) =>
    listLineLegs(stops).some(
      ({ fromId, toId }) => fromId === offer.originId && toId === offer.destinationId,
    ),
  );
}

/** Undefined if `pilot` cannot or may not carry the charter at the present distance. */
function estimateCapacity(
  game: Game,
  charter: Charter,
  line: ShippingLine,
  pilot: Pilot,
): LineCapacity | undefined {
  const ship = findShip(game, pilot.shipId);
  const isAllowed = pilot.orders.classIds?.includes(charter.classId) !== false;
  if (!ship || pilot.mode !== 'independent' || !isAllowed) return undefined;
  const leg = quoteLeg(game, { ...ship, portId: charter.originId }, charter.destinationId);
  if (checkCharterCrew(game, ship, pilot, charter, leg)) return undefined;
  const { restMs } = getPilotEffects(game.rules, pilot);
  const lapMs = listLineLegs(line.stops)
    .map(({ fromId, toId }) => quoteLeg(game, { ...ship, portId: fromId }, toId).durationMs)
    .reduce(
      (sum, flownMs) => sum + addRestMs(game.rules, flownMs, restMs) + game.rules.turnaroundMs,
      0,
    );
  return { tPerHour: (leg.spec.holdT * HOUR_MS) / lapMs, tripMs: leg.durationMs };
}

function sumInboundT({ state }: Game, { id, endMs }: Charter): number {
  return sumMassT(
    state.ships.flatMap(({ trip }) =>
      trip && trip.arrivalMs <= endMs
        ? trip.contracts.filter(({ charterId }) => charterId === id)
        : [],
    ),
  );
}

/** The supply of the charters on the same route that pilots load before this one. */
function sumPriorSupply(game: Game, charter: Charter): number {
  const charters = listLegCharters(game, { fromId: charter.originId, toId: charter.destinationId });
  return charters
    .slice(0, charters.indexOf(charter))
    .reduce((sum, { supplyTPerHour }) => sum + supplyTPerHour, 0);
}

export function getCharterProgress(game: Game, charter: Charter): CharterProgress {
  const { rules, state } = game;
  const fromMs = Math.max(state.nowMs, charter.startMs);
  const running = { ...game, state: { ...state, nowMs: fromMs } };
  const lines = listRouteLines(game, charter);
  const capacities = lines.flatMap((line) =>
    listLinePilots(game, line.id).flatMap(
      (pilot) => estimateCapacity(running, charter, line, pilot) ?? [],
    ),
  );
  const inboundT = sumInboundT(game, charter);
  const missingT = charter.quotaT - charter.deliveredT - inboundT;
  const getSupplyT = (hours: number): number =>
    getStockT(rules, charter, fromMs) + charter.supplyTPerHour * hours;

  function getOutlook(): CharterProgress['outlook'] {
    if (charter.deliveredT >= charter.quotaT) return 'met';
    if (missingT <= 0) return 'on-course';
    if (getSupplyT((charter.endMs - fromMs) / HOUR_MS) < missingT) return 'lost';
    if (capacities.length === 0) return 'unserved';
    const tripMs = Math.min(...capacities.map((each) => each.tripMs));
    const hours = Math.max(0, charter.endMs - tripMs - fromMs) / HOUR_MS;
    const tPerHour =
      capacities.reduce((sum, each) => sum + each.tPerHour, 0) - sumPriorSupply(game, charter);
    return Math.min(getSupplyT(hours), tPerHour * hours) >= missingT ? 'on-course' : 'behind';
  }

  return {
    charter,
    stockT: getStockT(rules, charter, state.nowMs),
    inboundT,
    lines,
    shipCount: capacities.length,
    outlook: getOutlook(),
  };
}

/** The held charters, soonest end first. */
export function listCharterProgress(game: Game): CharterProgress[] {
  return game.state.charters
    .map((charter) => getCharterProgress(game, charter))
    .sort((a, b) => a.charter.endMs - b.charter.endMs);
}
