import { logbookText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { formatMessage, formatCredits } from '../../format/index.ts';
import styles from './logbook.module.css';

export interface ChartPoint {
  label: string;
  credits: number;
}

interface ColumnChartProps {
  title: string;
  points: readonly ChartPoint[];
  /** Replaces the last point's label on the axis. */
  endLabel?: string;
}

/** A column chart of credits over time. Negative values extend below the baseline. */
export function ColumnChart({ title, points, endLabel }: ColumnChartProps): ReactNode {
  const amounts = points.map(({ credits }) => credits);
  const maxCredits = Math.max(1, ...amounts);
  const range = maxCredits - Math.min(0, ...amounts);
  const best = points.find(({ credits }) => credits === maxCredits);
  const caption =
    best &&
    formatMessage(logbookText.charts.best, {
      label: best.label,
      amount: formatCredits(maxCredits),
    });
  const toPercentHeight = (credits: number): string => `${(credits / range) * 100}%`;

  return (
    <figure className={styles.chart} aria-label={title}>
      <figcaption>{caption}</figcaption>
      <div className={styles.columns} style={{ gap: `${20 / points.length}%` }} aria-hidden>
        {points.map(({ label, credits }, index) => (
          <span
            key={index}
            title={`${label}: ${formatCredits(credits)}`}
            data-tone={credits < 0 ? 'error' : credits > 0 ? 'good' : undefined}
            style={{
              height: toPercentHeight(Math.abs(credits)),
              bottom: toPercentHeight(range - maxCredits + Math.min(0, credits)),
            }}
          />
        ))}
      </div>
      <p className={styles.spread} aria-hidden>
        <span>{points[0]?.label}</span>
        <span>{endLabel ?? (points.length > 1 && points.at(-1)?.label)}</span>
      </p>
    </figure>
  );
}
