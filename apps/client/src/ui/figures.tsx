import { commonText } from '@deadhead/content';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage } from '../format/index.ts';
import styles from './figures.module.css';
import type { Tone } from './tone.ts';

export function Chip({
  tone = 'muted',
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.chip} data-tone={tone}>
      {Icon && <Icon aria-hidden size="1.1em" />}
      <span>{children}</span>
    </span>
  );
}

interface MeterProps {
  label: string;
  value: number;
  max: number;
  tone?: Tone;
}

interface GaugeProps extends MeterProps {
  /** Defaults to the form "3 of 5". */
  valueText?: string;
  /** If true, renders only the bar. The label and the value remain available to screen readers. */
  bare?: boolean;
}

interface MeterAttributes {
  role: 'meter';
  'data-tone': Tone;
  'aria-label': string;
  'aria-valuenow': number;
  'aria-valuemax': number;
  'aria-valuetext': string;
}

function getMeterAttributes(
  { label, value, max, tone = 'info' }: MeterProps,
  readingText: string = formatMessage(commonText.outOf, { value, max }),
): MeterAttributes {
  return {
    role: 'meter',
    'data-tone': tone,
    'aria-label': label,
    'aria-valuenow': Math.max(0, Math.min(value, max)),
    'aria-valuemax': max,
    'aria-valuetext': readingText,
  };
}

export function Gauge({ valueText, bare, ...meter }: GaugeProps): ReactNode {
  const { label, max } = meter;
  const attributes = getMeterAttributes(meter, valueText);
  const { 'aria-valuenow': clampedValue, 'aria-valuetext': readingText } = attributes;
  return (
    <span className={styles.gauge} {...attributes}>
      {!bare && (
        <>
          <span>{label}</span>
          <b>{readingText}</b>
        </>
      )}
      <span className={styles.track}>
        <span style={{ translate: `${(max > 0 ? (clampedValue / max) * 100 : 0) - 100}%` }} />
      </span>
    </span>
  );
}

export function Pips(meter: MeterProps): ReactNode {
  const { value, max } = meter;
  return (
    <span className={styles.pips} {...getMeterAttributes(meter)}>
      {Array.from({ length: max }, (_, index) => (
        <span key={index} className={index < value ? styles.lit : undefined} />
      ))}
    </span>
  );
}

interface StatsProps {
  items: readonly ({ label: string; value: ReactNode } | false | null | undefined)[];
  /** If true, renders one item per line, with the label left and the value right. */
  lines?: boolean;
}

export function Stats({ items, lines }: StatsProps): ReactNode {
  return (
    <dl className={lines ? styles.lines : styles.stats}>
      {items.map(
        (item) =>
          item && (
            <div key={item.label}>
              <dt>{item.label}</dt>
              <dd>{item.value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
