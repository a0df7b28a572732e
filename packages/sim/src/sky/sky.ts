import type { Content, Port } from '@deadhead/content';
import { assertDefined } from '../utilities/assert.ts';
import { MINUTE_MS } from '../utilities/units.ts';
import { getBodyId, getMoonOffsetKm } from './bodies.ts';
import { getOrbitalPeriodMs } from './ephemeris.ts';
import type { Point } from './ephemeris.ts';
import { ALWAYS_OPEN, createSeasonLookup, isOpenAtPosition } from './season.ts';
import type { Season } from './season.ts';
import { sampleOrbit, measureRoute } from './survey.ts';
import type { RouteSurvey } from './survey.ts';
import { Track } from './track.ts';

/** Port positions and distances. Times are real Unix milliseconds. */
export interface Sky {
  toGameTimeMs(atMs: number): number;
  getPosition(portId: string, atMs: number): Point;
  getDistanceKm(fromId: string, toId: string, atMs: number): number;
  /** The nearest that two ports can come. This and the next two count only the open season. */
  getClosestKm(fromId: string, toId: string): number;
  /** The distance between two ports, averaged over their synodic cycle. */
  getMeanKm(fromId: string, toId: string): number;
  /** The farthest apart that two ports ever are. */
  getFarthestKm(fromId: string, toId: string): number;
  /** The season that contains `atMs`. Seasons change only at the start of a board period. */
  getSeason(portId: string, atMs: number): Season;
}

interface PortTrack {
  port: Port;
  track: Track;
  offsetKm: number;
  /** Lazy caches. `surveys` is keyed by the other port's id. */
  surveys: Map<string, RouteSurvey>;
  samples?: Point[];
  getSeason?: (atMs: number) => Season;
}

export function createSky({ tuning: { clock, contracts }, ports }: Content): Sky {
  const realEpochMs = Date.parse(clock.realEpoch);
  const gameEpochMs = Date.parse(clock.gameEpoch);
  const tracks = new Map<string, Track>();
  const portTracks = new Map<string, PortTrack>();
  for (const port of ports) {
    const key = getBodyId(port);
    const track = tracks.get(key) ?? new Track(port.orbit);
    tracks.set(key, track);
    portTracks.set(port.id, { port, track, offsetKm: getMoonOffsetKm(port), surveys: new Map() });
  }

  const getPortTrack = (portId: string): PortTrack =>
    assertDefined(portTracks.get(portId), 'portId', portId);
  const toGameTimeMs = (atMs: number): number =>
    gameEpochMs + (atMs - realEpochMs) * clock.gameSpeed;
  const toSkyTimeMs = (atMs: number): number =>
    clock.planetsMove ? toGameTimeMs(atMs) : gameEpochMs;

  function getDistanceKm(fromId: string, toId: string, atMs: number): number {
    const from = getPortTrack(fromId);
    const to = getPortTrack(toId);
    if (from.track === to.track) return Math.abs(to.offsetKm - from.offsetKm);
    const skyMs = toSkyTimeMs(atMs);
    const start = from.track.getPosition(skyMs);
    const end = to.track.getPosition(skyMs);
    const dx = end.xKm + to.offsetKm - start.xKm - from.offsetKm;
    const dy = end.yKm - start.yKm;
    return Math.round(Math.sqrt(dx * dx + dy * dy));
  }

  function getOrbitSamples(portTrack: PortTrack): Point[] {
    return (portTrack.samples ??= sampleOrbit(portTrack.port, gameEpochMs));
  }

  function getSurvey(fromId: string, toId: string): RouteSurvey {
    const from = getPortTrack(fromId);
    let survey = from.surveys.get(toId);
    if (survey) return survey;
    const to = getPortTrack(toId);
    if (from.track === to.track || !clock.planetsMove) {
      const distanceKm = getDistanceKm(fromId, toId, realEpochMs);
      survey = { closestKm: distanceKm, meanKm: distanceKm, farthestKm: distanceKm };
    } else {
      survey = measureRoute(
        getOrbitSamples(from),
        getOrbitSamples(to),
        to.offsetKm - from.offsetKm,
      );
    }
    from.surveys.set(toId, survey);
    to.surveys.set(fromId, survey);
    return survey;
  }

  function createPortSeasons({ port, track }: PortTrack): (atMs: number) => Season {
    return createSeasonLookup(
      (atMs) => isOpenAtPosition(port, track.getPosition(toSkyTimeMs(atMs))),
      contracts.periodMinutes * MINUTE_MS,
      getOrbitalPeriodMs(port.orbit) / clock.gameSpeed,
    );
  }

  return {
    toGameTimeMs,
    getDistanceKm,
    getPosition(portId, atMs) {
      const { track, offsetKm } = getPortTrack(portId);
      const { xKm, yKm } = track.getPosition(toSkyTimeMs(atMs));
      return { xKm: xKm + offsetKm, yKm };
    },
    getClosestKm: (fromId, toId) => getSurvey(fromId, toId).closestKm,
    getMeanKm: (fromId, toId) => getSurvey(fromId, toId).meanKm,
    getFarthestKm: (fromId, toId) => getSurvey(fromId, toId).farthestKm,
    getSeason(portId, atMs) {
      const portTrack = getPortTrack(portId);
      if (!portTrack.port.season) return ALWAYS_OPEN;
      return (portTrack.getSeason ??= createPortSeasons(portTrack))(atMs);
    },
  };
}
