import { memo, type ReactElement } from 'react';
import { Glow } from './Glow.tsx';
import { LayerGroup } from './LayerGroup.tsx';
import { AMBER, LAMP } from './palette.ts';
import { createEllipsePath } from './shapes.ts';

interface SunProps {
  /** The centre. */
  x?: number;
  y?: number;
  /** Radius of the disc. The glow's radius is four times this. */
  radius?: number;
}

/** Must be nested in an `<svg>`. */
export const Sun = memo(function Sun({ x = 0, y = 0, radius = 12 }: SunProps): ReactElement {
  return (
    <g aria-hidden pointerEvents="none">
      <Glow x={x} y={y} radius={radius * 4} colour="#ff9a3c" />
      <LayerGroup
        layers={[
          [AMBER + '55', createEllipsePath(x, y, radius * 1.35)],
          [LAMP, createEllipsePath(x, y, radius)],
          ['#fff8e3', createEllipsePath(x, y, radius * 0.72)],
        ]}
      />
    </g>
  );
});
