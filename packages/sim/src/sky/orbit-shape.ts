import type { Port } from '@deadhead/content';
import { computePosition, getOrbitalPeriodMs } from './ephemeris.ts';
import type { Point } from './ephemeris.ts';
import { isOpenAtPosition } from './season.ts';

const COARSE_SAMPLES = 12;
/** The longest segment of an ellipse, as a fraction of its distance to the Sun. */
const MAX_SEGMENT_RATIO = 0.05;

export interface OrbitShape {
  /** The mean distance to the Sun. */
  meanKm: number;
  /** Undefined for an orbit that is drawn as a circle. */
  ellipse?: {
    nearKm: number;
    farKm: number;
    /** One revolution, from aphelion. */
    points: Point[];
    /** The arc on which a seasonal port trades. */
    seasonPoints: Point[] | undefined;
  };
}

const shapes = new WeakMap<Port, OrbitShape>();

function getLengthKm({ xKm, yKm }: Point): number {
  return Math.sqrt(xKm * xKm + yKm * yKm);
}

/** Points from `fromMs` up to `untilMs`, in game time, which are denser where the body is faster. */
function sampleArc(port: Port, fromMs: number, untilMs: number): Point[] {
  const [start, end] = [computePosition(port.orbit, fromMs), computePosition(port.orbit, untilMs)];
  const segmentKm = getLengthKm({ xKm: end.xKm - start.xKm, yKm: end.yKm - start.yKm });
  if (segmentKm <= MAX_SEGMENT_RATIO * getLengthKm(start)) return [start];
  const middleMs = (fromMs + untilMs) / 2;
  return [...sampleArc(port, fromMs, middleMs), ...sampleArc(port, middleMs, untilMs)];
}

function measureOrbit(port: Port): OrbitShape {
  const { orbit } = port;
  const periodMs = getOrbitalPeriodMs(orbit);
  const stepMs = periodMs / COARSE_SAMPLES;
  const startMs = orbit.kind === 'ellipse' ? Date.parse(orbit.perihelionTime) - periodMs / 2 : 0;
  const timesMs = Array.from({ length: COARSE_SAMPLES }, (_, index) => startMs + index * stepMs);
  const meanKm =
    timesMs.reduce((sumKm, atMs) => sumKm + getLengthKm(computePosition(orbit, atMs)), 0) /
    COARSE_SAMPLES;
  if (orbit.kind !== 'ellipse') return { meanKm };
  const points = timesMs.flatMap((atMs) => sampleArc(port, atMs, atMs + stepMs));
  const distancesKm = points.map(getLengthKm);
  const seasonPoints = port.season && points.filter((point) => isOpenAtPosition(port, point));
  return {
    meanKm,
    ellipse: {
      nearKm: Math.min(...distancesKm),
      farKm: Math.max(...distancesKm),
      points,
      seasonPoints,
    },
  };
}

/** The shape of the orbit of `port`, for a map. It is memoized. */
export function getOrbitShape(port: Port): OrbitShape {
  const shape = shapes.get(port) ?? measureOrbit(port);
  shapes.set(port, shape);
  return shape;
}
