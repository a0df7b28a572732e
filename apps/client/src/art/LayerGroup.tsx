import type { ReactElement } from 'react';
import type { Layer } from './shapes.ts';

/** Renders `layers` back to front. Must be nested in an `<svg>`. */
export function LayerGroup({ layers, at }: { layers: Layer[]; at?: string }): ReactElement {
  return (
    <g transform={at} strokeLinecap="round" strokeLinejoin="round">
      {layers.map(([colour, path, strokeWidth, className], index) => (
        <path
          key={index}
          d={path}
          fill={strokeWidth ? 'none' : colour}
          stroke={strokeWidth ? colour : undefined}
          strokeWidth={strokeWidth}
          className={className}
        />
      ))}
    </g>
  );
}
