import type { RefitPartId } from '@deadhead/content';
import type { Rules } from '../model/content-index.ts';
import { createPortState } from '../model/game.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Contract, Entry, Pilot, Ship, State } from '../model/state.ts';
import { resolveLiveryIds } from '../rules/company/livery.ts';
import { consumeFuel } from '../rules/fleet/fuel.ts';
import { findSpeciality } from '../rules/pilots/specialities.ts';
import { assertDefined } from '../utilities/assert.ts';
import { reconcileStandingAnswers } from './reconcile-calls.ts';
import { reconcileChartersAndLines } from './reconcile-charters.ts';
import { reconcileShipOrders } from './reconcile-ship-orders.ts';
import { reconcileProjects } from './reconcile-projects.ts';

function resolvePortId(rules: Rules, portId: string): string {
  return rules.ports.has(portId) ? portId : rules.tuning.company.startPortId;
}

/** Gives a contract a good and a class that still exist. */
function reconcileContract(rules: Rules, contract: Contract): void {
  if (rules.goods.has(contract.goodId) && rules.classes.has(contract.classId)) return;
  const { goods } = rules.content;
  const good =
    goods.find(({ classId }) => classId === contract.classId) ??
    assertDefined(goods[0], 'content.goods[0]');
  contract.goodId = good.id;
  contract.classId = good.classId;
}

function reconcileShip(rules: Rules, ship: Ship): void {
  if (!rules.models.has(ship.modelId)) {
    const getPriceGap = ({ price }: { price: number }): number => Math.abs(price - ship.invested);
    ship.modelId = assertDefined(
      rules.content.ships.toSorted((a, b) => getPriceGap(a) - getPriceGap(b))[0],
      'content.ships[0]',
    ).id;
  }
  for (const part of Object.keys(ship.refits) as RefitPartId[]) {
    const top = rules.content.refits.find(({ id }) => id === part)?.levels.length ?? 0;
    const underWay = ship.shop?.part === part ? 1 : 0;
    ship.refits[part] = Math.max(0, Math.min(ship.refits[part], top - underWay));
  }
  consumeFuel(ship, Math.max(0, ship.fuelUnits - getShipSpec(rules, ship).tank));
  ship.portId = resolvePortId(rules, ship.portId);
  const { trip } = ship;
  if (!trip) return;
  trip.fromId = ship.portId;
  trip.toId = resolvePortId(rules, trip.toId);
  for (const contract of trip.contracts) {
    contract.originId = trip.fromId;
    contract.destinationId = trip.toId;
    reconcileContract(rules, contract);
  }
  const event = trip.event && rules.events.get(trip.event.eventId);
  if (!event || (trip.event?.deadlineMs !== null && !('choices' in event))) trip.event = null;
}

function reconcilePilot(rules: Rules, pilot: Pilot): void {
  const { orders } = pilot;
  pilot.portId = resolvePortId(rules, pilot.portId);
  orders.homeId = resolvePortId(rules, orders.homeId);
  orders.destinationIds &&= orders.destinationIds.filter((id) => rules.ports.has(id));
  orders.classIds &&= orders.classIds.filter((id) => rules.classes.has(id));
  // A removed trait has no effect, and is kept in case it comes back. A removed speciality, or a
  // second one of a level, is dropped, so that the pilot chooses again.
  pilot.traitIds = pilot.traitIds.filter((id) => !rules.specialities.has(id));
  pilot.specialityIds = pilot.specialityIds.filter((id) => {
    const speciality = rules.specialities.get(id);
    return speciality && findSpeciality(rules, pilot, speciality.level) === speciality;
  });
  for (const [skillId, rank] of Object.entries(pilot.skills)) {
    pilot.skills[skillId] = Math.min(rank, rules.tuning.pilots.maxRank);
  }
}

/**
 * Fits a state to today's content, so that no designer's edit stops a save from opening. It
 * changes nothing unless something that the state uses was removed or shrunk. Returns the
 * logbook entries of any refunds.
 */
export function reconcileState(rules: Rules, state: State): Entry[] {
  const { content, tuning } = rules;
  for (const { id } of content.ports) {
    const port = (state.ports[id] ??= createPortState(false));
    port.discovered ||= id === tuning.company.startPortId;
    port.bays = Math.min(port.bays, Math.max(tuning.company.maxBays, state.ships.length));
    port.contracts = port.contracts.filter(({ destinationId }) => rules.ports.has(destinationId));
    for (const contract of port.contracts) reconcileContract(rules, contract);
  }
  // A removed port keeps its bays and projects in case it comes back, but not its board.
  for (const [id, port] of Object.entries(state.ports))
    if (!rules.ports.has(id)) port.contracts = [];
  const refunds = reconcileProjects(rules, state);
  for (const ship of state.ships) reconcileShip(rules, ship);
  for (const pilot of state.pilots) reconcilePilot(rules, pilot);
  reconcileChartersAndLines(rules, state);
  reconcileStandingAnswers(rules, state);
  state.ownerJobs = state.ownerJobs.filter(
    ({ originId, destinationId }) => rules.ports.has(originId) && rules.ports.has(destinationId),
  );
  for (const contract of state.ownerJobs) reconcileContract(rules, contract);
  state.unusedRanks = state.unusedRanks.filter(({ rank }) => rank <= tuning.pilots.maxRank);
  state.livery = resolveLiveryIds(content, state.livery);
  state.officeLevel = Math.min(state.officeLevel, tuning.independents.office.length);
  // Boards end with a period, and with the present one at the latest, whatever its length is now.
  const untilMs = Math.min(state.boardsUntilMs, state.nowMs + 1);
  state.boardsUntilMs = Math.ceil(untilMs / rules.periodMs) * rules.periodMs;

  // A fleet whose every HQ was removed needs somewhere to work from.
  const hasHq = content.ports.some(({ id }) => state.ports[id]?.bays);
  if (!hasHq && !state.ships[0]?.loaned)
    assertDefined(
      state.ports[tuning.company.startPortId],
      'company.startPortId',
      tuning.company.startPortId,
    ).bays = 1;
  reconcileShipOrders(rules, state);
  return refunds;
}
