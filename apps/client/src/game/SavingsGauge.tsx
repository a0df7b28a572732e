import { goalsText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { formatMessage, formatPrice } from '../format/index.ts';
import { Gauge } from '../ui/index.ts';

interface SavingsGaugeProps {
  credits: number;
  price: number;
  /** True if `price` includes a bay. */
  withBay?: boolean;
  /** What `price` buys, if that is not the row's own subject. */
  name?: string;
}

/** A full-width gauge of `credits` towards `price`, for use inside a `Row`. */
export function SavingsGauge({ credits, price, withBay, name }: SavingsGaugeProps): ReactNode {
  const template = withBay ? goalsText.savingWithBay : goalsText.saving;
  return (
    <span style={{ flex: '1 1 100%' }}>
      <Gauge
        tone="gold"
        label={formatMessage(name ? goalsText.savingFor : template, {
          name: name ?? '',
          price: formatPrice(price),
        })}
        valueText={formatMessage(goalsText.toGo, { amount: formatPrice(price - credits) })}
        value={credits}
        max={price}
      />
    </span>
  );
}
