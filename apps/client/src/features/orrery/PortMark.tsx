import { orreryText } from '@deadhead/content';
import {
  findLine,
  findPilot,
  getBodyId,
  getMoonOffsetKm,
  getLineColor,
  getPortState,
  isInSeason,
} from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatPlural, formatMessage, joinFacts } from '../../format/index.ts';
import { toToneStyle } from '../../game/LineBadge.tsx';
import { links } from '../../game/links.ts';
import { Link } from '../../ui/index.ts';
import { toPositionStyle } from './chart.ts';
import type { Chart, Spot, World } from './chart.ts';
import type { LabelledWorld } from './labels.ts';
import styles from './Orrery.module.css';
import { PortGlobe, PortLabel, toTargetStyle } from './PortTarget.tsx';
import { getShipTone } from './ship-tone.ts';

const PIP_GAP = 5.5;
const MAX_PARKED_SHIPS = 3;

interface PortMarkProps {
  game: Game;
  chart: Chart;
  atMs: number;
  world: LabelledWorld;
  docked: Ship[];
  highlighted: boolean;
  onOpenMoons: ((bodyId: string) => void) | undefined;
}

/**
 * Above a world on the left and below one on the right, where no lane runs, or beside a world that is
 * alone. The ship faces the centre.
 */
function getParkedTransform(
  { width, worlds }: Chart,
  { x, y, radius }: World,
  index: number,
): string {
  const isAlone = worlds.length === 1;
  const side = isAlone || x > width / 2 ? 1 : -1;
  const spot = isAlone
    ? { x: x + radius + 52, y: y - radius * 0.8 + index * 26 }
    : { x: x + (side > 0 ? 26 : -12), y: y + side * (radius + 18 + index * 24) };
  return `${toPositionStyle(spot).transform} scaleX(${-side}) rotate(-12deg) scale(.7)`;
}

export function PortMark(props: PortMarkProps): ReactNode {
  const { game, chart, atMs, world, docked, highlighted, onOpenMoons } = props;
  const isCloseUp = !chart.sun;
  const { port, radius, note } = world;
  const { discovered } = getPortState(game, port.id);
  const ring = radius + 4;
  const onRing = (radians: number, distance: number): Spot => ({
    x: world.x + distance * Math.sin(radians),
    y: world.y - distance * Math.cos(radians),
  });
  const parked = docked.slice(0, isCloseUp ? MAX_PARKED_SHIPS : 0);
  const dotted = docked.slice(parked.length).slice(0, (2 * Math.PI * ring) / PIP_GAP);
  const isClosed = !isInSeason(game, port, atMs);
  const dimmed = isClosed || (!discovered && !highlighted && !isCloseUp);
  const bodyId = getBodyId(port);
  const hasMoons =
    getMoonOffsetKm(port) > 0 ||
    chart.worlds.some((other) => other.port !== port && getBodyId(other.port) === bodyId);
  const target = {
    className: clsx(styles.port, dimmed && styles.dimmed, highlighted && styles.highlighted),
    style: toTargetStyle(chart, world),
    'aria-label': joinFacts(
      port.name,
      !discovered && orreryText.undiscovered,
      isClosed && orreryText.outOfSeason,
      note,
      docked.length > 0 && formatPlural(orreryText.docked, docked.length),
    ),
    children: <PortGlobe {...{ game, chart, world }} />,
  };

  return (
    <>
      {onOpenMoons && hasMoons ? (
        <button
          type="button"
          {...target}
          aria-label={joinFacts(target['aria-label'], orreryText.zoom.closeUp)}
          onClick={() => onOpenMoons(bodyId)}
        />
      ) : (
        <Link href={links.port(port.id)} {...target} />
      )}
      <PortLabel world={world} isDimmed={dimmed} />
      {dotted.map((ship, index) => {
        const pilot = findPilot(game, ship.pilotId);
        const isIndependent = pilot?.mode === 'independent';
        const line = isIndependent ? findLine(game, pilot.line?.lineId) : undefined;
        return (
          <i
            key={ship.id}
            className={styles.pip}
            data-tone={getShipTone(game, isIndependent)}
            style={{
              ...toPositionStyle(onRing((index * PIP_GAP) / ring, ring)),
              ...(line && toToneStyle(getLineColor(game, line))),
            }}
          />
        );
      })}
      {parked.map((ship, index) => (
        <Link
          key={ship.id}
          href={links.ship(ship.id)}
          tabIndex={-1}
          className={clsx(styles.ship, styles.detailed, styles.closeUp)}
          style={{ transform: getParkedTransform(chart, world, index) }}
          aria-label={formatMessage(orreryText.parked, { ship: ship.name, port: port.inSentence })}
        >
          <ShipArt modelId={ship.modelId} shipId={ship.id} />
        </Link>
      ))}
    </>
  );
}
