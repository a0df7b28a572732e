import type { Span } from '@deadhead/sim/queries';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './forecast.module.css';

/** Hidden from screen readers, because the adjacent text has the same information. */
export function Timeline({ spans, thin }: { spans: readonly Span[]; thin?: boolean }): ReactNode {
  return (
    <span aria-hidden className={clsx(styles.bar, thin && styles.thin)}>
      {spans.map(({ kind, fromMs, toMs }, index) => (
        <span key={index} className={styles[kind]} style={{ flex: toMs - fromMs }} />
      ))}
    </span>
  );
}
