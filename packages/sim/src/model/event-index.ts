import type { Content, Incident, RadioCall, Resolution, TripEvent } from '@deadhead/content';

/** An event with its conditions on a flight. Every field is present, for speed. */
export interface Candidate<Event extends TripEvent> {
  readonly event: Event;
  readonly route: TripEvent['route'];
  readonly portIds: TripEvent['portIds'];
  readonly modelIds: TripEvent['modelIds'];
  readonly classIds: TripEvent['classIds'];
  readonly clientIds: TripEvent['clientIds'];
  /** True if the event changes pay or XP, and so cannot occur on an empty ship. */
  readonly requiresCargo: boolean;
  readonly isInChain: boolean;
}

/** What drawing an event needs to know about the content, computed once. */
export interface EventIndex {
  readonly incidents: readonly Candidate<Incident>[];
  /** Every call that can be drawn, in the table's order. The tutorial's first call is not one. */
  readonly calls: readonly Candidate<RadioCall>[];
  /** The calls that follow another or are followed by one. */
  readonly chainCallIds: ReadonlySet<string>;
}

function doesRequireCargo(event: TripEvent): boolean {
  const resolutions: readonly Resolution[] = 'choices' in event ? event.choices : [event];
  return resolutions.some(
    ({ outcome, risk }) =>
      outcome.payPct ?? outcome.xpPct ?? risk?.failure.payPct ?? risk?.failure.xpPct,
  );
}

export function createEventIndex({ incidents, calls, tuning }: Content): EventIndex {
  const isDrawable = ({ id }: TripEvent): boolean => id !== tuning.tutorial.firstCallId;
  const chainCallIds = new Set(
    calls.flatMap(({ id, after }) => (after ? [id, ...after.map(({ callId }) => callId)] : [])),
  );
  const toCandidate = <Event extends TripEvent>(event: Event): Candidate<Event> => ({
    event,
    route: event.route,
    portIds: event.portIds,
    modelIds: event.modelIds,
    classIds: event.classIds,
    clientIds: event.clientIds,
    requiresCargo: doesRequireCargo(event),
    isInChain: chainCallIds.has(event.id),
  });
  return {
    incidents: incidents.filter(isDrawable).map(toCandidate),
    calls: calls.filter(isDrawable).map(toCandidate),
    chainCallIds,
  };
}
