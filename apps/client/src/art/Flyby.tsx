import { memo, type ReactElement } from 'react';
import { getGlobe } from './globes.ts';
import { Glow } from './Glow.tsx';
import { getHull } from './ships/hulls.ts';
import motion from './motion.module.css';
import { LayerGroup } from './LayerGroup.tsx';
import { CYAN, STEEL } from './palette.ts';
import { Planet } from './Planet.tsx';
import { Ship } from './Ship.tsx';
import { drawStars } from './stars.ts';

/** A ship approaching a planet. Fills its parent's width and fades to transparent at the bottom. */
export const Flyby = memo(function Flyby({
  portId,
  modelId,
  shipId,
}: {
  portId: string;
  modelId: string;
  shipId?: number;
}): ReactElement {
  const { air = STEEL, backdrop } = getGlobe(portId);
  // A globe with a backdrop fills its box, so it is drawn whole.
  const frame = backdrop ? { x: 215, y: 2, size: 165 } : { x: 195, y: 15, size: 240 };
  return (
    <svg
      aria-hidden
      viewBox="0 0 400 190"
      width="100%"
      preserveAspectRatio="xMidYMid slice"
      style={{ display: 'block', maskImage: 'linear-gradient(#000 65%, #0000)' }}
    >
      <LayerGroup layers={drawStars(portId, 400, 130)} />
      <Glow x={315} y={135} radius={210} colour={air} />
      <Planet portId={portId} {...frame} />
      <LayerGroup layers={[[CYAN + '33', 'M14 34l44 6M4 96l30 4m36 12l50 7', 1.5, motion.pulse]]} />
      <g className={motion.drift}>
        <Ship
          hull={getHull(modelId)}
          shipId={shipId}
          flying
          transform="translate(118 72) rotate(8) scale(.9)"
        />
      </g>
    </svg>
  );
});
