import { findLine } from '../model/game.ts';
import { getLineColor } from '../queries/line-map.ts';
import type { Position } from './replay.ts';

/** All the flights from one port to another. */
export interface Traffic {
  fromId: string;
  toId: string;
  massT: number;
  /** The colour of the remaining line that flew most of them, if any did. */
  color: string | undefined;
}

/** Lightest first. */
export function listTraffic({ game, entries }: Position): Traffic[] {
  const routes = new Map<string, Traffic & { countsByColor: Map<string, number> }>();
  for (const entry of entries) {
    if (entry.kind !== 'delivery' && entry.kind !== 'deadhead') continue;
    const { fromId, toId } = entry;
    const key = `${fromId} ${toId}`;
    const route = routes.get(key) ?? {
      fromId,
      toId,
      massT: 0,
      color: undefined,
      countsByColor: new Map<string, number>(),
    };
    routes.set(key, route);
    if (entry.kind === 'delivery') route.massT += entry.massT;
    const line = findLine(game, entry.line?.id);
    if (!line) continue;
    const color = getLineColor(game, line);
    const count = (route.countsByColor.get(color) ?? 0) + 1;
    if (count > Math.max(0, ...route.countsByColor.values())) route.color = color;
    route.countsByColor.set(color, count);
  }
  return [...routes.values()]
    .map(({ fromId, toId, massT, color }) => ({ fromId, toId, massT, color }))
    .sort((a, b) => a.massT - b.massT);
}
