import { use, type ReactElement } from 'react';
import { LayerGroup } from './LayerGroup.tsx';
import { drawFlame } from './ships/engines.ts';
import { FleetLookContext } from './ships/fleet-look.ts';
import type { Hull } from './ships/hull-shape.ts';
import { HullSection } from './ships/HullSection.tsx';

interface ShipProps {
  hull: Hull;
  /** Selects the ship's refits and, in a livery without trim, its trim colours. */
  shipId?: number;
  flying?: boolean;
  /** SVG transform that positions the ship's centre. */
  transform?: string;
}

/** A complete ship. Must be nested in an `<svg>`. */
export function Ship({ hull, shipId, flying, transform = '' }: ShipProps): ReactElement {
  const engineLevel = use(FleetLookContext).refitsByShipId[shipId ?? -1]?.engines;
  return (
    <g
      transform={`${transform} translate(${-(hull.sternX + hull.holdLength + hull.bowLength) / 2})`}
    >
      {flying && (
        <LayerGroup layers={hull.nozzleYs.flatMap((y) => drawFlame(hull.sternX, y, engineLevel))} />
      )}
      <HullSection hull={hull} section="stern" shipId={shipId} />
      <HullSection hull={hull} section="hold" shipId={shipId} />
      <g transform={`translate(${hull.holdLength})`}>
        <HullSection hull={hull} section="bow" shipId={shipId} />
      </g>
    </g>
  );
}
