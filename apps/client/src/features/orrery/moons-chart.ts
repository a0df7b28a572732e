import type { Body } from '@deadhead/sim/queries';
import { CLOSE_UP_HEIGHT, WIDTH } from './chart.ts';
import type { Chart, World } from './chart.ts';
import { buildLane } from './lane.ts';
import type { Lane } from './lane.ts';

/** The length of a lane to another planet. Only the part inside the frame is seen. */
const EXIT_LENGTH = 620;
const EXIT_FAN_COUNT = 7;

/** A planet filling a corner, and its moons across the frame. A lone moon's globe includes its planet. */
export function buildMoonsChart({ ports }: Body): Chart {
  const worlds = ports.map((port, index) => {
    if (ports.length === 1) return { port, x: 128, y: 142, radius: 92 };
    const share = index / (ports.length - 1);
    return { port, x: 72 + share * 210, y: 176 - share * 90, radius: index ? 32 : 62 };
  });
  return { width: WIDTH, height: CLOSE_UP_HEIGHT, worlds, orbits: [] };
}

/**
 * The lane between `world` and a port outside the close-up. It passes below the hop from the left
 * half of the frame, and above it from the right half. `shipId` fans the lanes out.
 */
export function buildExitLane(
  chart: Chart,
  world: World,
  isOutbound: boolean,
  shipId: number,
): Lane {
  const side = world.x < chart.width / 2 ? 1 : -1;
  const angle = (side > 0 ? 0.1 : 0) + ((shipId % EXIT_FAN_COUNT) / EXIT_FAN_COUNT) * 0.55;
  const length = (side * EXIT_LENGTH * chart.width) / WIDTH;
  const exit = {
    x: world.x + length * Math.cos(angle),
    y: world.y + length * Math.sin(angle),
    radius: 0,
  };
  return isOutbound ? buildLane(world, exit, 0) : buildLane(exit, world, 0);
}
