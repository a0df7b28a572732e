import { logbookText as text } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { sumEntries } from '@deadhead/sim/queries';
import { BookOpen, Download } from 'lucide-react';
import { useDeferredValue, useMemo, useReducer, type ReactNode } from 'react';
import { formatPlural, formatMessage, formatDay } from '../../format/index.ts';
import { useGame, useLogbook } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import {
  Button,
  downloadFile,
  EmptyState,
  FilterChips,
  IconButton,
  Screen,
  Segmented,
  Select,
  Text,
  useChoice,
  useQueryParam,
  useClockValue,
} from '../../ui/index.ts';
import { getLocalDay } from '../../utilities/local-day.ts';
import { FleetSleepBanner } from '../../game/FleetSleepBanner.tsx';
import { toCsv } from './csv.ts';
import { filterEntries, getPeriodStartMs, type Period } from './filters.ts';
import styles from './logbook.module.css';
import { LogbookView } from './LogbookView.tsx';
import { buildNameIndex } from './name-index.ts';
import { TotalsCard } from './TotalsCard.tsx';

export function LogbookScreen(): ReactNode {
  const game = useDeferredValue(useGame());
  const { state } = game;
  const logbook = useLogbook();
  // Unfiltered, the newest entries paint before the totals and the list of pilots.
  const showsTotals = useDeferredValue(true, location.hash.includes('?'));
  const nameIndex = useMemo(
    () => buildNameIndex(game, (showsTotals && logbook) || []),
    [game, logbook, showsTotals],
  );
  // Selecting a pilot remounts the screen, which resets its scroll position and focus.
  const [selectionCount, onPilotSelect] = useReducer((count: number) => count + 1, 0);
  const [since] = useQueryParam('since');
  const [until] = useQueryParam('until');
  const view = useChoice('view', text.views);
  const kind = useChoice('kind', text.kinds);
  const periods = Object.entries(text.periods).filter(([value]) => since ?? value !== 'away');
  const period = useChoice('period', new Map(periods as [Period, string][]));
  const pilot = useChoice(
    'pilot',
    new Map([
      ['all', text.everyone],
      ...(showsTotals ? state.pilots : []).map(({ id, name }) => [String(id), name] as const),
      ...[...nameIndex.formerPilots].map(
        ([id, name]) => [String(id), formatMessage(text.formerPilot, { name })] as const,
      ),
    ]),
  );

  const line = useChoice(
    'line',
    new Map([
      ['all', text.anyLine],
      ...[...nameIndex.lines].map(([id, name]) => [String(id), name] as const),
    ]),
  );

  const lineId = line.value === 'all' ? undefined : Number(line.value);
  const pilotId = pilot.value === 'all' ? undefined : Number(pilot.value);
  const today = useClockValue(getLocalDay);
  const fromMs = getPeriodStartMs(period.value, today) + state.clockOffsetMs;
  const fromSeq = period.value === 'away' ? Number(since) || 0 : 0;
  const toSeq = period.value === 'away' ? Number(until) || Infinity : Infinity;
  // Deferred, so that a tapped control paints before the entries are filtered.
  const shownView = useDeferredValue(view.value);
  const filters = useDeferredValue(
    useMemo(
      () => ({ pilotId, lineId, kind: kind.value, fromMs, fromSeq, toSeq }),
      [pilotId, lineId, kind.value, fromMs, fromSeq, toSeq],
    ),
  );
  const entries = useMemo(() => filterEntries(logbook ?? [], filters), [logbook, filters]);
  const totals = useMemo(() => sumEntries(showsTotals ? entries : []), [entries, showsTotals]);
  const oldest = logbook?.[0];
  const emptyReason = entries.length === 0 && (oldest ? text.noMatch : text.empty);
  const emptyAction = (
    <Button href={oldest ? links.logbook : links.contracts}>
      {oldest ? text.showAll : text.findJob}
    </Button>
  );

  return (
    <Screen
      key={selectionCount}
      title={text.title}
      eyebrow={formatPlural(text.entryCount, entries.length)}
      backHref={links.bridge}
      trailing={
        <IconButton
          icon={Download}
          label={text.exportCsv}
          disabledReason={emptyReason}
          onClick={() => downloadFile(toCsv(game, nameIndex, entries))}
        />
      }
      pane={
        <>
          <FleetSleepBanner />
          <FilterChips label={text.period} {...period} />
          <div className={styles.filters}>
            <Select label={text.pilot} {...pilot} />
            <Select label={text.kind} {...kind} />
            {nameIndex.lines.size > 0 && <Select label={text.line} {...line} />}
          </div>
          <TotalsCard
            totals={totals}
            isPending={!showsTotals || !logbook}
            isPartial={
              filters.kind !== 'all' ||
              filters.pilotId !== undefined ||
              filters.lineId !== undefined
            }
          />
          {oldest && oldest.seq > fromSeq && oldest.atMs >= fromMs && (
            <Text size="sm" tone="muted">
              {formatMessage(text.trimmed, { day: formatDay(toDeviceTimeMs(state, oldest.atMs)) })}
            </Text>
          )}
        </>
      }
    >
      <Segmented label={text.view} {...view} />
      {logbook &&
        (emptyReason && shownView !== 'pilots' ? (
          <EmptyState icon={BookOpen} action={emptyAction}>
            {emptyReason}
          </EmptyState>
        ) : (
          <LogbookView
            view={shownView}
            {...{ filters, game, nameIndex, logbook, entries, totals, onPilotSelect }}
          />
        ))}
    </Screen>
  );
}
