import type { Layer } from '../shapes.ts';

/**
 * A ship in three sections about the line y = 0, so that a gauge can swap the middle for a cutaway.
 * The stern ends at x = 0; the hold and the bow each start at their own x = 0. In each section, the
 * first layer filled with `HULL` is the plating that a livery's pattern is clipped to.
 */
export interface Hull {
  sternX: number;
  holdLength: number;
  bowLength: number;
  /** The hold's top and bottom edges, where refits attach cargo pods and tanks. */
  mountYs: [top: number, bottom: number];
  nozzleYs: number[];
  stern: Layer[];
  hold: Layer[];
  bow: Layer[];
}
