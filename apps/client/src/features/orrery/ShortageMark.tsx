import { orreryText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import type { ShortageMarker } from '@deadhead/sim/queries';
import { clsx } from 'clsx';
import { maxBy, range } from 'es-toolkit';
import { Clock, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { formatGameClock, getPortInSentence } from '../../game/text/names.ts';
import { Link, useClockValue } from '../../ui/index.ts';
import { findWorld, getDistance, toPositionStyle } from './chart.ts';
import type { Chart, Spot } from './chart.ts';
import type { LabelledWorld } from './labels.ts';
import styles from './Orrery.module.css';

const RING_GAP = 9;
const BADGE_GAP = 21;
const BADGE_RADIUS = 12;
/** Added to the distance from a track, since the badge may cover a track sooner than a label. */
const TRACK_ALLOWANCE = 20;

interface MarkerProps {
  game: Game;
  marker: ShortageMarker;
}

function useIsOpen({ game, marker }: MarkerProps): boolean {
  return useClockValue((nowMs) => nowMs + game.state.clockOffsetMs >= marker.opensMs);
}

/** The point around `world` that is inside the frame and farthest from every label, track and other world. */
function findBadgePoint(
  { width, height }: Chart,
  world: LabelledWorld,
  worlds: LabelledWorld[],
  trackPoints: Spot[],
): Spot {
  const occupied = worlds.flatMap((each) => {
    const { x, y } = each.label;
    const labelPoints = [-0.5, -0.25, 0, 0.25, 0.5].map((share) => ({
      x: x + share * each.label.width,
      y,
    }));
    return each === world ? labelPoints : [each, ...labelPoints];
  });
  const points = range(12)
    .map((index) => ({
      x: world.x + (world.radius + BADGE_GAP) * Math.sin((index * Math.PI) / 6),
      y: world.y - (world.radius + BADGE_GAP) * Math.cos((index * Math.PI) / 6),
    }))
    .filter(({ x, y }) => Math.min(x, y, width - x, height - y) >= BADGE_RADIUS);
  const getClearance = (point: Spot): number =>
    Math.min(
      ...occupied.map((other) => getDistance(point, other)),
      ...trackPoints.map((other) => getDistance(point, other) + TRACK_ALLOWANCE),
    );
  return maxBy(points, getClearance) ?? world;
}

/** A ring around the port: dashed while the shortage is announced, and solid once it is open. */
export function ShortageRing({ chart, ...props }: MarkerProps & { chart: Chart }): ReactNode {
  const isOpen = useIsOpen(props);
  const world = findWorld(chart.worlds, props.marker.shortage.portId);
  return (
    world && (
      <circle
        cx={world.x}
        cy={world.y}
        r={world.radius + RING_GAP}
        className={styles.shortageRing}
        strokeDasharray={isOpen ? undefined : '2 4'}
      />
    )
  );
}

export function ShortageMark({
  chart,
  worlds,
  trackPoints,
  ...props
}: MarkerProps & { chart: Chart; worlds: LabelledWorld[]; trackPoints: Spot[] }): ReactNode {
  const { game, marker } = props;
  const { portId, title } = marker.shortage;
  const isOpen = useIsOpen(props);
  const world = findWorld(worlds, portId);
  if (!world) return null;
  const label = formatMessage(isOpen ? orreryText.shortageOpen : orreryText.shortageAnnounced, {
    port: getPortInSentence(game, portId),
    time: formatGameClock(game, marker.opensMs),
    title,
  });
  return (
    <Link
      href={links.charter(marker.charterId)}
      className={clsx(styles.shortage, isOpen && styles.open)}
      style={toPositionStyle(findBadgePoint(chart, world, worlds, trackPoints))}
      aria-label={label}
      title={label}
    >
      {isOpen ? <Siren aria-hidden /> : <Clock aria-hidden />}
    </Link>
  );
}
