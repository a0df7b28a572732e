import { fleetText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { getTripProgress } from '@deadhead/sim/queries';
import type { Ship, State } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatPercent } from '../../format/index.ts';
import { Countdown, Gauge, useClockValue } from '../../ui/index.ts';
import styles from './fleet.module.css';

interface ProgressProps {
  state: State;
  ship: Ship;
}

/** The progress of the ship's trip or refit. Renders nothing if it has neither. */
export function Progress({ state, ship: { trip, shop } }: ProgressProps): ReactNode {
  const span = trip ?? (shop && { departureMs: shop.fromMs, arrivalMs: shop.untilMs });
  const pct = useClockValue((nowMs) =>
    span ? Math.floor(100 * getTripProgress(span, nowMs + state.clockOffsetMs)) : 0,
  );
  if (!span) return null;
  return (
    <span className={styles.progress}>
      <Gauge
        bare
        label={fleetText.progress}
        value={pct}
        max={100}
        valueText={formatPercent(pct / 100)}
        tone={trip ? 'info' : 'violet'}
      />
      <span>
        <Countdown untilMs={toDeviceTimeMs(state, span.arrivalMs)} template={fleetText.left} />
      </span>
    </span>
  );
}
