import type { ReactNode } from 'react';
import { LayerGroup } from '../../art/LayerGroup.tsx';
import { drawStars } from '../../art/stars.ts';
import { CLOSE_UP_HEIGHT, WIDTH } from './chart.ts';
import styles from './OrreryFrame.module.css';

export const STARS = <LayerGroup layers={drawStars('orrery', WIDTH, 110)} />;

/** An empty close-up. It reserves the orrery's size, so that nothing moves when that loads. */
export function OrreryPlaceholder(): ReactNode {
  return (
    <div className={styles.viewport} data-close-up>
      <div className={styles.frame} style={{ aspectRatio: WIDTH / CLOSE_UP_HEIGHT }}>
        <svg aria-hidden viewBox={`0 0 ${WIDTH} ${CLOSE_UP_HEIGHT}`} className={styles.stars}>
          {STARS}
        </svg>
      </div>
    </div>
  );
}
