import type { Port } from '@deadhead/content';
import type { Route } from '../model/approaches.ts';
import type { Game } from '../model/game.ts';
import { listUnlockedPorts } from '../rules/company/access.ts';
import { getBodyId, getMoonOffsetKm } from '../sky/bodies.ts';
import { getOrbitShape } from '../sky/orbit-shape.ts';
import { isPortReached } from './port-prospects.ts';

const MAX_ROUTE_BODIES = 4;

/** A planet, asteroid or comet, and its ports. */
export interface Body {
  id: string;
  /** Nearest to the body first. */
  ports: [Port, ...Port[]];
}

export function groupPortsByBody(ports: readonly Port[]): Body[] {
  const bodies = new Map<string, Body>();
  for (const port of ports.toSorted((a, b) => getMoonOffsetKm(a) - getMoonOffsetKm(b))) {
    const id = getBodyId(port);
    const body = bodies.get(id);
    if (body) body.ports.push(port);
    else bodies.set(id, { id, ports: [port] });
  }
  return [...bodies.values()];
}

/** The body of every port that the company has reached. Undefined once it has left for another. */
export function findOnlyReachedBodyId(game: Game): string | undefined {
  const bodies = groupPortsByBody(
    game.rules.content.ports.filter(({ id }) => isPortReached(game, id)),
  );
  return bodies.length === 1 ? bodies[0]?.id : undefined;
}

/** The ports of the two ends of `route`, and of the unlocked planets whose orbits are nearest to theirs. */
export function listRoutePorts(game: Game, { fromId, toId }: Route): Port[] {
  const { rules } = game;
  const unlocked = listUnlockedPorts(game);
  const isEnd = ({ id }: Port): boolean => id === fromId || id === toId;
  const endsKm = rules.content.ports.filter(isEnd).map((port) => getOrbitShape(port).meanKm);
  function getRank({ ports }: Body): number {
    if (ports.some(isEnd)) return 0;
    const { meanKm, ellipse } = getOrbitShape(ports[0]);
    if (ellipse) return Number.MAX_VALUE;
    return Math.min(...endsKm.map((endKm) => Math.max(endKm / meanKm, meanKm / endKm)));
  }
  return groupPortsByBody(
    rules.content.ports.filter((port) => isEnd(port) || unlocked.includes(port)),
  )
    .map((body) => ({ body, rank: getRank(body) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_ROUTE_BODIES)
    .flatMap(({ body }) => body.ports);
}
