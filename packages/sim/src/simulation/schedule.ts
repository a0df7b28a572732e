import type { Game } from '../model/game.ts';
import type { Charter, Pilot, Ship } from '../model/state.ts';
import { getSleepAtMs } from '../rules/company/fleet-sleep.ts';

/** Events at one instant go in this order. */
export const EventKind = {
  arrival: 0,
  event: 1,
  deadline: 2,
  restEnd: 3,
  refitEnd: 4,
  shipOrders: 5,
  charterEnd: 6,
  period: 7,
  decision: 8,
} as const;

interface Timed {
  readonly atMs: number;
  /** Breaks ties within a kind: the id of the pilot, the refitted ship or the charter. */
  readonly order: number;
}

type Kinds = typeof EventKind;
export type ShipEvent = Timed & {
  kind: Kinds['arrival' | 'event' | 'deadline' | 'refitEnd'];
  ship: Ship;
};
export type PilotEvent = Timed & { kind: Kinds['restEnd' | 'decision']; pilot: Pilot };
export type CharterEvent = Timed & { kind: Kinds['charterEnd']; charter: Charter };
export type ScheduledEvent =
  ShipEvent | PilotEvent | CharterEvent | (Timed & { kind: Kinds['period' | 'shipOrders'] });

export function compareEvents(a: ScheduledEvent, b: ScheduledEvent): number {
  return a.atMs - b.atMs || a.kind - b.kind || a.order - b.order;
}

export function findShipEvent(ship: Ship): ShipEvent | undefined {
  const { trip, shop } = ship;
  if (shop) return { atMs: shop.untilMs, kind: EventKind.refitEnd, order: ship.id, ship };
  if (!trip) return undefined;
  const order = ship.pilotId ?? 0;
  if (trip.event) {
    const { atMs, deadlineMs } = trip.event;
    const kind = deadlineMs === null ? EventKind.event : EventKind.deadline;
    if ((deadlineMs ?? atMs) < trip.arrivalMs)
      return { atMs: deadlineMs ?? atMs, kind, order, ship };
  }
  return { atMs: trip.arrivalMs, kind: EventKind.arrival, order, ship };
}

export function findPilotEvent(pilot: Pilot, sleepMs: number): PilotEvent | undefined {
  const { restUntilMs, decideAtMs, id: order } = pilot;
  if (restUntilMs !== null) return { atMs: restUntilMs, kind: EventKind.restEnd, order, pilot };
  if (decideAtMs === null || decideAtMs >= sleepMs) return undefined;
  return { atMs: decideAtMs, kind: EventKind.decision, order, pilot };
}

function getCharterEvent(charter: Charter): CharterEvent {
  return { atMs: charter.endMs, kind: EventKind.charterEnd, order: charter.id, charter };
}

export function getPeriodEvent({ state }: Game): ScheduledEvent {
  return { atMs: state.boardsUntilMs, kind: EventKind.period, order: 0 };
}

function findShipOrdersEvent({ state }: Game): ScheduledEvent | undefined {
  const atMs = state.shipOrdersDueMs;
  return atMs === null ? undefined : { atMs, kind: EventKind.shipOrders, order: 0 };
}

/**
 * The next event of every ship, pilot and charter, and of the boards, if it is due by `untilMs`. It
 * is derived, never stored.
 */
export function listScheduledEvents(game: Game, untilMs = Infinity): ScheduledEvent[] {
  const sleepMs = getSleepAtMs(game);
  const { ships, pilots, charters } = game.state;
  const events: ScheduledEvent[] = [];
  function addEvent(event: ScheduledEvent | undefined): void {
    if (event && event.atMs <= untilMs) events.push(event);
  }
  addEvent(getPeriodEvent(game));
  addEvent(findShipOrdersEvent(game));
  for (const ship of ships) addEvent(findShipEvent(ship));
  for (const charter of charters) addEvent(getCharterEvent(charter));
  for (const pilot of pilots) addEvent(findPilotEvent(pilot, sleepMs));
  return events;
}

/** The time of the next scheduled event. */
export function getNextEventMs(game: Game): number {
  return Math.min(...listScheduledEvents(game).map(({ atMs }) => atMs));
}
