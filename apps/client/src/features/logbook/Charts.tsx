import { logbookText } from '@deadhead/content';
import { getEntryPilotId, sumEntriesBy, sumSpending } from '@deadhead/sim/queries';
import type { Entry, Game, Totals } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatMessage, formatDay, formatPercent } from '../../format/index.ts';
import { Card, Gauge, Grid, Money, Text, useClockValue, type Tone } from '../../ui/index.ts';
import { getLocalDay, getLocalDayStartMs } from '../../utilities/local-day.ts';
import { getPortName } from '../../game/text/names.ts';
import { ColumnChart, type ChartPoint } from './ColumnChart.tsx';
import styles from './logbook.module.css';
import type { NameIndex } from './name-index.ts';

const MAX_BARS = 8;
const text = logbookText.charts;

function ChartCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card role="group" aria-label={title}>
      <Text as="h2" size="md" strong>
        {title}
      </Text>
      {children}
    </Card>
  );
}

/** Largest first. The labels and amounts are text, so the bars are only decoration. */
function Bars({
  title,
  points,
  tone,
}: {
  title: string;
  points: ChartPoint[];
  tone: Tone;
}): ReactNode {
  if (points.length === 0) return null;
  const bars = points.toSorted((a, b) => b.credits - a.credits);
  const maxCredits = Math.max(1, ...bars.map(({ credits }) => Math.abs(credits)));
  const renderBar = ({ label, credits }: ChartPoint, index: number): ReactNode => (
    <p key={index} className={styles.bar} data-tone={credits < 0 ? 'error' : tone}>
      <bdi>{label}</bdi> <Money credits={credits} bare />
      <i style={{ width: `${(Math.abs(credits) / maxCredits) * 100}%` }} />
    </p>
  );
  const rest = bars.length > MAX_BARS + 1 ? bars.splice(MAX_BARS) : [];
  return (
    <ChartCard title={title}>
      {bars.map(renderBar)}
      {rest.length > 0 && (
        <details className={styles.more}>
          <summary>{formatMessage(text.others, { count: rest.length })}</summary>
          {rest.map(renderBar)}
        </details>
      )}
    </ChartCard>
  );
}

/** One point for each local day from the first with an entry to `today`, including empty days. */
function listDayPoints(profitByDay: ReadonlyMap<number, number>, today: number): ChartPoint[] {
  const days = [today, ...profitByDay.keys()];
  const firstDay = Math.min(...days);
  return Array.from({ length: Math.max(...days) - firstDay + 1 }, (_, index) => ({
    label: formatDay(getLocalDayStartMs(firstDay + index)),
    credits: profitByDay.get(firstDay + index) ?? 0,
  }));
}

function listProfitPoints<Key>(
  groups: ReadonlyMap<Key, Totals>,
  getLabel: (key: Key) => string,
): ChartPoint[] {
  return [...groups]
    .filter(([, { deliveries, deadheads }]) => deliveries + deadheads > 0)
    .map(([key, { profit }]) => ({ label: getLabel(key), credits: profit }));
}

/** Both directions share a key, so that a deadhead back is subtracted from the route's profit. */
function getRouteKey(entry: Entry): string | undefined {
  if (!('fromId' in entry)) return undefined;
  const { fromId, toId } = entry;
  return fromId < toId ? `${fromId} ${toId}` : `${toId} ${fromId}`;
}

interface ChartsProps {
  game: Game;
  nameIndex: NameIndex;
  entries: readonly Entry[];
  totals: Totals;
  profitByDay: ReadonlyMap<number, number>;
}

export function Charts({ game, nameIndex, entries, totals, profitByDay }: ChartsProps): ReactNode {
  const days = listDayPoints(profitByDay, useClockValue(getLocalDay));
  const legCount = totals.deliveries + totals.deadheads;
  const formatRoute = (route: string): string => {
    const [a = '', b = ''] = route.split(' ').map((portId) => getPortName(game, portId));
    return formatMessage(text.pair, { a, b });
  };
  const spending = [...sumSpending(entries)].map(([purpose, credits]) => ({
    label: text.purposes[purpose],
    credits,
  }));

  return (
    <>
      <ChartCard title={text.byDay}>
        <ColumnChart title={text.byDay} points={days} />
        <details className={styles.more}>
          <summary>{text.figures}</summary>
          {days
            .filter(({ credits }) => credits !== 0)
            .reverse()
            .map(({ label, credits }, index) => (
              <p key={index} className={styles.spread}>
                {label} <Money credits={credits} exact />
              </p>
            ))}
        </details>
      </ChartCard>
      <Grid>
        <Bars
          title={text.byRoute}
          tone="info"
          points={listProfitPoints(sumEntriesBy(entries, getRouteKey), formatRoute)}
        />
        <Bars
          title={text.byPilot}
          tone="violet"
          points={listProfitPoints(sumEntriesBy(entries, getEntryPilotId), nameIndex.pilot)}
        />
        <Bars title={text.spending} tone="gold" points={spending} />
        {legCount > 0 && (
          <ChartCard title={text.empty}>
            <Gauge
              label={formatMessage(text.emptyLegs, { empty: totals.deadheads, legs: legCount })}
              value={totals.deadheads}
              max={legCount}
              valueText={formatPercent(totals.deadheads / legCount)}
              tone="error"
            />
          </ChartCard>
        )}
      </Grid>
    </>
  );
}
