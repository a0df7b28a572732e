import { getCounter, incrementCounter } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Charter, Pilot, ShippingLine } from '../../model/state.ts';
import { assertDefined } from '../../utilities/assert.ts';

export type LineStop = ShippingLine['stops'][number];

export interface LineLeg {
  /** The index of the stop that the leg leaves from. */
  stopIndex: number;
  fromId: string;
  toId: string;
  waitMinutes: number;
}

/** A loop of fewer stops is a shuttle. */
const MIN_LOOP_STOPS = 3;

/** One lap of `stops`, starting at `firstIndex`. */
export function listLineLegs(stops: readonly LineStop[], firstIndex = 0): LineLeg[] {
  const getStop = (index: number): LineStop =>
    assertDefined(stops[index % stops.length], 'stop index', index);
  return stops.map((_, offset) => {
    const stopIndex = (firstIndex + offset) % stops.length;
    const { portId: fromId, waitMinutes } = getStop(stopIndex);
    return { stopIndex, fromId, toId: getStop(stopIndex + 1).portId, waitMinutes };
  });
}

/** The held charters on a leg, highest pay per tonne first. A line carries them without being told. */
export function listLegCharters(
  { state }: Game,
  { fromId, toId }: Pick<LineLeg, 'fromId' | 'toId'>,
): Charter[] {
  return state.charters
    .filter(({ originId, destinationId }) => originId === fromId && destinationId === toId)
    .sort((a, b) => b.payPerT - a.payPerT || a.id - b.id);
}

/** True if any leg of the line has a held charter. */
export function hasLineCharter({ state }: Game, { stops }: ShippingLine): boolean {
  return state.charters.some(({ originId, destinationId }) =>
    stops.some(
      ({ portId }, index) =>
        portId === originId && stops[(index + 1) % stops.length]?.portId === destinationId,
    ),
  );
}

export function listLinePilots({ state }: Game, lineId: number): Pilot[] {
  return state.pilots.filter(({ line }) => line?.lineId === lineId);
}

/** True if the line has three or more stops, a pilot, and a charter on every leg. */
export function isClosedLoop(game: Game, { id, stops }: ShippingLine): boolean {
  return (
    stops.length >= MIN_LOOP_STOPS &&
    listLinePilots(game, id).length > 0 &&
    listLineLegs(stops).every((leg) => listLegCharters(game, leg).length > 0)
  );
}

/** Raises the `closedLoops` counter to the most closed loops that have run at once. */
export function recordClosedLoops(game: Game): void {
  const count = game.state.lines.filter((line) => isClosedLoop(game, line)).length;
  const increase = count - getCounter(game, 'closedLoops');
  if (increase > 0) incrementCounter(game, 'closedLoops', increase);
}
