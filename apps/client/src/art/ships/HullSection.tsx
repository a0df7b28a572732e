import { use, useId, type ReactElement } from 'react';
import { LayerGroup } from '../LayerGroup.tsx';
import { FleetLookContext } from './fleet-look.ts';
import { getTrimColour, paintSection, PATTERN_PATHS } from './paint.ts';
import { drawArmour, drawEngineRings, drawPods } from './refits.ts';
import { AMBER, HULL } from '../palette.ts';
import type { Hull } from './hull-shape.ts';

interface HullSectionProps {
  hull: Hull;
  section: 'stern' | 'hold' | 'bow';
  shipId: number | undefined;
}

/** One section of a ship, with the company's livery and the ship's refits. */
export function HullSection({ hull, section, shipId }: HullSectionProps): ReactElement {
  const clipId = useId();
  const { paint, refitsByShipId } = use(FleetLookContext);
  const refits = refitsByShipId[shipId ?? -1] ?? {};
  const layers = paintSection(hull, section, paint, shipId);
  const platingIndex = hull[section].findIndex(([colour]) => colour === HULL);
  const platingPath = layers[platingIndex]?.[1];
  const patternPath = PATTERN_PATHS[paint.patternId];
  const overlay = drawArmour(hull, refits);
  if (patternPath) overlay.unshift([getTrimColour(paint, 'bow', AMBER, shipId), patternPath]);
  if (section === 'stern') layers.push(...drawEngineRings(hull, refits));
  if (section === 'hold') layers.push(...drawPods(hull, refits));
  if (!platingPath || overlay.length === 0) return <LayerGroup layers={layers} />;
  return (
    <>
      <LayerGroup layers={layers.slice(0, platingIndex + 1)} />
      <clipPath id={clipId}>
        <path d={platingPath} />
      </clipPath>
      <g clipPath={`url(#${clipId})`}>
        <LayerGroup layers={overlay} />
      </g>
      <LayerGroup layers={layers.slice(platingIndex + 1)} />
    </>
  );
}
