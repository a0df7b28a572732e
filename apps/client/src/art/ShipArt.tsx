import { memo, type ReactElement } from 'react';
import { getHull } from './ships/hulls.ts';
import outline from './ships/outline.module.css';
import { Ship } from './Ship.tsx';

interface ShipArtProps {
  modelId: string;
  /** Selects the ship's refits and trim colours. If omitted, draws a new ship. */
  shipId?: number;
  flying?: boolean;
  /** In pixels; the height is 0.4 of it. */
  width?: number;
  /** If true, scales the ship to fill `width`. Otherwise, models keep their relative sizes. */
  isCropped?: boolean;
}

export const ShipArt = memo(function ShipArt({
  modelId,
  shipId,
  flying,
  width = 120,
  isCropped,
}: ShipArtProps): ReactElement {
  const hull = getHull(modelId);
  // Small ships are scaled up to stay legible in lists.
  const listScale = hull.holdLength + hull.bowLength < 80 ? 1.15 : 1;
  const scale = isCropped ? 150 / (hull.holdLength + hull.bowLength - hull.sternX) : listScale;
  return (
    <svg
      aria-hidden
      className={outline.outlined}
      viewBox="-100 -38 190 76"
      width={width}
      height={width * 0.4}
      style={{ flex: 'none', overflow: 'visible' }}
    >
      <Ship
        hull={hull}
        shipId={shipId}
        flying={flying}
        transform={`translate(${isCropped ? -5 : 7}) scale(${scale})`}
      />
    </svg>
  );
});
