import { linesText } from '@deadhead/content';
import type { Game, ShippingLine } from '@deadhead/sim';
import { getOfferTrend, isHq, listCargoRoutes, listUnlockedPorts } from '@deadhead/sim/queries';
import type { CargoRoute } from '@deadhead/sim/queries';
import { clsx } from 'clsx';
import { useMemo, useState, type ReactNode } from 'react';
import { CargoArt } from '../../art/CargoArt.tsx';
import { formatNumber } from '../../format/index.ts';
import { getDistance, toPositionStyle } from '../orrery/chart.ts';
import type { Chart, Spot } from '../orrery/chart.ts';
import { ChartBackground } from '../orrery/ChartBackground.tsx';
import { arrangeLabels } from '../orrery/labels.ts';
import type { Lane } from '../orrery/lane.ts';
import orreryStyles from '../orrery/Orrery.module.css';
import { OrreryFrame } from '../orrery/OrreryFrame.tsx';
import { PortGlobe, PortLabel, toTargetStyle } from '../orrery/PortTarget.tsx';
import { buildSystemChart } from '../orrery/system-chart.ts';
import {
  buildDirectedLanes,
  findClearPoint,
  listTrackPoints,
  STATION_GAP,
} from '../orrery/tracks.ts';
import styles from './EditorMap.module.css';
import { formatPortFacts, listStopNumbers } from './format.ts';

const LANE_SPACING = 14;
const ARROWHEAD_LENGTH = 9;
const CARGO_RADIUS = 10;
/** A lane shorter than this has no room for a cargo icon. */
const MIN_CARGO_LANE_LENGTH = 44;
/** In drawing order. */
const ARROW_KINDS = ['offer', 'near', 'held', 'empty', 'loaded'] as const;

type ArrowKind = (typeof ARROW_KINDS)[number];

function getArrowKind(game: Game, { isDrawn, charters, offers }: CargoRoute): ArrowKind {
  if (isDrawn) return charters.length > 0 ? 'loaded' : 'empty';
  if (charters.length > 0) return 'held';
  return offers.some((offer) => getOfferTrend(game, offer) === 'near') ? 'near' : 'offer';
}

function getLength(lane: Lane): number {
  return getDistance(lane.at(0), lane.at(1));
}

function Arrow({ lane, kind }: { lane: Lane; kind: ArrowKind }): ReactNode {
  const { x, y, heading } = lane.at(1);
  const shaft = lane.path(Math.max(0, 1 - ARROWHEAD_LENGTH / getLength(lane)));
  return (
    <g className={styles[kind]}>
      {kind !== 'offer' && kind !== 'near' && (
        <path d={shaft} className={orreryStyles.casing} strokeWidth={7} />
      )}
      <path d={shaft} className={styles.shaft} pathLength={kind === 'loaded' ? 1 : undefined} />
      <g transform={`translate(${x} ${y}) rotate(${heading})`}>
        <path d="M-2 0-11 4.5V-4.5z" className={styles.head} />
      </g>
    </g>
  );
}

interface EditorMapProps {
  game: Game;
  stops: ShippingLine['stops'];
  onSelect: (portId: string) => void;
}

/** The orrery with a button at each port, and an arrow for each charter, offer and drawn leg. */
export function EditorMap(props: EditorMapProps): ReactNode {
  const { game } = props;
  // The chart is fixed on opening, so that no port moves while the player draws.
  const [chart] = useState(() =>
    buildSystemChart(game.rules, game.state.nowMs, listUnlockedPorts(game), 'network'),
  );
  return (
    <OrreryFrame chart={chart} label={linesText.map.label}>
      {(scaledChart) => <EditorMarks {...props} chart={scaledChart} />}
    </OrreryFrame>
  );
}

function EditorMarks({
  game,
  chart,
  stops,
  onSelect,
}: EditorMapProps & { chart: Chart }): ReactNode {
  const routes = useMemo(
    () =>
      listCargoRoutes(game, stops).map((route) => ({ ...route, kind: getArrowKind(game, route) })),
    [game, stops],
  );
  const arrows = buildDirectedLanes(chart, routes, LANE_SPACING);
  // Labels and icons ignore drawn legs, so that they do not move while the player draws.
  const cargoArrows = arrows.filter(({ charters, offers }) => charters.length + offers.length > 0);
  const worlds = arrangeLabels(chart, [], listTrackPoints(cargoArrows));
  const occupied: Spot[] = worlds.flatMap((world) => [world, world.label]);
  const cargoIcons = arrows.flatMap(({ lane, charters: [charter], isDrawn }) => {
    const hasRoom = getLength(lane) >= MIN_CARGO_LANE_LENGTH;
    const point = charter && hasRoom && findClearPoint([lane], occupied, 3 * CARGO_RADIUS);
    if (!point) return [];
    occupied.push(point);
    return { charter, point, isDrawn };
  });

  return (
    <>
      <ChartBackground chart={chart}>
        {ARROW_KINDS.flatMap((kind) =>
          arrows
            .filter((arrow) => arrow.kind === kind)
            .map(({ fromId, toId, lane }) => (
              <Arrow key={`${kind}:${fromId}:${toId}`} lane={lane} kind={kind} />
            )),
        )}
        {worlds.map(({ port, x, y, radius }) => (
          <circle
            key={port.id}
            cx={x}
            cy={y}
            r={radius + STATION_GAP}
            className={clsx(
              styles.station,
              stops.some(({ portId }) => portId === port.id) && styles.selected,
            )}
            visibility={isHq(game, port.id) ? undefined : 'hidden'}
          />
        ))}
      </ChartBackground>
      {cargoIcons.map(({ charter, point, isDrawn }) => (
        <span
          key={charter.id}
          className={clsx(styles.cargo, isDrawn && styles.carried)}
          style={toPositionStyle(point)}
        >
          <CargoArt classId={charter.classId} goodId={charter.goodId} size={16} />
        </span>
      ))}
      {worlds.map((world) => {
        const { port } = world;
        const numbers = listStopNumbers(stops, port.id);
        return (
          <button
            key={port.id}
            type="button"
            className={clsx(orreryStyles.port, !isHq(game, port.id) && orreryStyles.dimmed)}
            style={toTargetStyle(chart, world)}
            aria-label={formatPortFacts(game, port.id, stops, arrows)}
            onClick={() => onSelect(port.id)}
          >
            <PortGlobe {...{ game, chart, world }} />
            {numbers.length > 0 && (
              <b className={styles.number}>
                {numbers.map((number) => formatNumber(number)).join('·')}
              </b>
            )}
          </button>
        );
      })}
      {worlds.map((world) => (
        <PortLabel key={world.port.id} world={world} isDimmed={!isHq(game, world.port.id)} />
      ))}
    </>
  );
}
