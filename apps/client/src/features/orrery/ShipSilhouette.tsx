import { memoize } from 'es-toolkit';
import { memo, type ReactNode } from 'react';
import type { Layer } from '../../art/shapes.ts';
import { getHull } from '../../art/ships/hulls.ts';
import styles from './Orrery.module.css';

/** The length of a hull is raised to this power, so that the smallest stays legible beside the largest. */
const LENGTH_EXPONENT = 0.45;
const REFERENCE_LENGTH = 150;

/** The filled layers as one path. The prefix resets the origin of a layer that starts with a relative move. */
function mergeFills(layers: Layer[]): string {
  return layers.map(([, path, strokeWidth]) => (strokeWidth ? '' : `M0 0${path}`)).join('');
}

const drawSilhouette = memoize((modelId: string): ReactNode => {
  const { sternX, holdLength, bowLength, stern, hold, bow } = getHull(modelId);
  const scale = (REFERENCE_LENGTH / (holdLength + bowLength - sternX)) ** (1 - LENGTH_EXPONENT);
  const shape = (
    <>
      <path d={mergeFills(stern)} />
      <path d={`${mergeFills(hold)}M0-3H${holdLength}V3H0z`} />
      <path d={mergeFills(bow)} transform={`translate(${holdLength})`} />
    </>
  );
  return (
    <g transform={`scale(${scale}) translate(${-(sternX + holdLength + bowLength) / 2})`}>
      <path d={`M${sternX}-13l-44 13 44 13z`} className={styles.flame} />
      <g className={styles.outline}>{shape}</g>
      <g className={styles.plating}>{shape}</g>
    </g>
  );
});

/** A model's outline in flat colours, which stays legible at 20 px and costs seven paths. */
export const ShipSilhouette = memo(function ShipSilhouette({
  modelId,
}: {
  modelId: string;
}): ReactNode {
  return (
    <svg aria-hidden viewBox="-90 -50 180 100" className={styles.silhouette}>
      {drawSilhouette(modelId)}
    </svg>
  );
});
