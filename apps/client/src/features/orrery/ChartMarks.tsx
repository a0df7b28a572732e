import type { Game } from '@deadhead/sim';
import { findPilot, listNetworkLegs, listShortageMarkers } from '@deadhead/sim/queries';
import type { Route } from '@deadhead/sim/queries';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { findWorld, getScale } from './chart.ts';
import type { Chart } from './chart.ts';
import { ChartBackground } from './ChartBackground.tsx';
import { Flight, Wake } from './Flight.tsx';
import { listFlightLanes } from './flight-lanes.ts';
import { arrangeLabels } from './labels.ts';
import type { PortNote } from './labels.ts';
import { buildLane } from './lane.ts';
import { LineBadges, Network } from './Network.tsx';
import styles from './Orrery.module.css';
import { PortMark } from './PortMark.tsx';
import { ShortageMark, ShortageRing } from './ShortageMark.tsx';
import { buildNetworkTracks, listTrackPoints } from './tracks.ts';

/** More ships than this, drawn in full at scale 1, would pile up. */
const MAX_DETAILED_SHIPS = { closeUp: 6, system: 3 };
const CROWDED_SHIP_COUNT = 14;
/** From this zoom, ships are drawn in full however many there are. */
const DETAILED_SCALE = 2;

interface ChartMarksProps {
  game: Game;
  chart: Chart;
  /** The time that `chart` shows. */
  atMs: number;
  highlight?: Route;
  showShips?: boolean;
  notes?: PortNote[];
  /** If set, a tap on a planet that has moons, or on one of them, calls it. */
  onOpenMoons?: ((bodyId: string) => void) | undefined;
}

/** Everything on the orrery that zooms: ports, tracks, ships and shortages. */
export function ChartMarks(props: ChartMarksProps): ReactNode {
  const { game, chart, atMs, highlight, showShips, notes, onOpenMoons } = props;
  const isCloseUp = !chart.sun;
  const ships = showShips ? game.state.ships : [];
  const tracks = buildNetworkTracks(chart, showShips ? listNetworkLegs(game) : []);
  const shortages = showShips ? listShortageMarkers(game) : [];
  const trackPoints = listTrackPoints(tracks);
  const worlds = arrangeLabels(chart, notes, trackPoints);
  const flights = showShips ? listFlightLanes(game, chart, tracks) : [];
  const localCount = flights.filter(({ kind }) => kind !== 'exit').length;
  const density = localCount / getScale(chart) ** 2;
  const wakeOpacity = Math.max(0.2, 0.8 - flights.length / 45 - tracks.length / 20);
  const highlightIds = highlight ? [highlight.fromId, highlight.toId] : [];
  const [from, to] = highlightIds.map((portId) => findWorld(worlds, portId));
  // However crowded the sky, the player can find their own ship in it.
  const flagship = ships.find(({ pilotId }) => findPilot(game, pilotId)?.avatar);
  const hasRoom = density <= MAX_DETAILED_SHIPS[isCloseUp ? 'closeUp' : 'system'];

  return (
    <>
      <ChartBackground chart={chart}>
        {/* A nested svg clips the lanes that leave a close-up. */}
        <svg width={chart.width} height={chart.height}>
          {flights.map(
            ({ trip, lane, line, kind }) =>
              kind !== 'track' && (
                <Wake
                  key={trip.id}
                  {...{ game, trip, lane, line }}
                  opacity={trip.independent ? wakeOpacity : 0.9}
                />
              ),
          )}
        </svg>
        <Network game={game} chart={chart} tracks={tracks} />
        {shortages.map((marker) => (
          <ShortageRing key={marker.charterId} {...{ game, chart, marker }} />
        ))}
        {from && to && <path d={buildLane(from, to, 0).path()} className={styles.route} />}
      </ChartBackground>
      {worlds.map((world) => (
        <PortMark
          key={world.port.id}
          {...{ game, chart, atMs, world, onOpenMoons }}
          docked={ships.filter(({ trip, portId }) => !trip && portId === world.port.id)}
          highlighted={highlightIds.includes(world.port.id)}
        />
      ))}
      {flights.map(({ ship, trip, lane, line, kind }) => (
        <Flight
          key={trip.id}
          {...{ game, chart, ship, trip, lane, line }}
          detailed={
            ship === flagship || ((hasRoom || getScale(chart) >= DETAILED_SCALE) && kind !== 'exit')
          }
          className={clsx(
            isCloseUp && styles.closeUp,
            !hasRoom && styles.compact,
            density > CROWDED_SHIP_COUNT && styles.crowded,
          )}
        />
      ))}
      <LineBadges game={game} worlds={worlds} tracks={tracks} />
      {shortages.map((marker) => (
        <ShortageMark key={marker.charterId} {...{ game, chart, worlds, trackPoints, marker }} />
      ))}
    </>
  );
}
