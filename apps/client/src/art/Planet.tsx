import { memo, useId, type ReactElement } from 'react';
import { getGlobe } from './globes.ts';
import { LayerGroup } from './LayerGroup.tsx';
import { SHADE } from './palette.ts';
import type { Globe } from './planets/globe.ts';
import { createEllipsePath } from './shapes.ts';

interface GlobeArtProps {
  globe: Globe;
  size: number;
  /** Completed project stages. At 3, the globe's `settled` layers are drawn. */
  stage?: number;
  /** The top left corner, when nested in another svg. */
  x?: number;
  y?: number;
}

const SPHERE = createEllipsePath(0, 0, 46);

export function GlobeArt({ globe, size, stage = 0, x, y }: GlobeArtProps): ReactElement {
  const clipId = useId();
  const { ground, air, outline = SPHERE, backdrop, surface, settled = [] } = globe;
  return (
    <svg
      aria-hidden
      viewBox="-50 -50 100 100"
      x={x}
      y={y}
      width={size}
      height={size}
      style={{ flex: 'none' }}
    >
      <clipPath id={clipId}>
        <path d={outline} />
      </clipPath>
      {backdrop && <LayerGroup layers={backdrop.layers} />}
      <g transform={backdrop?.bodyTransform}>
        {air && <circle r="50" fill={air} opacity=".2" />}
        <path d={outline} fill={ground} />
        <g clipPath={`url(#${clipId})`}>
          <LayerGroup
            layers={[
              ...surface,
              [SHADE, 'M22-46A52 52 0 0 1-46 22V50H50V-46'],
              [SHADE, 'M36-36A52 52 0 0 1-36 36V50H50V-36'],
              ...(stage >= 3 ? settled : []),
              ['#ffffff44', outline === SPHERE ? 'M-42-11A43 43 0 0 1-11-42' : '', 2],
            ]}
          />
        </g>
      </g>
    </svg>
  );
}

export const Planet = memo(function Planet({
  portId,
  ...rest
}: Omit<GlobeArtProps, 'globe'> & { portId: string }): ReactElement {
  return <GlobeArt globe={getGlobe(portId)} {...rest} />;
});
