import { windowsText as text } from '@deadhead/content';
import { HOUR_MS, toDeviceTimeMs } from '@deadhead/sim';
import { getRouteFigures } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { Craft, Route } from '@deadhead/sim/queries';
import { memo, useMemo, type PointerEvent, type ReactNode } from 'react';
import {
  formatMessage,
  formatCredits,
  formatDay,
  formatDuration,
  formatKm,
} from '../../format/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import type { RouteViewProps } from './craft.ts';
import styles from './windows.module.css';

export const METRICS = ['distanceKm', 'durationMs', 'payPerHour'] as const;
export type Metric = (typeof METRICS)[number];
export const metricFormats: Record<Metric, (value: number) => string> = {
  distanceKm: formatKm,
  durationMs: formatDuration,
  payPerHour: formatCredits,
};

const WIDTH = 320;
const HEIGHT = 120;
/** Keeps the curve inside the frame. */
const MARGIN = 10;
const STEP_MS = 3 * HOUR_MS;

interface RouteChartProps extends RouteViewProps {
  metric: Metric;
  aheadMs: number;
  /** The metric at the slider's time. */
  value: number;
}

interface Series {
  samples: (ReturnType<typeof getRouteFigures> & { atMs: number })[];
  low: number;
  high: number;
  x: (atMs: number) => number;
  y: (value: number) => number;
}

function computeSeries(game: Game, route: Route, craft: Craft, metric: Metric): Series {
  const { nowMs } = game.state;
  const spanMs = game.rules.windowHorizonMs;
  // Samples are aligned to a fixed grid, so the sky's position cache is reused between renders.
  const firstMs = nowMs - (nowMs % STEP_MS);
  const samples = Array.from({ length: Math.ceil(spanMs / STEP_MS) + 2 }, (_, step) => {
    const atMs = Math.min(Math.max(firstMs + step * STEP_MS, nowMs), nowMs + spanMs);
    return { atMs, ...getRouteFigures(game, route, craft.spec, atMs) };
  });
  const values = samples.map((sample) => sample[metric]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (atMs: number): number => Math.min(Math.max((atMs - nowMs) / spanMs, 0), 1) * WIDTH;
  const y = (value: number): number =>
    MARGIN + (HEIGHT - 2 * MARGIN) * (high > low ? (high - value) / (high - low) : 0.5);
  return { samples, low, high, x, y };
}

type PlotProps = Pick<RouteChartProps, 'craft' | 'windows' | 'metric'> & Series;

/** The part of the chart that does not depend on the slider. */
const Plot = memo(function Plot(props: PlotProps): ReactNode {
  const { craft, windows, metric, samples, low, high, x, y } = props;
  const formatPoint = (sample: (typeof samples)[number]): string =>
    `${x(sample.atMs).toFixed(1)} ${y(sample[metric]).toFixed(1)}`;
  const curve = `M${samples.map(formatPoint).join(' ')}`;
  const flyable = samples
    .map((sample, step) =>
      sample.obstacle
        ? ''
        : (step === 0 || samples[step - 1]?.obstacle ? 'M' : 'L') + formatPoint(sample),
    )
    .join('');

  const { rangeKm } = craft.spec;
  return (
    <>
      <rect className={styles.well} width={WIDTH} height={HEIGHT} rx="6" />
      {windows.map(({ opensMs, closesMs, kind }) => (
        <rect
          key={opensMs}
          className={kind === 'missed' ? styles.missed : styles.window}
          x={x(opensMs)}
          width={x(closesMs) - x(opensMs)}
          height={HEIGHT}
        />
      ))}
      <path className={styles.area} d={`${curve}V${HEIGHT}H0Z`} />
      <path className={styles.curve} d={curve} />
      <path className={styles.flyable} d={flyable} />
      {metric === 'distanceKm' && rangeKm > low && rangeKm < high && (
        <path className={styles.range} d={`M0 ${y(rangeKm)}h${WIDTH}`} />
      )}
    </>
  );
});

export function RouteChart(props: RouteChartProps): ReactNode {
  const { game, route, craft, windows, metric, aheadMs, value, onSeek } = props;
  const spanMs = game.rules.windowHorizonMs;
  const series = useMemo(
    () => computeSeries(game, route, craft, metric),
    [game, route, craft, metric],
  );

  function handlePointer(event: PointerEvent<SVGSVGElement>): void {
    if (!event.buttons) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onSeek(Math.round(Math.min(Math.max((event.clientX - left) / width, 0), 1) * spanMs));
  }

  const cursorX = series.x(game.state.nowMs + aheadMs);
  const format = metricFormats[metric];
  const { rangeKm, model } = craft.spec;
  const formatDayAt = (fraction: number): string =>
    formatDay(toDeviceTimeMs(game.state, game.state.nowMs + spanMs * fraction));
  // The labels are outside the SVG, so that they scale with the browser's text size.
  return (
    <div className={styles.chart}>
      <p>
        <span>{[...new Set([series.low, series.high].map(format))].join(' – ')}</span>
        {metric === 'distanceKm' && (
          <span className={styles.reach}>
            {formatMessage(text.range, { name: model.name, range: format(rangeKm) })}
          </span>
        )}
      </p>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={formatMessage(text.chart, {
          metric: text.metrics[metric],
          from: getPortInSentence(game, route.fromId),
          to: getPortInSentence(game, route.toId),
        })}
        onPointerDown={handlePointer}
        onPointerMove={handlePointer}
      >
        <Plot {...series} {...{ craft, windows, metric }} />
        <path className={styles.cursor} d={`M${cursorX} 0v${HEIGHT}`} />
        <circle className={styles.dot} cx={cursorX} cy={series.y(value)} r="4.5" />
      </svg>
      <p aria-hidden className={styles.days}>
        <span>{text.now}</span>
        <span>{formatDayAt(0.5)}</span>
        <span>{formatDayAt(1)}</span>
      </p>
    </div>
  );
}
