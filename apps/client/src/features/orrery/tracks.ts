import type { NetworkLeg, Route } from '@deadhead/sim/queries';
import { groupBy, minBy, range, sumBy } from 'es-toolkit';
import { findWorld, getDistance, getScale, listDiscs } from './chart.ts';
import type { Chart, Disc, Spot, World } from './chart.ts';
import { createCurve, interpolate } from './lane.ts';
import type { Lane } from './lane.ts';

/** The distance from a world's rim to the ring at which tracks end. */
export const STATION_GAP = 4;
const MAX_TRACK_SPACING = 5.4;
const OBSTACLE_MARGIN = 8;
/** The default offset of a curve's control point, away from the Sun, as a fraction of its length. */
const DEFAULT_BOW = 0.14;
const BOW_CHANGES = [0, ...range(15, 151, 15).flatMap((change) => [change, -change])];
/** The cost of one unit of extra bow, relative to one unit of overlap with an obstacle. */
const BOW_COST = 0.03;
const SAMPLES = range(1, 12).map((index) => index / 12);
const TRIM_STEP = 0.004;

export interface Track extends NetworkLeg {
  lane: Lane;
  /** The distance to the next parallel track. */
  spacing: number;
}

/** Returns a function that moves a point along the normal of the segment from `a` to `b`. */
function createShift(a: Spot, b: Spot): (point: Spot, by: number) => Spot {
  const length = getDistance(a, b);
  return ({ x, y }, by) => ({
    x: x + ((b.y - a.y) * by) / length,
    y: y - ((b.x - a.x) * by) / length,
  });
}

/** The control point of a curve from `a` to `b` that keeps `halfWidth` clear of the Sun and other worlds. */
function findControlPoint(chart: Chart, a: World, b: World, halfWidth: number): Spot {
  const { width, height, base } = chart;
  const [baseA, baseB] = [a, b].map(({ port }) => base && findWorld(base.worlds, port.id));
  // A curve keeps its shape at every zoom.
  if (base && baseA && baseB)
    return interpolate(
      { x: 0, y: 0 },
      findControlPoint(base, baseA, baseB, halfWidth),
      getScale(chart),
    );
  const shift = createShift(a, b);
  const middle = interpolate(a, b, 0.5);
  const center = { x: width / 2, y: height / 2 };
  const isOutward = getDistance(shift(middle, 1), center) > getDistance(middle, center);
  const defaultBow = (isOutward ? 1 : -1) * DEFAULT_BOW * getDistance(a, b);
  const obstacles = listDiscs(chart).filter((each) => each !== a && each !== b);
  function getOverlap(point: Spot): number {
    const outside = Math.max(0, getDistance(point, center) + halfWidth - width / 2);
    return (
      sumBy(obstacles, (disc) =>
        Math.max(0, disc.radius + halfWidth + OBSTACLE_MARGIN - getDistance(point, disc)),
      ) + outside
    );
  }
  let best = { control: middle, cost: Infinity };
  for (const change of BOW_CHANGES) {
    const bowCost = Math.abs(change) * BOW_COST;
    if (bowCost >= best.cost) break;
    const control = shift(middle, defaultBow + change);
    const curve = createCurve(a, control, b);
    const cost = bowCost + sumBy(SAMPLES, (progress) => getOverlap(curve.at(progress)));
    if (cost < best.cost) best = { control, cost };
  }
  return best.control;
}

/** The part of a curve that lies outside the station rings of `from` and `to`. */
function trimCurve(start: Spot, control: Spot, end: Spot, from: Disc, to: Disc): Lane {
  const getBlossom = (s: number, t: number): Spot =>
    interpolate(interpolate(start, control, s), interpolate(control, end, s), t);
  const isInside = (t: number, disc: Disc): boolean =>
    getDistance(getBlossom(t, t), disc) < disc.radius + STATION_GAP;
  let [first, last] = [0, 1];
  while (first < 0.45 && isInside(first, from)) first += TRIM_STEP;
  while (last > 0.55 && isInside(last, to)) last -= TRIM_STEP;
  return createCurve(getBlossom(first, first), getBlossom(first, last), getBlossom(last, last));
}

/**
 * Lays out `routes`, which all join the same two ports, as parallel curves `spacing` apart, in
 * order. `slotCount` and `getSlot` can reserve positions. Empty if a port is not on the chart.
 */
function buildBundle<Item extends Route>(
  chart: Chart,
  routes: Item[],
  maxSpacing: number,
  slotCount = routes.length,
  getSlot = (_route: Item, index: number): number => index,
): (Item & { lane: Lane; spacing: number })[] {
  const [a, b] = listPortIds(routes[0]).map((portId) => findWorld(chart.worlds, portId));
  if (!a || !b) return [];
  const maxWidth = 2 * (Math.min(a.radius, b.radius) + STATION_GAP);
  const spacing = Math.min(maxSpacing, maxWidth / slotCount);
  const control = findControlPoint(chart, a, b, (spacing * slotCount) / 2);
  return routes.map((route, index) => {
    const offset = (getSlot(route, index) - (slotCount - 1) / 2) * spacing;
    const start = createShift(a, control)(a, offset);
    const end = createShift(control, b)(b, offset);
    const bend = createShift(a, b)(control, offset);
    const lane =
      route.fromId === a.port.id
        ? trimCurve(start, bend, end, a, b)
        : trimCurve(end, bend, start, b, a);
    return { ...route, lane, spacing };
  });
}

function listPortIds(route: Route | undefined): string[] {
  return route ? [route.fromId, route.toId].sort() : [];
}

function groupByPortPair<Item extends Route>(routes: Item[]): Item[][] {
  return Object.values(groupBy(routes, (route) => listPortIds(route).join()));
}

/** One track for each leg. Legs between the same two ports run side by side. */
export function buildNetworkTracks(chart: Chart, legs: NetworkLeg[]): Track[] {
  return groupByPortPair(legs).flatMap((bundle) => buildBundle(chart, bundle, MAX_TRACK_SPACING));
}

/** One lane for each direction. Its position does not depend on whether the opposite one exists. */
export function buildDirectedLanes<Item extends Route>(
  chart: Chart,
  routes: Item[],
  spacing: number,
): (Item & { lane: Lane })[] {
  return groupByPortPair(routes).flatMap((bundle) =>
    buildBundle(chart, bundle, spacing, 2, ({ fromId, toId }) => Number(fromId < toId)),
  );
}

/** Points near the ends of `tracks`, which port labels avoid. */
export function listTrackPoints(tracks: { lane: Lane }[]): Spot[] {
  return tracks.flatMap(({ lane }) => [0.02, 0.12, 0.25, 0.75, 0.88, 0.98].map(lane.at));
}

/** The point on `lanes` that is nearest their middle among those at least `clearance` from every `occupied` point. */
export function findClearPoint(
  lanes: Lane[],
  occupied: Spot[],
  clearance: number,
): Spot | undefined {
  const candidates = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].flatMap((progress) =>
    lanes.map((lane) => lane.at(progress)),
  );
  return minBy(candidates, (point) =>
    sumBy(occupied, (other) => Math.max(0, clearance - getDistance(point, other))),
  );
}
