import { findLine } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Pilot, Ship, ShippingLine } from '../model/state.ts';
import { getMinLotT, getStockT } from '../rules/charters/cargo.ts';
import { hasWayBack } from '../rules/fleet/reach.ts';
import { hasLineCharter } from '../rules/lines/legs.ts';
import { packLineLoad } from '../rules/lines/loading.ts';
import type { LineLoad } from '../rules/lines/loading.ts';
import { checkFuel, checkRoute } from '../rules/trips/checks.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { assertDefined } from '../utilities/assert.ts';
import { HOUR_MS, MINUTE_MS } from '../utilities/units.ts';
import { checkReservedForPlayer, chooseJob } from './job-choice.ts';
import { estimateLapProfit, getLegProfit } from './line-budget.ts';
import { findStopIndex, listLegJobs, planLap } from './line-lap.ts';
import type { LapLeg } from './line-lap.ts';
import { findUncoveredEmptyLegCost, hasEmptyLegBudget } from './supply.ts';

/** Why a pilot on a line uses default job choice for now. */
export type LineSuspension =
  Refusal | { code: 'line-no-charter' } | { code: 'line-no-cargo' } | { code: 'strands' };

export type LineChoice =
  /** Flies to the stop at `stopIndex`; an empty `load` is a deadhead. */
  | {
      action: 'fly';
      toId: string;
      stopIndex: number;
      load: Pick<LineLoad, 'contracts' | 'charterLoads'>;
    }
  /** Waits for a fuller hold until `untilMs` at the latest, and looks again by `retryMs`. */
  | { action: 'wait-at-stop'; stopIndex: number; untilMs: number; retryMs: number }
  | { action: 'suspend'; reason: LineSuspension };

export type LineWork = Exclude<LineChoice, { action: 'suspend' }>;

function suspendLine(reason: LineSuspension): LineChoice {
  return { action: 'suspend', reason };
}

/** Checks that every leg of the lap is in range, and that the lap has a charter if the line needs one. */
export function checkLap(
  ship: Ship,
  line: Pick<ShippingLine, 'fliesWithoutCharters'>,
  lap: readonly LapLeg[],
): LineSuspension | undefined {
  for (const { leg } of lap) {
    const refusal = checkRoute(ship, leg);
    if (refusal) return refusal;
  }
  const hasCharter = lap.some(({ charters }) => charters.length > 0);
  return hasCharter || line.fliesWithoutCharters ? undefined : { code: 'line-no-charter' };
}

function checkDeparture(game: Game, ship: Ship, leg: Leg): LineSuspension | undefined {
  return (
    checkRoute(ship, leg) ??
    checkFuel(game, leg, 'pilot') ??
    (hasWayBack(game, leg.spec, leg.to.id, leg.arrivalMs) ? undefined : { code: 'strands' })
  );
}

/** Whether the cargo in sight on the whole lap justifies a leg that does not pay for its own fuel. */
function isLapProfitable(game: Game, pilot: Pilot, ship: Ship, lap: readonly LapLeg[]): boolean {
  let payout = 0;
  let fuelCost = 0;
  for (const lapLeg of lap) {
    const jobs = listLegJobs(game, pilot, ship, lapLeg);
    payout += packLineLoad(lapLeg.game, lapLeg.leg, jobs, lapLeg.charters).payout;
    fuelCost += lapLeg.leg.fuelCost;
  }
  return payout >= fuelCost * game.rules.tuning.lines.minPayToFuel;
}

/** When the leg's charters will have supplied `missingT` more, or a first whole lot. */
function getRestockMs({ rules, state }: Game, { charters }: LapLeg, missingT: number): number {
  const waitsMs = charters.map((charter) => {
    const neededT = Math.max(
      missingT,
      getMinLotT(charter) - getStockT(rules, charter, state.nowMs),
    );
    return Math.ceil((neededT * HOUR_MS) / charter.supplyTPerHour);
  });
  return state.nowMs + Math.min(...waitsMs);
}

function chooseAtStop(
  game: Game,
  pilot: Pilot,
  ship: Ship,
  line: ShippingLine,
  stopIndex: number,
): LineChoice {
  const { rules, state } = game;
  const lap = planLap(game, pilot, ship, line, stopIndex, state.nowMs);
  const next = assertDefined(lap[0], 'lap[0]');
  const { leg, toId, waitMinutes, charters } = next;
  const suspension = checkLap(ship, line, lap) ?? checkDeparture(game, ship, leg);
  if (suspension) return suspendLine(suspension);

  const jobs = listLegJobs(game, pilot, ship, next);
  const openJobs = jobs.filter((job) => !checkReservedForPlayer(game, job));
  const load = packLineLoad(game, leg, openJobs, charters);
  const missingT = Math.ceil((leg.spec.holdT * rules.tuning.lines.departurePct) / 100) - load.massT;
  const untilMs = pilot.line?.waitUntilMs ?? state.nowMs + waitMinutes * MINUTE_MS;
  // A first look is a few minutes, so a hold with room waits for it even at a stop with no wait.
  const firstLookEndMs = Math.max(0, ...jobs.map(({ postedMs }) => postedMs + rules.firstLookMs));
  const waitEndMs = Math.max(untilMs, firstLookEndMs);
  if (missingT > 0 && state.nowMs < waitEndMs) {
    const retryMs = Math.min(waitEndMs, getRestockMs(game, next, missingT));
    return { action: 'wait-at-stop', stopIndex, untilMs, retryMs };
  }
  if (!hasEmptyLegBudget(leg.spec)) {
    if (load.payout <= leg.fuelCost && !isLapProfitable(game, pilot, ship, lap))
      return suspendLine({ code: 'line-no-cargo' });
  } else if (estimateLapProfit(game, pilot, ship, lap, load.payout) <= 0) {
    if (estimateLapProfit(game, pilot, ship, lap) > 0) {
      // The lap pays with this leg's usual cargo, so the pilot waits for it past `waitMinutes`.
      const retryMs = getRestockMs(game, next, Math.max(1, missingT));
      return { action: 'wait-at-stop', stopIndex, untilMs: retryMs, retryMs };
    }
    const profit = getLegProfit(game, pilot, ship, leg, load.payout);
    if (profit <= 0 || findUncoveredEmptyLegCost(game, pilot, leg, profit) !== undefined)
      return suspendLine({ code: 'line-no-cargo' });
  }
  return { action: 'fly', toId, stopIndex: (stopIndex + 1) % line.stops.length, load };
}

/** Takes the best board job to a stop from which the line can be flown, or deadheads to the nearest. */
function chooseWayToLine(game: Game, pilot: Pilot, ship: Ship, line: ShippingLine): LineChoice {
  const approaches = line.stops
    .map(({ portId }, stopIndex) => {
      const leg = quoteLeg(game, ship, portId);
      const lap = planLap(game, pilot, ship, line, stopIndex, leg.arrivalMs);
      return {
        toId: portId,
        stopIndex,
        leg,
        lap,
        suspension: checkLap(ship, line, lap) ?? checkDeparture(game, ship, leg),
      };
    })
    .sort((a, b) => a.leg.durationMs - b.leg.durationMs);
  const open = approaches.filter(({ suspension }) => !suspension);
  const [nearest] = open;
  if (!nearest) return suspendLine(assertDefined(approaches[0]?.suspension, 'suspension'));

  const orders = { ...pilot.orders, destinationIds: open.map(({ toId }) => toId), minProfit: 0 };
  const job = chooseJob(game, { ...pilot, orders }, ship);
  const contracts = 'contract' in job ? [job.contract] : [];
  const canDeadhead = (): boolean =>
    isLapProfitable(game, pilot, ship, nearest.lap) &&
    (!hasEmptyLegBudget(nearest.leg.spec) || estimateLapProfit(game, pilot, ship, nearest.lap) > 0);
  if (contracts.length === 0 && !canDeadhead()) return suspendLine({ code: 'line-no-cargo' });
  const { toId, stopIndex } =
    open.find((each) => each.toId === contracts[0]?.destinationId) ?? nearest;
  return { action: 'fly', toId, stopIndex, load: { contracts, charterLoads: [] } };
}

/**
 * What an idle Independent pilot in `ship` would do for their line now; undefined if they have no
 * line. Does not mutate `game`.
 */
export function chooseLineAction(game: Game, pilot: Pilot, ship: Ship): LineChoice | undefined {
  const line = pilot.line && findLine(game, pilot.line.lineId);
  if (!line) return undefined;
  const stopIndex = findStopIndex(line, ship.portId, pilot.line?.stopIndex);
  return stopIndex === undefined
    ? chooseWayToLine(game, pilot, ship, line)
    : chooseAtStop(game, pilot, ship, line, stopIndex);
}

/** `chooseLineAction` without the reason for a suspension, which needs a quote of the whole lap. */
export function findLineWork(game: Game, pilot: Pilot, ship: Ship): LineWork | undefined {
  const line = pilot.line && findLine(game, pilot.line.lineId);
  if (!line || !(line.fliesWithoutCharters || hasLineCharter(game, line))) return undefined;
  const choice = chooseLineAction(game, pilot, ship);
  return choice?.action === 'suspend' ? undefined : choice;
}
