import type { Port } from '@deadhead/content';
import { getBodyId } from '@deadhead/sim/queries';

/** The width of the frame in chart units, whatever the screen. */
export const WIDTH = 360;
export const CLOSE_UP_HEIGHT = 275;

const FIND_CLEARANCE = 50;
/** Zooming by a factor multiplies radii by this power of it, so that the gaps between worlds open. */
const RADIUS_EXPONENT = 0.6;

export interface Spot {
  x: number;
  y: number;
}

export interface Disc extends Spot {
  radius: number;
}

export interface World extends Disc {
  port: Port;
}

/** SVG paths, in the units of the chart at scale 1. */
export interface OrbitDrawing {
  bodyId: string;
  path: string;
  /** The arc on which a seasonal port trades. */
  seasonPath?: string | undefined;
}

export interface Chart {
  width: number;
  height: number;
  worlds: World[];
  orbits: OrbitDrawing[];
  sun?: Disc | undefined;
  /** Set by `scaleChart`: the chart at scale 1. */
  base?: Chart;
}

export function getDistance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function findWorld<Item extends World>(worlds: Item[], portId: string): Item | undefined {
  return worlds.find(({ port }) => port.id === portId);
}

/** Every world, and the Sun, on the chart. */
export function listDiscs({ worlds, sun }: Chart): Disc[] {
  return [...worlds, ...(sun ? [sun] : [])];
}

/** Each moon on the chart, with the world before it, which is its planet or an inner moon. */
export function listHops({ worlds }: Chart): { planet: World; moon: World }[] {
  return worlds.flatMap((moon, index) => {
    const planet = worlds[index - 1];
    return planet && getBodyId(planet.port) === getBodyId(moon.port) ? { planet, moon } : [];
  });
}

export function getScale({ width }: Chart): number {
  return width / WIDTH;
}

/** The chart on a canvas `scale` times as wide as the frame. */
export function scaleChart(base: Chart, scale: number): Chart {
  if (scale === 1) return base;
  const radiusScale = base.sun ? scale ** RADIUS_EXPONENT : scale;
  const scaleDisc = <Item extends Disc>(disc: Item): Item => ({
    ...disc,
    x: disc.x * scale,
    y: disc.y * scale,
    radius: disc.radius * radiusScale,
  });
  return {
    base,
    width: base.width * scale,
    height: base.height * scale,
    worlds: base.worlds.map(scaleDisc),
    orbits: base.orbits,
    sun: base.sun && scaleDisc(base.sun),
  };
}

/** A length of the chart, in CSS. */
export function toScaledLength(length: number): string {
  return `${((length * 100) / WIDTH).toFixed(2)}cqw`;
}

/** A transform, so that the time slider moves a mark without laying it out again. */
export function toPositionStyle({ x, y }: Spot): { transform: string } {
  return { transform: `translate(${toScaledLength(x)},${toScaledLength(y)})` };
}

/** Where a find drifts in: along the top or the foot of the frame, as far from every world as needed. */
export function getDriftPosition(chart: Chart, findCount: number): Spot {
  const { height, sun } = chart;
  const columns = sun ? [84, 276] : [190, 150, 230];
  const getClearance = (spot: Spot): number =>
    Math.min(
      FIND_CLEARANCE,
      ...listDiscs(chart).map((disc) => getDistance(disc, spot) - disc.radius),
    );
  const spots = columns.flatMap((x) => [26, height - 28].map((y) => ({ x, y })));
  const maxClearance = Math.max(...spots.map(getClearance));
  const clear = spots.filter((spot) => getClearance(spot) === maxClearance);
  return clear[findCount % clear.length] ?? { x: WIDTH / 2, y: 26 };
}
