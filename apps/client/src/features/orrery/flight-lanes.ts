import type { Game, Ship, ShippingLine, Trip } from '@deadhead/sim';
import { findLine } from '@deadhead/sim/queries';
import { findWorld, getScale } from './chart.ts';
import type { Chart } from './chart.ts';
import { buildLane } from './lane.ts';
import type { Lane } from './lane.ts';
import { buildExitLane } from './moons-chart.ts';
import type { Track } from './tracks.ts';

export interface FlightLane {
  ship: Ship;
  trip: Trip;
  lane: Lane;
  /** The line that the trip is flown for. */
  line: ShippingLine | undefined;
  /** `track` follows a line's track, and `exit` leaves or enters a close-up. */
  kind: 'track' | 'direct' | 'exit';
}

/** The lane of each ship in flight to or from a port on `chart`. */
export function listFlightLanes(game: Game, chart: Chart, tracks: Track[]): FlightLane[] {
  const { worlds, sun } = chart;
  return game.state.ships.flatMap((ship, index): FlightLane | [] => {
    const { trip } = ship;
    if (!trip) return [];
    const line = findLine(game, trip.lineId);
    const flight = { ship, trip, line };
    const track = tracks.find(
      (each) => each.line === line && each.fromId === trip.fromId && each.toId === trip.toId,
    );
    if (track) return { ...flight, lane: track.lane, kind: 'track' };
    const [from, to] = [findWorld(worlds, trip.fromId), findWorld(worlds, trip.toId)];
    if (from && to) {
      // Ships that leave together fan out, so that each can be seen and tapped.
      const bow = getScale(chart) * (sun ? 22 + (ship.id % 4) * 8 : 24 + (index % 3) * 56);
      return { ...flight, lane: buildLane(from, to, bow, sun), kind: 'direct' };
    }
    const world = from ?? to;
    if (sun || !world) return [];
    return { ...flight, lane: buildExitLane(chart, world, !!from, ship.id), kind: 'exit' };
  });
}
