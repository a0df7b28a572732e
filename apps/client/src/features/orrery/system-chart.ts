import type { Port } from '@deadhead/content';
import type { Rules } from '@deadhead/sim';
import { getMoonOffsetKm, getOrbitShape, groupPortsByBody } from '@deadhead/sim/queries';
import type { Body, OrbitShape, Point } from '@deadhead/sim/queries';
import { clamp, minBy } from 'es-toolkit';
import { WIDTH } from './chart.ts';
import type { Chart, OrbitDrawing, Spot } from './chart.ts';
import { createRadialScale } from './radial-scale.ts';
import { separateGroups, spreadBearings, toCartesian } from './separation.ts';
import type { OrbitingGroup } from './separation.ts';

const CENTER = WIDTH / 2;
const GIANTS = ['Jupiter', 'Saturn', 'Uranus', 'Neptune'];
/** The port counts at which a layout takes the first and the second value of each pair. */
const PORT_COUNTS = [5, 11] as const;

type Range = readonly [sparse: number, crowded: number];

interface Layout {
  innerRadius: Range;
  outerRadius: Range;
  /** Between the centres of two ports. */
  minDistance: Range;
  /** Between the rims of two globes. */
  minGap: Range;
  moonDistance: Range;
  globeScale: Range;
}

const LAYOUTS = {
  /** Bearings stay true, since they show a launch window. */
  route: {
    innerRadius: [58, 50],
    outerRadius: [158, 158],
    minDistance: [30, 30],
    minGap: [0, 0],
    moonDistance: [54, 48],
    globeScale: [0.88, 0.8],
  },
  /** Each port has room for a full tap target. */
  system: {
    innerRadius: [58, 44],
    outerRadius: [158, 158],
    minDistance: [44, 52],
    minGap: [8, 12],
    moonDistance: [54, 52],
    globeScale: [1, 0.76],
  },
  /** Bearings are spread around the Sun in their true order, which leaves room for tracks. */
  network: {
    innerRadius: [96, 74],
    outerRadius: [148, 153],
    minDistance: [84, 60],
    minGap: [24, 20],
    moonDistance: [84, 58],
    globeScale: [1, 0.76],
  },
} satisfies Record<string, Layout>;

export type LayoutName = keyof typeof LAYOUTS;

/** The globe of a comet includes its tail, and that of a lone moon its planet, so both are large. */
function getGlobeRadius({ id, ports }: Body, port: Port): number {
  if (port.season) return 20;
  if (port !== ports[0] || port.orbit.kind !== 'body') return 11;
  if (GIANTS.includes(id)) return getMoonOffsetKm(port) ? 26 : 22;
  return id === 'Earth' ? 17 : 14;
}

function toPolar({ xKm, yKm }: Point): { distanceKm: number; bearing: number } {
  return { distanceKm: Math.hypot(xKm, yKm), bearing: Math.atan2(yKm, xKm) };
}

function toChartSpot(radius: number, bearing: number): Spot {
  const { x, y } = toCartesian(radius, bearing);
  return { x: CENTER + x, y: CENTER + y };
}

function drawOrbit(
  bodyId: string,
  shape: OrbitShape,
  toRadius: (km: number) => number,
): OrbitDrawing {
  const toPath = (points: Point[]): string =>
    `M${points
      .map(toPolar)
      .map(({ distanceKm, bearing }) => toChartSpot(toRadius(distanceKm), bearing))
      .map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`)
      .join('L')}`;
  if (shape.ellipse) {
    const { points, seasonPoints } = shape.ellipse;
    return { bodyId, path: `${toPath(points)}z`, seasonPath: seasonPoints && toPath(seasonPoints) };
  }
  const radius = toRadius(shape.meanKm);
  const drawHalf = (by: number): string => `a${radius} ${radius} 0 0 0 ${by} 0`;
  return {
    bodyId,
    path: `M${CENTER - radius} ${CENTER}${drawHalf(2 * radius)}${drawHalf(-2 * radius)}`,
  };
}

/** The distance to the Sun of the point of `points` that is nearest to `bearing`. */
function getDistanceAtBearing(points: Point[], bearing: number): number {
  const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
  const nearest = minBy(points, ({ xKm, yKm }) => -(xKm * cos + yKm * sin) / Math.hypot(xKm, yKm));
  return nearest ? toPolar(nearest).distanceKm : 0;
}

/**
 * The chart of `ports` at `atMs`. Each body starts at its true bearing, and moves along its orbit
 * only as far as the layout needs. The bodies of `pinnedPortIds` move last. A moon trails its planet.
 */
export function buildSystemChart(
  rules: Rules,
  atMs: number,
  ports: readonly Port[],
  layoutName: LayoutName,
  pinnedPortIds: readonly string[] = [],
): Chart {
  const [sparseCount, crowdedCount] = PORT_COUNTS;
  const crowding = clamp((ports.length - sparseCount) / (crowdedCount - sparseCount), 0, 1);
  const getSetting = (name: keyof Layout): number => {
    const [sparse, crowded] = LAYOUTS[layoutName][name];
    return sparse + (crowded - sparse) * crowding;
  };
  const bodies = groupPortsByBody(ports)
    .map((body) => ({ body, shape: getOrbitShape(body.ports[0]) }))
    .sort((a, b) => a.shape.meanKm - b.shape.meanKm);
  const toRadius = createRadialScale(
    bodies.map(({ shape }) => shape),
    getSetting('innerRadius'),
    getSetting('outerRadius'),
  );

  const groups = bodies.map(({ body, shape: { ellipse, meanKm } }) => {
    const position = toPolar(rules.sky.getPosition(body.ports[0].id, atMs));
    const orbitRadius = toRadius(ellipse ? position.distanceKm : meanKm);
    const moonLag = 2 * Math.asin(Math.min(1, getSetting('moonDistance') / 2 / orbitRadius));
    const members = body.ports.map((port, index) => {
      const radius = getGlobeRadius(body, port) * getSetting('globeScale');
      const reach = Math.max(getSetting('minGap') / 2 + radius, getSetting('minDistance') / 2);
      return { port, radius, reach, lag: index * moonLag };
    });
    const group: OrbitingGroup = {
      members,
      bearing: position.bearing,
      // A seasonal port's position on its orbit shows whether it is open.
      isPinned: body.ports.some(({ id, season }) => !!season || pinnedPortIds.includes(id)),
      getRadius: (bearing) =>
        ellipse && bearing !== position.bearing
          ? toRadius(getDistanceAtBearing(ellipse.points, bearing))
          : orbitRadius,
    };
    return { ...group, members };
  });
  const bearings = separateGroups(
    groups,
    layoutName === 'network' ? spreadBearings(groups) : undefined,
  );
  const worlds = groups.flatMap(({ members, getRadius }, index) => {
    const bearing = bearings[index] ?? 0;
    return members.map(({ port, radius, lag }) => ({
      ...toChartSpot(getRadius(bearing), bearing - lag),
      radius,
      port,
    }));
  });
  return {
    width: WIDTH,
    height: WIDTH,
    worlds,
    orbits: bodies.map(({ body, shape }) => drawOrbit(body.id, shape, toRadius)),
    sun: { x: CENTER, y: CENTER, radius: layoutName === 'network' ? 9 : 11 - 2 * crowding },
  };
}
