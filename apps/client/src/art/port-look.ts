import { content, type Landing, type Orbit, type Port, type PortLook } from '@deadhead/content';

export type ResolvedPortLook = Required<PortLook>;
export type PortPalette = ResolvedPortLook['palette'];

const LANDING_LOOKS: Record<Landing, ResolvedPortLook> = {
  vacuum: { globe: 'cratered', scene: 'outpost', palette: { ground: '#a9a6b3' } },
  atmospheric: {
    globe: 'banded',
    scene: 'outpost',
    palette: { ground: '#d1a577', sky: '#9cc7f0' },
  },
  hardened: { globe: 'banded', scene: 'outpost', palette: { ground: '#d98f4e', sky: '#f7d674' } },
};

const PLANET_LOOKS: Record<Extract<Orbit, { kind: 'body' }>['body'], PortLook> = {
  Mercury: { globe: 'mercury', scene: 'mercury' },
  Venus: { globe: 'venus', scene: 'venus' },
  Earth: { globe: 'earth', scene: 'earth' },
  Mars: { globe: 'mars', scene: 'mars' },
  Jupiter: { globe: 'jupiter', scene: 'jupiter' },
  Saturn: { globe: 'saturn', scene: 'platform', palette: { ground: '#ecca8a', sky: '#f7e0b0' } },
  Uranus: { globe: 'banded', scene: 'platform', palette: { ground: '#8fdbe0', sky: '#c8f4f2' } },
  Neptune: { globe: 'banded', scene: 'platform', palette: { ground: '#4f7fe6', sky: '#8fc0ff' } },
};

/**
 * Completes `port.look`. A port on a planet defaults to that planet's drawings, unless it has a
 * `palette`. Any other port defaults to the tinted drawings for its landing class.
 */
export function resolvePortLook({
  look,
  orbit,
  landing,
}: Pick<Port, 'look' | 'orbit' | 'landing'>): ResolvedPortLook {
  const isOnPlanet = orbit.kind === 'body' && !orbit.offsetKm;
  return {
    ...LANDING_LOOKS[landing],
    ...(isOnPlanet && !look?.palette && PLANET_LOOKS[orbit.body]),
    ...look,
  };
}

/** Returns a bare rock's look for a `portId` that the content no longer has. */
export function getPortLook(portId: string): ResolvedPortLook {
  const port = content.ports.find(({ id }) => id === portId);
  return port ? resolvePortLook(port) : LANDING_LOOKS.vacuum;
}
