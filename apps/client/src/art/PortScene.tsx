import { memo, useId, type ReactElement } from 'react';
import { LayerGroup } from './LayerGroup.tsx';
import { GlobeArt } from './Planet.tsx';
import { getPortLook } from './port-look.ts';
import { drawSpaceport } from './ports/spaceport.ts';
import { drawScene } from './ports/scenes.ts';
import { drawStars } from './stars.ts';

interface PortSceneProps {
  portId: string;
  /** Finished project stages, 0 to 3. */
  stage: number;
  /** Leased bays, 0 to 8. */
  bays: number;
}

/** Fills its parent's width at 2:1, and crops to the parent's height if that is fixed. */
export const PortScene = memo(function PortScene({
  portId,
  stage,
  bays,
}: PortSceneProps): ReactElement {
  const skyId = useId();
  const {
    sky,
    isOvercast,
    neighbour,
    background,
    ground,
    stages,
    foreground = [],
  } = drawScene(getPortLook(portId));
  return (
    <svg
      aria-hidden
      viewBox="0 -150 400 200"
      preserveAspectRatio="xMidYMax slice"
      style={{ display: 'block', width: '100%', height: '100%' }}
    >
      <linearGradient id={skyId} x2="0" y2="1">
        {sky.map((colour, index) => (
          <stop key={index} offset={index / 2} stopColor={colour} />
        ))}
      </linearGradient>
      <path d="M0-150h400V10H0" fill={`url(#${skyId})`} />
      {!isOvercast && <LayerGroup layers={drawStars(portId, 400, 160)} at="translate(0 -460)" />}
      {neighbour && <GlobeArt {...neighbour} />}
      <LayerGroup
        layers={[
          ...background,
          ...stages.slice(0, stage).reverse().flat(),
          ...ground,
          ...(stage >= stages.length ? foreground : []),
          ...drawSpaceport(bays),
        ]}
      />
    </svg>
  );
});
