import type { Contract, Entry, State } from '../model/state.ts';
import { OFFER_IDS_PER_DAY } from '../model/charter-schema.ts';
import { findBlockingOrder, getShipOrderKey } from '../model/ship-orders.ts';

function isAscending(ids: readonly number[], below: number): boolean {
  return ids.every((id, index) => id < (ids[index + 1] ?? below));
}

function findCrewProblem({
  ships,
  pilots,
  ports,
  officeLevel,
  unusedRanks,
}: State): string | undefined {
  const shipsById = new Map(ships.map((ship) => [ship.id, ship]));
  const pilotsById = new Map(pilots.map((pilot) => [pilot.id, pilot]));
  for (const ship of ships) {
    const pilot = ship.pilotId === null ? undefined : pilotsById.get(ship.pilotId);
    if (ship.pilotId !== null && pilot?.shipId !== ship.id)
      return `ship ${ship.id} names a pilot who is not its crew`;
    if (ship.trip && (!pilot || ship.shop || pilot.restUntilMs !== null))
      return `ship ${ship.id} is flying but could not be`;
    if (ship.loaned && (ships.length > 1 || !pilot?.avatar))
      return 'the loaner should have gone back';
  }
  for (const [index, pilot] of pilots.entries()) {
    const ship = pilot.shipId === null ? undefined : shipsById.get(pilot.shipId);
    const isIndependent = pilot.mode === 'independent';
    if (pilot.avatar !== (index === 0))
      return 'the first pilot, and no other, must be the player’s own';
    if (pilot.shipId !== null && ship?.pilotId !== pilot.id)
      return `pilot ${pilot.id} names a ship that is not theirs`;
    if (ship && ship.portId !== pilot.portId) return `pilot ${pilot.id} is not with their ship`;
    const aptitudeIds = [...pilot.traitIds, ...pilot.specialityIds];
    if (new Set(aptitudeIds).size < aptitudeIds.length)
      return `pilot ${pilot.id} has a trait or speciality twice`;
    if (isIndependent && (pilot.avatar || officeLevel === 0))
      return `pilot ${pilot.id} cannot be Independent`;
    const isFree = ship && !ship.trip && !ship.shop && pilot.restUntilMs === null;
    const canDecide = isIndependent && isFree && !findBlockingOrder({ ports }, ship);
    if ((pilot.decideAtMs !== null) !== Boolean(canDecide))
      return `pilot ${pilot.id} has the wrong next decision`;
  }
  return unusedRanks.every(
    ({ pilotId, skillId, rank }) =>
      rank > 0 && rank <= (pilotsById.get(pilotId)?.skills[skillId] ?? 0),
  )
    ? undefined
    : 'jobs are owed for a rank that nobody has';
}

function findShipOrderProblem({ ships }: State): string | undefined {
  const invalid = ships.find(
    ({ loaned, queuedOrders }) =>
      queuedOrders.length > 0 &&
      (loaned || new Set(queuedOrders.map(getShipOrderKey)).size < queuedOrders.length),
  );
  return invalid && `ship ${invalid.id} has impossible queued orders`;
}

function findTripProblem({ ships, nowMs, nextTripId, boardsUntilMs }: State): string | undefined {
  for (const { id, trip, portId } of ships) {
    if (!trip) continue;
    const isValid =
      trip.id < nextTripId &&
      trip.fromId === portId &&
      trip.departureMs <= nowMs &&
      // Otherwise the board that its contracts came from would be posted again.
      trip.departureMs < boardsUntilMs &&
      trip.arrivalMs >= nowMs &&
      (trip.kind === 'job') === trip.contracts.length > 0 &&
      trip.contracts.every(({ destinationId }) => destinationId === trip.toId);
    if (!isValid) return `ship ${id} is on an impossible trip`;
  }
  return undefined;
}

function findOwnerJobProblem({ ownerJobs, ownerJobDraws }: State): string | undefined {
  const invalid = ownerJobs.find(({ id, slot, originId, destinationId, charterId }) => {
    const drawIndex = Number(/:owner-(\d+):/.exec(id)?.[1]);
    const hasValidId = id === `${originId}:owner-${drawIndex}:${slot}` && drawIndex < ownerJobDraws;
    return !hasValidId || originId === destinationId || charterId !== undefined;
  });
  return invalid && `owner’s job ${invalid.id} could not have been posted`;
}

function findContractProblem({ ships, ports, ownerJobs }: State): string | undefined {
  const all: Contract[] = [...ownerJobs, ...ships.flatMap(({ trip }) => trip?.contracts ?? [])];
  for (const [portId, { contracts, nextSlot }] of Object.entries(ports)) {
    for (const contract of contracts) {
      const { id, slot, originId, destinationId } = contract;
      const isValid = originId === portId && destinationId !== portId && slot < nextSlot;
      if (!isValid || !id.startsWith(`${portId}:`) || !id.endsWith(`:${slot}`))
        return `contract ${id} does not belong on its board`;
      all.push(contract);
    }
  }
  return new Set(all.map(({ id }) => id)).size === all.length
    ? undefined
    : 'a contract appears twice';
}

function findCharterProblem({
  charters,
  charterOffers,
  lastOfferDay,
  ports,
  nowMs,
}: State): string | undefined {
  const all = [...charterOffers, ...charters];
  if (new Set(all.map(({ id }) => id)).size < all.length) return 'a charter appears twice';
  if (all.some(({ id }) => id >= (lastOfferDay + 1) * OFFER_IDS_PER_DAY))
    return 'a charter is from a day that has not been posted';
  if (
    Object.values(ports).some(({ contracts }) =>
      contracts.some(({ charterId }) => charterId !== undefined),
    )
  )
    return 'a board holds charter cargo';
  const invalid =
    all.find(({ originId, destinationId }) => originId === destinationId) ??
    charters.find(
      ({ startMs, endMs, loadedT, deliveredT }) =>
        endMs <= startMs || endMs < nowMs || deliveredT > loadedT,
    );
  return invalid && `charter ${invalid.id} has impossible terms`;
}

function findLineProblem({ lines, nextLineId, pilots, ports }: State): string | undefined {
  const lineIds = lines.map(({ id }) => id);
  if (!isAscending(lineIds, nextLineId)) return 'lines’ ids are out of order';
  const invalid = lines.find(({ stops }) => stops.some(({ portId }) => !ports[portId]?.bays));
  if (invalid) return `line ${invalid.id} stops at a port with no bay`;
  const pilot = pilots.find(
    ({ line, avatar }) => line && (avatar || !lineIds.includes(line.lineId)),
  );
  return pilot && `pilot ${pilot.id} cannot be on line ${pilot.line?.lineId}`;
}

function findTotalsProblem({ days, credits }: State): string | undefined {
  let netSum = 0;
  for (const { totals } of days) {
    const { net, payouts, shares, fuel, invested, rewards, borrowed } = totals;
    if (net !== payouts - shares - fuel - invested + rewards + borrowed)
      return 'a day’s totals do not add up';
    netSum += net;
  }
  return netSum === credits ? undefined : `the books add up to ${netSum} cr, not ${credits} cr`;
}

/** The first thing about a state that cannot be true, whatever the content. */
export function findStateProblem(state: State): string | undefined {
  if (
    !isAscending(
      state.ships.map(({ id }) => id),
      state.nextShipId,
    )
  )
    return 'ships’ ids are out of order';
  if (
    !isAscending(
      state.pilots.map(({ id }) => id),
      state.nextPilotId,
    )
  )
    return 'pilots’ ids are out of order';
  if (state.lastDecisionMs > state.nowMs) return 'the last decision is in the future';
  if (new Set(state.claimedGoalIds).size < state.claimedGoalIds.length)
    return 'a goal is claimed twice';
  return (
    findCrewProblem(state) ??
    findShipOrderProblem(state) ??
    findTripProblem(state) ??
    findContractProblem(state) ??
    findOwnerJobProblem(state) ??
    findCharterProblem(state) ??
    findLineProblem(state) ??
    findTotalsProblem(state)
  );
}

/** Gaps are allowed: a damaged page of a stored logbook must not invalidate the other pages. */
export function findLogbookProblem(state: State, logbook: readonly Entry[]): string | undefined {
  const isOrdered = logbook.every(
    ({ seq }, index) => seq < (logbook[index + 1]?.seq ?? state.nextEntrySeq),
  );
  return isOrdered ? undefined : 'the logbook has entries repeated or out of order';
}
