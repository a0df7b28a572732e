import { logbookText } from '@deadhead/content';
import { sumCompanyProfitByDay, sumProfitByDay } from '@deadhead/sim/queries';
import type { Entry, Game, Totals } from '@deadhead/sim';
import { memo, useMemo, type ReactNode } from 'react';
import { Text } from '../../ui/index.ts';
import { createLocalDayResolver } from '../../utilities/local-day.ts';
import { Charts } from './Charts.tsx';
import { EntryList } from './EntryList.tsx';
import { hasOnlyTimeFilter, type Filters, type KindFilter } from './filters.ts';
import { LineTotals } from './LineTotals.tsx';
import { PilotTotals } from './PilotTotals.tsx';
import type { NameIndex } from './name-index.ts';

type View = keyof typeof logbookText.views;

interface LogbookViewProps {
  view: View;
  filters: Filters;
  game: Game;
  nameIndex: NameIndex;
  /** Every retained entry. */
  logbook: readonly Entry[];
  /** The entries that match `filters`. */
  entries: readonly Entry[];
  totals: Totals;
  onPilotSelect: () => void;
}

/** Profit by local day. Unless filtered by pilot, kind or absence, it includes trimmed entries. */
function getDailyProfits({
  game: { state },
  logbook,
  entries,
  filters,
}: LogbookViewProps): Map<number, number> {
  const getDay = createLocalDayResolver(state.clockOffsetMs);
  if (!hasOnlyTimeFilter(filters)) return sumProfitByDay(entries, getDay);
  const firstDay = Number.isFinite(filters.fromMs) ? getDay(filters.fromMs) : -Infinity;
  return new Map(
    [...sumCompanyProfitByDay(state, logbook, getDay)].filter(([day]) => day >= firstDay),
  );
}

type EntriesProps = Pick<LogbookViewProps, 'game' | 'nameIndex' | 'entries'> & { kind: KindFilter };

/**
 * The unfiltered list omits fuel purchases, because each flight's profit already includes its fuel.
 */
function Entries({ kind, entries, ...shared }: EntriesProps): ReactNode {
  const listed = useMemo(
    () => (kind === 'all' ? entries.filter((entry) => entry.kind !== 'fuel') : entries),
    [kind, entries],
  );
  const note =
    kind === 'fuel'
      ? logbookText.fuelNote
      : listed.length < entries.length && logbookText.fuelHidden;
  return (
    <>
      {note && (
        <Text size="xs" tone="muted">
          {note}
        </Text>
      )}
      <EntryList {...shared} entries={listed} />
    </>
  );
}

export const LogbookView = memo(function LogbookView(props: LogbookViewProps): ReactNode {
  const { view, filters, totals, onPilotSelect, game, nameIndex, entries } = props;
  const shared = { game, nameIndex, entries };
  const { state } = game;
  const { pilotId } = filters;
  switch (view) {
    case 'entries':
      return <Entries kind={filters.kind} {...shared} />;
    case 'pilots': {
      const pilotIds = pilotId === undefined ? state.pilots.map(({ id }) => id) : [pilotId];
      return (
        <PilotTotals
          {...shared}
          pilotIds={filters.lineId === undefined ? pilotIds : []}
          onPilotSelect={onPilotSelect}
        />
      );
    }
    case 'charts':
      return (
        <>
          <LineTotals game={game} nameIndex={nameIndex} entries={entries} />
          <Charts {...shared} totals={totals} profitByDay={getDailyProfits(props)} />
        </>
      );
  }
});
