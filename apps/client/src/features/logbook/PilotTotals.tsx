import { logbookText } from '@deadhead/content';
import { createTotals, findPilot, getEntryPilotId, sumEntriesBy } from '@deadhead/sim/queries';
import type { Entry, Game } from '@deadhead/sim';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { isolateBidi } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { Money, Row, useQueryParam } from '../../ui/index.ts';
import styles from './logbook.module.css';
import type { NameIndex } from './name-index.ts';
import { formatPilotLocation, formatTotals } from './format-totals.ts';

interface PilotTotalsProps {
  game: Game;
  nameIndex: NameIndex;
  entries: readonly Entry[];
  /** Listed even if they have no entries. */
  pilotIds: readonly number[];
  onPilotSelect: () => void;
}

export function PilotTotals({
  game,
  nameIndex,
  entries,
  pilotIds,
  onPilotSelect,
}: PilotTotalsProps): ReactNode {
  const [period] = useQueryParam('period');
  const [since] = useQueryParam('since');
  const [until] = useQueryParam('until');
  const [kind] = useQueryParam('kind');
  const [line] = useQueryParam('line');
  const byPilot = sumEntriesBy(entries, getEntryPilotId);
  for (const id of pilotIds) if (!byPilot.has(id)) byPilot.set(id, createTotals());
  return [...byPilot]
    .sort(([, a], [, b]) => b.profit - a.profit)
    .map(([id, totals]) => {
      const pilot = findPilot(game, id);
      return (
        <div key={id} className={styles.pilot}>
          <Row
            art={pilot ? <PilotFace pilot={pilot} /> : <UserRound aria-hidden />}
            title={
              <span className={styles.spread}>
                <span>{isolateBidi(nameIndex.pilot(id))}</span>{' '}
                <Money credits={totals.profit} signed bare />
              </span>
            }
            subtitle={
              <>
                {formatTotals(totals)}
                <br /> {pilot ? formatPilotLocation(game, pilot) : logbookText.left}
              </>
            }
            href={links.pilotLogbook(id, { period, since, until, kind, line })}
            onClick={onPilotSelect}
          />
        </div>
      );
    });
}
