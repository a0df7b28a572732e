import { checkStops } from '../commands/lines.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import { checkHq } from '../rules/company/hqs.ts';

/** A stop in the editor. A null `waitMinutes` selects the default for the leg that follows it. */
export interface EditedStop {
  portId: string;
  waitMinutes: number | null;
}

function dropAdjacentRepeats(stops: readonly EditedStop[]): EditedStop[] {
  return stops.filter(({ portId }, index) => portId !== stops[index - 1]?.portId);
}

/** Drops a last stop that repeats the first, since a line returns there anyway. */
export function normalizeStops(stops: readonly EditedStop[]): EditedStop[] {
  const distinct = dropAdjacentRepeats(stops);
  const isClosed = distinct.length > 1 && distinct[0]?.portId === distinct.at(-1)?.portId;
  return isClosed ? distinct.slice(0, -1) : distinct;
}

/** Appends `portId`, or removes the last stop if it is already at that port. */
export function toggleStop(
  game: Game,
  stops: readonly EditedStop[],
  portId: string,
): EditedStop[] | Refusal {
  if (stops.at(-1)?.portId === portId) return stops.slice(0, -1);
  const appended = [...stops, { portId, waitMinutes: null }];
  const loop = normalizeStops(appended).map((stop) => ({ ...stop, waitMinutes: 0 }));
  const isTooLong = loop.length > game.rules.tuning.lines.maxStops;
  return checkHq(game, portId) ?? (isTooLong ? checkStops(game, loop) : undefined) ?? appended;
}

export function removeStop(stops: readonly EditedStop[], index: number): EditedStop[] {
  return normalizeStops(normalizeStops(stops).toSpliced(index, 1));
}

/** Swaps the stop at `index` with the one before it. */
export function moveStopEarlier(stops: readonly EditedStop[], index: number): EditedStop[] {
  const loop = normalizeStops(stops);
  return normalizeStops(
    loop.toSpliced(index - 1, 2, ...loop.slice(index - 1, index + 1).reverse()),
  );
}

/** Reverses the direction, keeping the first stop. Waits are reset, since every leg changes. */
export function reverseStops(stops: readonly EditedStop[]): EditedStop[] {
  const loop = normalizeStops(stops).map(({ portId }) => ({ portId, waitMinutes: null }));
  return [...loop.slice(0, 1), ...loop.slice(1).reverse()];
}
