import type { Content, Port } from '@deadhead/content';

/** Ports with the same body id move together, a fixed distance apart. */
export function getBodyId({ id, orbit }: Port): string {
  return orbit.kind === 'body' ? orbit.body : id;
}

/** A moon's distance from its planet; 0 for any other port. */
export function getMoonOffsetKm({ orbit }: Port): number {
  return orbit.kind === 'body' ? (orbit.offsetKm ?? 0) : 0;
}

/** The port on the planet that `port` orbits; undefined if it is no moon, or its planet has no port. */
export function findParentPort({ ports }: Content, port: Port): Port | undefined {
  if (getMoonOffsetKm(port) === 0) return undefined;
  return ports.find((each) => getBodyId(each) === getBodyId(port) && getMoonOffsetKm(each) === 0);
}
