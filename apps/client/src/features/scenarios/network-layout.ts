import type { Game } from '@deadhead/sim';
import type { Traffic } from '@deadhead/sim/scenarios';

export interface Point {
  x: number;
  y: number;
}

export interface Ellipse extends Point {
  radiusX: number;
  radiusY: number;
}

/** A route bends by this fraction of its length. */
const BEND = 0.13;

/** Spaces `portIds` evenly on `ring`, in their order around the Sun at the game's time. */
export function layOutPorts(
  { rules, state }: Game,
  portIds: readonly string[],
  ring: Ellipse,
): Map<string, Point> {
  function getBearing(portId: string): number {
    const { xKm, yKm } = rules.sky.getPosition(portId, state.nowMs);
    return Math.atan2(yKm, xKm);
  }
  // Two ports lie left and right. More start from the top.
  const startAngle = portIds.length === 2 ? 0 : Math.PI / 2;
  return new Map(
    portIds
      .toSorted((a, b) => getBearing(a) - getBearing(b))
      .map((portId, index) => {
        const angle = startAngle + (2 * Math.PI * index) / portIds.length;
        return [
          portId,
          {
            x: ring.x + ring.radiusX * Math.cos(angle),
            y: ring.y - ring.radiusY * Math.sin(angle),
          },
        ];
      }),
  );
}

/**
 * The curve of `route`, and the SVG transform of an arrow at its middle. It bends away from
 * `centre`, unless the opposite route comes later in `traffic`.
 */
export function layOutRoute(
  ports: ReadonlyMap<string, Point>,
  centre: Point,
  traffic: readonly Traffic[],
  route: Traffic,
): { path: string; arrowTransform: string } | undefined {
  const [from, to] = [ports.get(route.fromId), ports.get(route.toId)];
  if (!from || !to) return undefined;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const oppositeIndex = traffic.findIndex(
    ({ fromId, toId }) => fromId === route.toId && toId === route.fromId,
  );
  const centreSide = Math.round(dx * (centre.y - from.y) - dy * (centre.x - from.x));
  const isInner = oppositeIndex > traffic.indexOf(route);
  // On a line through the centre, each direction bends to its own side.
  const side = centreSide === 0 ? 1 : Math.sign(centreSide) * (isInner ? 1 : -1);
  const getOffsetPoint = (bend: number): string =>
    `${from.x + dx / 2 - dy * bend} ${from.y + dy / 2 + dx * bend}`;
  return {
    path: `M${from.x} ${from.y}Q${getOffsetPoint(2 * side * BEND)} ${to.x} ${to.y}`,
    arrowTransform: `translate(${getOffsetPoint(side * BEND)}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
  };
}
