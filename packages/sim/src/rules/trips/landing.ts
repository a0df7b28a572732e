import { getShipSpec } from '../../model/ship-spec.ts';
import { recordCharterDelivery } from '../charters/term.ts';
import { addProjectCargo } from '../company/projects.ts';
import { isOwnerJobId } from '../../model/owner-job-id.ts';
import { postForNewRanks } from '../contracts/new-ability-jobs.ts';
import { refuelByPolicy } from '../fleet/fuel.ts';
import { isDisposalOrder } from '../../model/ship-orders.ts';
import { findPilot, getPortState, incrementCounter } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { appendLogbookEntry } from '../logbook/entries.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { recordFlightDuty } from '../pilots/duty.ts';
import { getLevel, getXpForLoad } from '../pilots/experience.ts';
import type { EntryOf, Pilot, Ship, Trip } from '../../model/state.ts';
import { getInstalment, sumMassT, getPayout, getPremium, getShare } from '../contracts/pay.ts';

/** The payout for landing at `trip.arrivalMs`, including event adjustments. */
export function getTripPayout({ rules }: Game, trip: Trip): number {
  return Math.max(
    0,
    getPayout(rules, trip.contracts, trip.fullHold, trip.arrivalMs) + trip.payShift,
  );
}

export interface DeliveryQuote {
  payout: number;
  share: number;
  /** `payout` minus the fuel cost and `share`. */
  profit: number;
  instalment: number;
  /** The change in balance. The fuel was paid for before departure. */
  credits: number;
}

/** The figures that the logbook will record when `trip` lands. */
export function quoteDelivery(game: Game, ship: Ship, trip: Trip): DeliveryQuote {
  const { rules, state } = game;
  const pilot = assertDefined(findPilot(game, ship.pilotId), 'ship.pilotId', ship.pilotId);
  const payout = getTripPayout(game, trip);
  const share = getShare(rules, ship, pilot, payout, trip.fuelCost);
  const profit = payout - trip.fuelCost - share;
  const instalment = getInstalment(rules, state.loan, profit);
  return { payout, share, profit, instalment, credits: payout - share - instalment };
}

export function getTripProfit(game: Game, ship: Ship, trip: Trip): number {
  return quoteDelivery(game, ship, trip).profit;
}

/**
 * Applies the ship's refuel policy, unless she is to be sold, which would forfeit the fuel. An
 * Independent pilot's purchase respects the spending floor.
 */
export function refuelOnLanding(game: Game, ship: Ship): void {
  if (ship.queuedOrders.some(isDisposalOrder)) return;
  refuelByPolicy(
    game,
    ship,
    findPilot(game, ship.pilotId)?.mode === 'independent' ? 'pilot' : 'player',
  );
}

function countDelivery(game: Game, trip: Trip, profit: number): void {
  const { classDeliveries } = game.state;
  incrementCounter(game, 'deliveries');
  incrementCounter(game, 'tonnes', sumMassT(trip.contracts));
  incrementCounter(game, 'profit', Math.max(0, profit));
  if (trip.independent) incrementCounter(game, 'independentDeliveries');
  if (trip.contracts.length > 1 && !trip.independent) incrementCounter(game, 'combinedLoads');
  if (!trip.independent && trip.contracts.some(({ id }) => isOwnerJobId(id)))
    incrementCounter(game, 'ownerJobDeliveries');
  if (trip.fullHold) incrementCounter(game, 'fullHolds');
  for (const contract of trip.contracts) {
    classDeliveries[contract.classId] = (classDeliveries[contract.classId] ?? 0) + 1;
    if (getPremium(contract, trip.arrivalMs) > 0) incrementCounter(game, 'priorityOnTime');
  }
}

/** The `line` field of a flight's logbook entry. It is absent unless the trip was a line's leg. */
function getLineFields(
  { rules }: Game,
  ship: Ship,
  { lineId }: Trip,
): Pick<EntryOf<'deadhead'>, 'line'> {
  return lineId === undefined
    ? {}
    : { line: { id: lineId, holdT: getShipSpec(rules, ship).holdT } };
}

function completeDelivery(game: Game, ship: Ship, pilot: Pilot, trip: Trip): void {
  const { rules, state } = game;
  const { contracts, fuelCost, toId } = trip;
  const { payout, share, profit, instalment, credits } = quoteDelivery(game, ship, trip);
  const xp = Math.max(0, getXpForLoad(rules, contracts, trip.distanceKm) + trip.xpShift);
  const charterT = sumMassT(contracts.filter(({ charterId }) => charterId !== undefined));
  state.loan -= instalment;
  appendLogbookEntry(game, {
    kind: 'delivery',
    credits,
    pilotId: pilot.id,
    shipId: ship.id,
    modelId: ship.modelId,
    fromId: trip.fromId,
    toId,
    flownMs: trip.arrivalMs - trip.departureMs,
    fuelCost,
    independent: trip.independent,
    goodIds: contracts.map(({ goodId }) => goodId),
    massT: sumMassT(contracts),
    payout,
    share,
    instalment,
    xp,
    ...getLineFields(game, ship, trip),
    ...(charterT > 0 && { charterT }),
  });
  countDelivery(game, trip, profit);
  pilot.record.deliveries++;
  pilot.record.profit += profit;
  pilot.record.massT += sumMassT(contracts);
  for (const contract of contracts) recordCharterDelivery(game, contract);

  const levelBefore = getLevel(rules, pilot.xp);
  pilot.xp += xp;
  const level = getLevel(rules, pilot.xp);
  if (level > levelBefore)
    appendLogbookEntry(game, { kind: 'level', credits: 0, pilotId: pilot.id, level });

  const port = getPortState(game, toId);
  port.deliveries++;
  if (!port.discovered) {
    port.discovered = true;
    appendLogbookEntry(game, {
      kind: 'discovery',
      credits: 0,
      pilotId: pilot.id,
      shipId: ship.id,
      portId: toId,
    });
  }
  addProjectCargo(game, toId, contracts);
}

export function finishTrip(game: Game, ship: Ship): void {
  const trip = assertDefined(ship.trip, 'ship.trip');
  const pilot = assertDefined(findPilot(game, ship.pilotId), 'ship.pilotId', ship.pilotId);
  const { fromId, toId, fuelCost, independent } = trip;
  const flownMs = trip.arrivalMs - trip.departureMs;
  const towed = trip.kind === 'tow';
  ship.trip = null;
  ship.portId = pilot.portId = toId;
  if (trip.lineId !== undefined) incrementCounter(game, 'lineLegs');
  if (trip.kind === 'job') {
    completeDelivery(game, ship, pilot, trip);
  } else {
    incrementCounter(game, 'deadheads');
    pilot.record.profit -= fuelCost;
    appendLogbookEntry(game, {
      kind: 'deadhead',
      credits: 0,
      pilotId: pilot.id,
      shipId: ship.id,
      modelId: ship.modelId,
      fromId,
      toId,
      flownMs,
      fuelCost,
      independent,
      towed,
      ...getLineFields(game, ship, trip),
    });
  }
  recordFlightDuty(game, pilot, towed ? 0 : flownMs);
  refuelOnLanding(game, ship);
  postForNewRanks(game, pilot);
}
