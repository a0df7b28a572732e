import type { Disc, Spot } from './chart.ts';

const SUN_CLEARANCE = 22;

export interface Lane {
  /** From the start as far as a progress, or all of it. */
  path: (progress?: number) => string;
  /** The position, and the heading in degrees, at a progress from 0 to 1. */
  at: (progress: number) => Spot & { heading: number };
}

export function interpolate(a: Spot, b: Spot, share: number): Spot {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function getEdgePoint({ x, y, radius }: Disc, target: Spot): Spot {
  const share = (radius + 3) / Math.hypot(target.x - x, target.y - y);
  return { x: x + (target.x - x) * share, y: y + (target.y - y) * share };
}

/** A curve from rim to rim. It bows to the left, so that traffic out and back never meets. */
export function buildLane(from: Disc, to: Disc, bow: number, sun?: Disc): Lane {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  // How far to the left of the straight line the Sun lies. The curve strays half as far as its bend.
  const sunAside = sun ? ((sun.x - from.x) * dy - (sun.y - from.y) * dx) / length : Infinity;
  const grazesSun = Math.abs(bow / 2 - sunAside) < SUN_CLEARANCE;
  const share = (grazesSun ? 2 * (sunAside + SUN_CLEARANCE) + bow / 2 : bow) / length;
  const bend = { x: from.x + dx / 2 + dy * share, y: from.y + dy / 2 - dx * share };
  return createCurve(getEdgePoint(from, bend), bend, getEdgePoint(to, bend));
}

/** A quadratic Bézier curve with the control point `bend`. */
export function createCurve(start: Spot, bend: Spot, end: Spot): Lane {
  return {
    path(progress = 1) {
      const behind = interpolate(start, bend, progress);
      const { x, y } = interpolate(behind, interpolate(bend, end, progress), progress);
      return `M${start.x} ${start.y}Q${behind.x} ${behind.y} ${x} ${y}`;
    },
    at(progress) {
      const [behind, ahead] = [
        interpolate(start, bend, progress),
        interpolate(bend, end, progress),
      ];
      const radians = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
      return { ...interpolate(behind, ahead, progress), heading: (radians * 180) / Math.PI };
    },
  };
}
