import type { Game, Pilot } from '@deadhead/sim';
import { findPilotModelId, getPilotStatus, getPilotUrgency } from '@deadhead/sim/queries';

export const pilotFilters = {
  all: () => true,
  needs: (game, pilot) => getPilotUrgency(game, pilot) > 0,
  waiting: (game, pilot) => !['flying', 'resting'].includes(getPilotStatus(game, pilot).kind),
  manual: (_, pilot) => !pilot.avatar && pilot.mode === 'manual',
} satisfies Record<string, (game: Game, pilot: Pilot) => boolean>;

const sortKeys = {
  needs: (game, pilot) => -getPilotUrgency(game, pilot),
  name: (_, pilot) => pilot.name,
  level: (_, pilot) => -pilot.xp,
  ship: (game, pilot) => findPilotModelId(game, pilot) ?? '',
  port: (_, pilot) => pilot.portId,
} satisfies Record<string, (game: Game, pilot: Pilot) => number | string>;

/** Computes each key once, since `findStall` can scan a whole board. */
export function sortPilots(
  game: Game,
  pilots: readonly Pilot[],
  sort: keyof typeof sortKeys,
): Pilot[] {
  return pilots
    .map((pilot) => ({ pilot, key: sortKeys[sort](game, pilot) }))
    .sort(({ key: a }, { key: b }) =>
      typeof a === 'number' ? a - Number(b) : a.localeCompare(String(b)),
    )
    .map(({ pilot }) => pilot);
}

export function toggleId(ids: readonly number[], id: number): number[] {
  return ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
}
