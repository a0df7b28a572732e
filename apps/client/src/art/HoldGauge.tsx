import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { getClassLook } from './goods/class-looks.ts';
import styles from './HoldGauge.module.css';
import { getHull } from './ships/hulls.ts';
import { HullSection } from './ships/HullSection.tsx';
import outline from './ships/outline.module.css';

interface HoldGaugeProps {
  modelId: string;
  shipId?: number;
  holdT: number;
  loads: readonly { id: string | number; massT: number; classId: string; label: string }[];
  /** Position of the full-hold threshold marker, from 0 to 100. */
  fullAtPct?: number;
  /** If true, highlights the hold. */
  isFull?: boolean;
}

/** A cutaway of a ship, showing `loads` in its hold. The hold stretches to the parent's width. */
export function HoldGauge({
  modelId,
  shipId,
  holdT,
  loads,
  fullAtPct,
  isFull,
}: HoldGaugeProps): ReactElement {
  const hull = getHull(modelId);
  const { sternX, bowLength } = hull;
  return (
    <div aria-hidden className={styles.gauge}>
      <svg className={outline.outlined} viewBox={`${sternX} -27 ${-sternX} 54`}>
        <HullSection hull={hull} section="stern" shipId={shipId} />
      </svg>
      <div className={clsx(styles.hold, isFull && styles.full)}>
        {fullAtPct && <div className={styles.mark} style={{ left: `${fullAtPct}%` }} />}
        {loads.map(({ id, massT, classId, label }) => (
          <div
            key={id}
            className={styles.load}
            style={{ width: `${(100 * massT) / holdT}%`, background: getClassLook(classId).color }}
          >
            <span className={styles.label}>{label}</span>
          </div>
        ))}
      </div>
      <svg className={outline.outlined} viewBox={`0 -27 ${bowLength} 54`}>
        <HullSection hull={hull} section="bow" shipId={shipId} />
      </svg>
    </div>
  );
}
