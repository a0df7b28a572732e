import { memo, type ReactElement } from 'react';
import { getHull } from './ships/hulls.ts';
import { LayerGroup } from './LayerGroup.tsx';
import { AMBER, IRON, LAMP, STEEL } from './palette.ts';
import { createEllipsePath, repeatPath } from './shapes.ts';
import { Ship } from './Ship.tsx';

const DOOR = 'M20 128V34l24-22h312l24 22v94z';

/** A ship in a hangar. The doorway is transparent, so the background shows through it. */
export const Hangar = memo(function Hangar({
  modelId,
  shipId,
}: {
  modelId: string;
  shipId?: number;
}): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 400 200">
      <LayerGroup
        layers={[
          ['#1b2544', 'M0 0v200h400V0z' + DOOR],
          [IRON, DOOR, 5],
          ['#263252', 'M20 130h360l20 16v54H0v-54'],
          [AMBER, repeatPath(20, (i) => `M${24 + i * 18} 131h9l-4 5h-9`)],
          [LAMP, repeatPath(6, (i) => `M${68 + i * 50} 5h14`), 2.5],
          ['#0b112177', createEllipsePath(200, 187, 120, 8)],
          [IRON, 'M180 186l8-40h24l8 40'],
          [STEEL, 'M172 187h56', 4],
        ]}
      />
      <Ship hull={getHull(modelId)} shipId={shipId} transform="translate(200 140) scale(1.35)" />
    </svg>
  );
});
