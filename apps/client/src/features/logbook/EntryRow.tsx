import { getEntryPilotId, getEntryProfit } from '@deadhead/sim/queries';
import type { Entry, Game } from '@deadhead/sim';
import {
  CircleDashed,
  Coins,
  Fuel,
  Handshake,
  Moon,
  Radio,
  Star,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { CargoArt } from '../../art/CargoArt.tsx';
import { joinFacts } from '../../format/index.ts';
import { Money, type Tone } from '../../ui/index.ts';
import { formatGameClock } from '../../game/text/names.ts';
import { formatEntryAmounts, formatEntryFacts, formatEntryTitle } from './format-entry.ts';
import { entryKindFilters, type KindFilter } from './filters.ts';
import styles from './logbook.module.css';
import type { NameIndex } from './name-index.ts';

const kindIcons: Partial<Record<KindFilter, [LucideIcon, Tone]>> = {
  deadheads: [CircleDashed, 'error'],
  charters: [Handshake, 'gold'],
  events: [Radio, 'info'],
  rests: [Moon, 'violet'],
  fuel: [Fuel, 'muted'],
  money: [Coins, 'gold'],
};

function EntryIcon({ game, entry }: { game: Game; entry: Entry }): ReactNode {
  if (entry.kind === 'delivery') {
    const [goodId = ''] = entry.goodIds;
    const classId = game.rules.goods.get(goodId)?.classId ?? '';
    return <CargoArt classId={classId} goodId={goodId} size={32} />;
  }
  const [Icon, tone] = kindIcons[entryKindFilters[entry.kind]] ?? [Star, 'good'];
  return <Icon aria-hidden size={32} className={styles.emblem} data-tone={tone} />;
}

export const EntryRow = memo(function EntryRow({
  game,
  nameIndex,
  entry,
}: {
  game: Game;
  nameIndex: NameIndex;
  entry: Entry;
}): ReactNode {
  const pilotId = getEntryPilotId(entry);
  const line = 'line' in entry && entry.line;
  // A flight shows its profit, as the dock and the totals do; anything else, the cash that moved.
  const credits = 'fromId' in entry ? getEntryProfit(entry) : entry.credits;
  return (
    <div className={styles.entry}>
      <EntryIcon game={game} entry={entry} />
      <div>
        <small>
          {joinFacts(
            formatGameClock(game, entry.atMs),
            pilotId !== undefined && nameIndex.pilot(pilotId),
            'shipId' in entry && !('name' in entry) && nameIndex.ship(entry.shipId),
            line && nameIndex.line(line.id),
          )}
        </small>
        <b>
          <span>{formatEntryTitle(game, entry)}</span>
          {credits !== 0 && <Money credits={credits} signed exact bare />}
        </b>
        <small>{formatEntryFacts(game, entry)}</small>
        <small>{formatEntryAmounts(entry)}</small>
      </div>
    </div>
  );
});
