import type { Game } from '@deadhead/sim';
import { countStagesBuilt } from '@deadhead/sim/queries';
import type { CSSProperties, ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { getPortLook } from '../../art/port-look.ts';
import { getDistance, toPositionStyle, toScaledLength, WIDTH } from './chart.ts';
import type { Chart, World } from './chart.ts';
import type { LabelledWorld } from './labels.ts';
import styles from './Orrery.module.css';

const TARGET_MARGIN = 6;
/** The direction of the tail in the comet's drawing. */
const DRAWN_TAIL_RAD = -Math.PI / 4;

/** How far a globe extends beyond a target of the usual size. A neighbour's target yields that much. */
function getExcess({ radius }: World): number {
  return Math.max(0, radius - 22);
}

/** Positions a port's link or button. It is 44 px wide or more, unless that would overlap another's. */
export function toTargetStyle({ worlds }: Chart, world: World): CSSProperties {
  const maxDiameter = Math.min(
    WIDTH,
    ...worlds
      .filter(({ port }) => port !== world.port)
      .map((other) => getDistance(world, other) + getExcess(world) - getExcess(other)),
  );
  const diameter = toScaledLength(2 * (world.radius + TARGET_MARGIN));
  const size = `min(max(44px, ${diameter}), ${toScaledLength(maxDiameter)})`;
  return { ...toPositionStyle(world), width: size, height: size };
}

/** The globe inside a port's link or button. */
export function PortGlobe({
  game,
  chart: { sun },
  world,
}: {
  game: Game;
  chart: Chart;
  world: World;
}): ReactNode {
  const { port, x, y, radius } = world;
  // A comet's tail points away from the Sun.
  const hasTail = sun && getPortLook(port.id).globe === 'comet';
  const rotate = hasTail ? `${Math.atan2(y - sun.y, x - sun.x) - DRAWN_TAIL_RAD}rad` : undefined;
  return (
    <span className={styles.globe} style={{ width: toScaledLength(radius * 2), rotate }}>
      <Planet portId={port.id} size={48} stage={countStagesBuilt(game, port.id)} />
    </span>
  );
}

export function PortLabel({
  world,
  isDimmed,
}: {
  world: LabelledWorld;
  isDimmed: boolean;
}): ReactNode {
  const { port, label, note } = world;
  return (
    <span
      aria-hidden
      className={styles.label}
      data-tone={isDimmed ? 'muted' : 'plain'}
      style={toPositionStyle(label)}
    >
      {port.name}
      {note && <small>{note}</small>}
    </span>
  );
}
