import { logbookText, refusalText } from '@deadhead/content';
import { findLine, findPilot, findShip } from '@deadhead/sim/queries';
import type { Entry, Game } from '@deadhead/sim';
import { formatMessage } from '../../format/index.ts';
import { formatGameClock } from '../../game/text/names.ts';

/** Resolves pilot and ship ids to names, including dismissed pilots and sold ships. */
export interface NameIndex {
  formerPilots: ReadonlyMap<number, string>;
  /**
   * Labels by `lineId`: current lines, then deleted ones, newest first.
   * Names are reused, so a deleted line's label has its deletion time.
   */
  lines: ReadonlyMap<number, string>;
  line: (lineId: number) => string;
  pilot: (pilotId: number) => string;
  ship: (shipId: number) => string;
}

export function buildNameIndex(game: Game, entries: readonly Entry[]): NameIndex {
  const formerPilots = new Map<number, string>();
  const formerShips = new Map<number, string>();
  const formerLines = new Map<number, string>();
  const deletions: [lineId: number, label: string][] = [];
  for (const entry of entries) {
    if (entry.kind === 'dismissal') formerPilots.set(entry.pilotId, entry.name);
    else if (entry.kind === 'sale') formerShips.set(entry.shipId, entry.name);
    else if (entry.kind === 'line' && entry.status === 'deleted') {
      const { lineId, name, atMs } = entry;
      formerLines.set(lineId, name);
      const time = formatGameClock(game, atMs);
      deletions.unshift([lineId, formatMessage(logbookText.deletedLine, { name, time })]);
    }
  }
  return {
    lines: new Map([...game.state.lines.map(({ id, name }) => [id, name] as const), ...deletions]),
    line: (id) => findLine(game, id)?.name ?? formerLines.get(id) ?? logbookText.formerLine,
    formerPilots,
    pilot: (id) => findPilot(game, id)?.name ?? formerPilots.get(id) ?? refusalText.formerPilot,
    ship: (id) => findShip(game, id)?.name ?? formerShips.get(id) ?? refusalText.formerShip,
  };
}
