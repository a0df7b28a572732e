import { getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Charter, Contract, Pilot, Ship, ShippingLine } from '../model/state.ts';
import { addRestMs } from '../rules/charters/pricing.ts';
import { getJobsByDestination } from '../rules/contracts/board-index.ts';
import { listLegCharters, listLineLegs } from '../rules/lines/legs.ts';
import type { LineLeg } from '../rules/lines/legs.ts';
import { checkCharterCrew } from '../rules/lines/loading.ts';
import { getPilotEffects } from '../rules/pilots/effects.ts';
import { checkLoad } from '../rules/trips/checks.ts';
import { getOrigin, quoteLegFrom } from '../rules/trips/leg.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { checkCargoOrders } from './job-choice.ts';

/** One leg of the lap that a pilot is about to fly. */
export interface LapLeg extends LineLeg {
  /** A view of the game at the estimated departure. Only `state.nowMs` differs. */
  game: Game;
  leg: Leg;
  /** The charters running at that time which this crew can carry and the pilot's orders allow. */
  charters: Charter[];
}

/** The index of the stop at `portId`, preferring `preferredIndex`; undefined if the port is off the line. */
export function findStopIndex(
  { stops }: Pick<ShippingLine, 'stops'>,
  portId: string,
  preferredIndex = 0,
): number | undefined {
  if (stops[preferredIndex]?.portId === portId) return preferredIndex;
  const index = stops.findIndex((stop) => stop.portId === portId);
  return index < 0 ? undefined : index;
}

/** Estimates one lap of `line` from stop `firstIndex`, leaving at `departureMs`, with rests but no waits. */
export function planLap(
  game: Game,
  pilot: Pilot,
  ship: Ship,
  line: Pick<ShippingLine, 'stops'>,
  firstIndex: number,
  departureMs: number,
): LapLeg[] {
  const effects = getPilotEffects(game.rules, pilot);
  let nowMs = departureMs;
  return listLineLegs(line.stops, firstIndex).map((lineLeg) => {
    const later = nowMs === game.state.nowMs ? game : { ...game, state: { ...game.state, nowMs } };
    const { stopIndex, fromId, toId, waitMinutes } = lineLeg;
    const leg = quoteLegFrom(later, getOrigin(game, ship, effects, fromId), toId);
    const charters = listLegCharters(game, lineLeg).filter(
      (charter) =>
        charter.startMs <= nowMs &&
        nowMs < charter.endMs &&
        pilot.orders.classIds?.includes(charter.classId) !== false &&
        !checkCharterCrew(game, ship, pilot, charter, leg),
    );
    nowMs += Math.round(addRestMs(game.rules, leg.durationMs, effects.restMs));
    return { stopIndex, fromId, toId, waitMinutes, game: later, leg, charters };
  });
}

/** The jobs on the current board for a leg that the crew can carry and the orders allow, best-paid first. */
export function listLegJobs(
  game: Game,
  pilot: Pilot,
  ship: Ship,
  { fromId, toId, leg }: LapLeg,
): Contract[] {
  const jobs = getJobsByDestination(getPortState(game, fromId)).get(toId) ?? [];
  return jobs.filter(
    (job) => !checkCargoOrders(pilot.orders, job) && !checkLoad(game, ship, pilot, [job], leg),
  );
}
