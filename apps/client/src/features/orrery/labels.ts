import { sumBy } from 'es-toolkit';
import { listDiscs, listHops } from './chart.ts';
import type { Chart, Disc, Spot, World } from './chart.ts';

const LETTER_WIDTH = 7;
const LINE_HEIGHT = 14;
/** Keeps two names from reading as one. Text also has a minimum size, so it is wider on a narrow map. */
const LABEL_MARGIN = 8;
/** Leaves room for the ring of docked ships. */
const CLEARANCE = 6;
/** The side of the square that a button takes in each corner of the frame. */
const CORNER_SIZE = 40;
const MAX_PASSES = 4;
// prettier-ignore
const SIDES = [
  [0, 1], [0, -1], [1, 0], [-1, 0], [0.4, 1], [-0.4, 1], [0.4, -1], [-0.4, -1],
  [1, 1], [-1, 1], [1, -1], [-1, -1], [1, 0.5], [-1, 0.5], [1, -0.5], [-1, -0.5],
  [0.75, 1], [-0.75, 1], [0.75, -1], [-0.75, -1],
] as const;

/** Centred on its spot. */
export interface Box extends Spot {
  width: number;
  height: number;
}

export interface PortNote {
  portId: string;
  text: string;
}

export interface LabelledWorld extends World {
  label: Box;
  note: string | undefined;
}

function getBoundingBox({ x, y, radius }: Disc): Box {
  return { x, y, width: radius * 2, height: radius * 2 };
}

function getOverlapArea(a: Box, b: Box): number {
  const getOverlapLength = (distance: number, one: number, other: number): number =>
    Math.max(0, Math.min(one, other, (one + other) / 2 - Math.abs(distance)));
  return (
    getOverlapLength(a.x - b.x, a.width, b.width) * getOverlapLength(a.y - b.y, a.height, b.height)
  );
}

function listLabelCandidates(chart: Chart, { port, x, y, radius }: World, note = ''): Box[] {
  const width = Math.max(port.name.length, note.length) * LETTER_WIDTH + LABEL_MARGIN;
  const height = LINE_HEIGHT * (note ? 2 : 1);
  return SIDES.map(([across, down]) => {
    const reach = Math.abs(across * down) === 1 ? radius : radius + CLEARANCE;
    return {
      x: Math.max(width / 2, Math.min(chart.width - width / 2, x + across * (reach + width / 2))),
      y: y + down * (reach + height / 2),
      width,
      height,
    };
  });
}

/** Where ships leave a world for each of the others. */
function listDepartureBoxes(world: World, worlds: World[]): Box[] {
  return worlds.flatMap(({ x, y }) => {
    const share = (world.radius + LINE_HEIGHT) / Math.hypot(x - world.x, y - world.y);
    const spot = { x: world.x + (x - world.x) * share, y: world.y + (y - world.y) * share };
    return share < 1 ? getBoundingBox({ ...spot, radius: 10 }) : [];
  });
}

function sumOverlapAreas(box: Box, others: Box[]): number {
  return Math.round(sumBy(others, (other) => getOverlapArea(box, other)));
}

/** Ships shuttle between a planet and its moon all day, and would hide a name put there. */
function listHopBoxes(chart: Chart): Box[] {
  return listHops(chart).flatMap(({ planet, moon }) => {
    const spots = [{ x: (planet.x + moon.x) / 2, y: (planet.y + moon.y) / 2 }];
    // In the close-up, which has no Sun, they leave from under the moon.
    if (!chart.sun) spots.push({ x: moon.x, y: moon.y + moon.radius });
    return spots.map((spot) => getBoundingBox({ ...spot, radius: 14 }));
  });
}

/** Puts each world's name inside the frame and clear of all else, on the side with least traffic. */
export function arrangeLabels(
  chart: Chart,
  notes: PortNote[] = [],
  trackPoints: Spot[] = [],
): LabelledWorld[] {
  const { worlds, width, height } = chart;
  const frame = { x: width / 2, y: height / 2, width, height };
  const obstacles = listDiscs(chart).map(getBoundingBox);
  const reserved = [
    ...listHopBoxes(chart),
    ...[0, width].flatMap((x) =>
      [0, height].map((y) => getBoundingBox({ x, y, radius: CORNER_SIZE })),
    ),
  ];
  const trackBoxes = trackPoints.map((point) => getBoundingBox({ ...point, radius: 7 }));
  const items = worlds.map((world) => {
    // A name that all but touches another world reads as that world's.
    const neighbours = worlds
      .filter((other) => other !== world)
      .map((other) => getBoundingBox({ ...other, radius: other.radius + 2 * LINE_HEIGHT }));
    const traffic = [...listDepartureBoxes(world, worlds), ...neighbours, ...trackBoxes];
    const note = notes.find(({ portId }) => portId === world.port.id)?.text;
    // The sort is stable, so equal candidates keep the order of `SIDES`.
    const candidates = listLabelCandidates(chart, world, note)
      .map((box) => ({
        box,
        fixedArea:
          sumOverlapAreas(box, obstacles) +
          Math.round(box.width * box.height - getOverlapArea(box, frame)),
        reservedArea: sumOverlapAreas(box, reserved),
        trafficArea: sumOverlapAreas(box, traffic),
      }))
      .sort((a, b) => a.reservedArea - b.reservedArea || a.trafficArea - b.trafficArea);
    return { world, note, candidates, label: undefined as Box | undefined };
  });

  /** Labels each of `order` in turn, and returns those that still collide. */
  function assignLabels(order: typeof items): typeof items {
    const placed: Box[] = [];
    return order.filter((item) => {
      let minArea = Infinity;
      for (const { box, fixedArea } of item.candidates) {
        const area = fixedArea + sumOverlapAreas(box, placed);
        if (area < minArea) [minArea, item.label] = [area, box];
        if (area === 0) break;
      }
      if (item.label) placed.push(item.label);
      return minArea > 0;
    });
  }

  // The outermost worlds have the fewest sides to choose from, so they choose first. A world whose
  // label collides chooses first in the next pass.
  let order = items.toReversed();
  let colliding = assignLabels(order);
  for (let pass = 1; pass < MAX_PASSES && colliding.length > 0; pass++) {
    order = [...new Set([...colliding, ...order])];
    colliding = assignLabels(order);
  }
  // When planets line up there may be no room for a note.
  if (notes.length > 0 && colliding.length > 0)
    return arrangeLabels(chart, notes.slice(1), trackPoints);
  return items.map(({ world, note, label = getBoundingBox(world) }) => ({ ...world, label, note }));
}
