import { forecastText } from '@deadhead/content';
import { sumSpanMs } from '@deadhead/sim/queries';
import type { Span } from '@deadhead/sim/queries';
import { clsx } from 'clsx';
import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Cluster, Text } from '../../ui/index.ts';
import styles from './forecast.module.css';
import { formatSpan } from './waits.ts';

/** The legend for the activity kinds in `spans`. */
export function Legend({
  spans,
  withTimes,
}: {
  spans: readonly Span[];
  withTimes?: boolean;
}): ReactNode {
  return (
    <Cluster gap="xs" className={styles.legend}>
      {uniq(spans.map(({ kind }) => kind)).map((kind) => (
        <Text key={kind} size="sm">
          <span className={clsx(styles.key, styles[kind])} />
          {forecastText.activities[kind]}{' '}
          {withTimes && formatSpan(sumSpanMs(spans.filter((span) => span.kind === kind)))}
        </Text>
      ))}
    </Cluster>
  );
}
