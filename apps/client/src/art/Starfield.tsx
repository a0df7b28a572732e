import { useId, type ReactElement } from 'react';
import styles from './backdrops.module.css';
import { LayerGroup } from './LayerGroup.tsx';
import { drawStars } from './stars.ts';

const SEED = 1;
const TILE_PX = 640;
const STARS_PER_TILE = 200;

/** Fills its positioned parent. Stars keep their size, however large the parent is. */
export function Starfield(): ReactElement {
  const id = useId();
  return (
    <svg aria-hidden width="100%" height="100%" className={styles.starfield}>
      <pattern id={id} width={TILE_PX} height={TILE_PX} patternUnits="userSpaceOnUse">
        <LayerGroup layers={drawStars(SEED, TILE_PX, STARS_PER_TILE)} />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
}
