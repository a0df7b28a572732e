import { windowsText as text } from '@deadhead/content';
import { HOUR_MS } from '@deadhead/sim';
import { getRouteFigures } from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { formatMessage, formatTonnes, joinFacts } from '../../format/index.ts';
import { Card, Chip, Cluster, Segmented, Text } from '../../ui/index.ts';
import { formatGameClock } from '../../game/text/names.ts';
import type { RouteViewProps } from './craft.ts';
import { METRICS, metricFormats, RouteChart } from './RouteChart.tsx';
import type { Metric } from './RouteChart.tsx';
import styles from './windows.module.css';

export function RouteCard(props: RouteViewProps & { aheadMs: number }): ReactNode {
  const { game, route, craft, aheadMs, onSeek } = props;
  const [metric, setMetric] = useState<Metric>('distanceKm');
  const atMs = game.state.nowMs + aheadMs;
  const figures = getRouteFigures(game, route, craft.spec, atMs);
  const when = aheadMs
    ? formatMessage(text.leaving, { time: formatGameClock(game, atMs) })
    : text.leavingNow;
  const isOwned = craft.ships.length > 0;
  const inRange = isOwned
    ? text.inRange
    : formatMessage(text.notOwned, { model: craft.spec.model.name });
  const reach = figures.obstacle ? text.obstacles[figures.obstacle] : inRange;
  const readings = METRICS.map((each) => metricFormats[each](figures[each]));
  return (
    <Card gap="xs">
      <Cluster spread>
        <Text strong>{when}</Text>
        <Chip tone={figures.obstacle ? 'error' : isOwned ? 'good' : 'muted'}>{reach}</Chip>
      </Cluster>
      <RouteChart {...props} metric={metric} value={figures[metric]} />
      <input
        className={styles.slider}
        type="range"
        aria-label={text.slider}
        aria-valuetext={joinFacts(when, ...readings, reach)}
        max={game.rules.windowHorizonMs / HOUR_MS}
        value={Math.round(aheadMs / HOUR_MS)}
        onChange={({ target }) => onSeek(target.valueAsNumber * HOUR_MS)}
      />
      <Segmented
        label={text.metric}
        options={METRICS.map((value, index) => ({
          value,
          label: (
            <span className={styles.metric}>
              <small>{text.metrics[value]}</small> <b>{readings[index]}</b>
            </span>
          ),
        }))}
        value={metric}
        onChange={setMetric}
      />
      {metric === 'payPerHour' && figures.cargoClass && (
        <Text size="xs" tone="muted">
          {formatMessage(text.payNote, {
            mass: formatTonnes(figures.loadT),
            class: figures.cargoClass.name,
          })}
        </Text>
      )}
    </Card>
  );
}
