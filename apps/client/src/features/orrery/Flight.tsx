import { orreryText } from '@deadhead/content';
import { getLineColor, getTripProgress } from '@deadhead/sim/queries';
import type { Game, Ship, ShippingLine, Trip } from '@deadhead/sim';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { toToneStyle } from '../../game/LineBadge.tsx';
import { links } from '../../game/links.ts';
import { Link, useClockValue } from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { toScaledLength } from './chart.ts';
import type { Chart } from './chart.ts';
import type { Lane } from './lane.ts';
import styles from './Orrery.module.css';
import { ShipSilhouette } from './ShipSilhouette.tsx';
import { getShipTone } from './ship-tone.ts';

/** A step is under a pixel on any lane, so a long trip is redrawn only now and then. */
const STEPS = 500;
/** A ship that leaves a close-up is hidden this far from its edge, clear of the corner buttons. */
const EDGE_MARGIN = 30;

interface Course {
  game: Game;
  trip: Trip;
  lane: Lane;
  /** The line that the trip is flown for. */
  line: ShippingLine | undefined;
}

function useProgress({ game, trip }: Course): number {
  const step = useClockValue((nowMs) =>
    Math.round(STEPS * getTripProgress(trip, nowMs + game.state.clockOffsetMs)),
  );
  return step / STEPS;
}

/** A ship's lane: solid behind it, dotted ahead. */
export function Wake({ opacity, ...course }: Course & { opacity: number }): ReactNode {
  const { game, trip, lane, line } = course;
  return (
    <g
      data-tone={getShipTone(game, trip.independent)}
      style={line && toToneStyle(getLineColor(game, line))}
      opacity={opacity}
    >
      <path d={lane.path()} className={styles.lane} />
      <path d={lane.path(useProgress(course))} className={styles.wake} />
    </g>
  );
}

interface FlightProps extends Course {
  chart: Chart;
  ship: Ship;
  className: string;
  /** Draws the ship itself in place of its silhouette. */
  detailed: boolean;
}

export function Flight({ chart, ship, detailed, className, ...course }: FlightProps): ReactNode {
  const { game, trip, lane, line } = course;
  const progress = useProgress(course);
  const { x, y, heading } = lane.at(progress);
  if (!chart.sun && Math.min(x, y, chart.width - x, chart.height - y) < EDGE_MARGIN) return null;
  // Lanes meet at a world, so a ship shrinks as it nears one.
  const size = detailed ? Math.min(1, 0.5 + 2.5 * Math.min(progress, 1 - progress)) : 1;
  const isEmpty = trip.kind !== 'job';
  // A ship bound leftwards is mirrored, to keep it upright.
  const flip = Math.abs(lane.at(0.5).heading) > 90 ? -1 : 1;
  return (
    <Link
      href={links.ship(ship.id)}
      tabIndex={-1}
      className={clsx(
        styles.ship,
        className,
        detailed && styles.detailed,
        isEmpty && styles.empty,
        line && styles.onLine,
      )}
      data-tone={getShipTone(game, trip.independent)}
      aria-label={joinFacts(
        formatMessage(isEmpty ? orreryText.flyingEmpty : orreryText.flying, {
          ship: ship.name,
          port: getPortInSentence(game, trip.toId),
        }),
        line && formatMessage(orreryText.onLine, { line: line.name }),
      )}
      style={{
        ...(line && toToneStyle(getLineColor(game, line))),
        transform: `translate(${toScaledLength(x)},${toScaledLength(y)}) rotate(${heading}deg) scale(${size},${size * flip})`,
      }}
    >
      {detailed ? (
        <ShipArt modelId={ship.modelId} shipId={ship.id} flying />
      ) : (
        <ShipSilhouette modelId={ship.modelId} />
      )}
    </Link>
  );
}
