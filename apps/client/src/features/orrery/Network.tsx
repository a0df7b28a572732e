import { orreryText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { getLineColor } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { LineBadge, toToneStyle } from '../../game/LineBadge.tsx';
import { links } from '../../game/links.ts';
import { Link } from '../../ui/index.ts';
import { toPositionStyle } from './chart.ts';
import type { Chart, Spot } from './chart.ts';
import type { LabelledWorld } from './labels.ts';
import styles from './Orrery.module.css';
import { findClearPoint, STATION_GAP } from './tracks.ts';
import type { Track } from './tracks.ts';

const BADGE_CLEARANCE = 34;

interface NetworkProps {
  game: Game;
  tracks: Track[];
}

/** The lines' tracks, dashed where a leg has no charter, and a ring at each port that they serve. */
export function Network({ game, chart, tracks }: NetworkProps & { chart: Chart }): ReactNode {
  const stations = chart.worlds.filter(({ port }) =>
    tracks.some(({ fromId }) => fromId === port.id),
  );
  return (
    <>
      {tracks.map(({ line, lane, spacing, hasCharter }, index) => (
        <g key={index} style={toToneStyle(getLineColor(game, line))}>
          <path d={lane.path()} className={styles.casing} strokeWidth={spacing} />
          <path
            d={lane.path()}
            className={styles.track}
            strokeWidth={spacing * (hasCharter ? 0.64 : 0.34)}
            strokeDasharray={hasCharter ? undefined : '3 4.5'}
          />
        </g>
      ))}
      {stations.map(({ port, x, y, radius }) => (
        <circle key={port.id} cx={x} cy={y} r={radius + STATION_GAP} className={styles.station} />
      ))}
    </>
  );
}

/** One roundel for each line, on one of its tracks, which links to its editor. */
export function LineBadges({
  game,
  worlds,
  tracks,
}: NetworkProps & { worlds: LabelledWorld[] }): ReactNode {
  const occupied: Spot[] = worlds.flatMap((world) => [world, world.label]);
  return game.state.lines.map((line) => {
    const lanes = tracks
      .filter((track) => track.line === line)
      .sort((a, b) => Number(b.hasCharter) - Number(a.hasCharter))
      .map(({ lane }) => lane);
    const point = findClearPoint(lanes, occupied, BADGE_CLEARANCE);
    if (!point) return null;
    occupied.push(point);
    return (
      <Link
        key={line.id}
        href={links.line(line.id)}
        tabIndex={-1}
        className={styles.badge}
        style={toPositionStyle(point)}
        aria-label={formatMessage(orreryText.line, { line: line.name })}
      >
        <LineBadge game={game} line={line} />
      </Link>
    );
  });
}
