import type { RefitPartId } from '@deadhead/content';
import type { ReactElement } from 'react';
import { createRectPath } from './rect.ts';
import { LayerGroup } from './LayerGroup.tsx';
import { AMBER, BLUE, CORAL, CYAN, GREEN, HULL, IRON, SHADE, SHINE, STEEL } from './palette.ts';
import { createEllipsePath, repeatPath, type Layer } from './shapes.ts';

const PARTS: Record<RefitPartId, Layer[]> = {
  hold: [
    [STEEL, 'M8 44V12l8-8h32l8 8v32z', 3],
    [BLUE, createRectPath(13, 26, 18, 15, 2)],
    [CORAL, createRectPath(33, 26, 18, 15, 2)],
    [AMBER, createRectPath(21, 10, 22, 14, 2)],
    [SHADE, repeatPath(3, (i) => `M${17 + i * 5} 30v7m20 0v-7M${27 + i * 5} 14v6`), 2],
  ],
  engines: [
    [CYAN + '44', 'M27 10Q12 8 0 24q12 16 27 14'],
    [CYAN, 'M27 14Q17 13 7 24q10 11 20 10'],
    [HULL, 'M27 19q-6 0-11 5 5 5 11 5'],
    [STEEL, 'M26 7q12 1 17 11v12q-5 10-17 11'],
    [CORAL, 'M58 14L53 3h-8l2 11v20l-2 11h8l5-11'],
    [HULL, createRectPath(41, 12, 22, 24, 5)],
    [IRON, 'M47 18h10m-10 4h10M27 8v32', 2],
    [SHADE, 'M26 28h37v3q0 5-5 5H39q-5 4-13 5'],
  ],
  tanks: [
    [STEEL, 'M20 9V4h24v5M12 45h40', 3],
    [GREEN, createRectPath(9, 8, 22, 36, 11) + createRectPath(33, 8, 22, 36, 11)],
    [HULL, 'M9 27h46v5H9'],
    [SHINE, 'M14 22v-3q0-5 5-6M38 22v-3q0-5 5-6', 2.5],
    [SHADE, 'M23 8q8 2 8 11v14q0 9-8 11zM47 8q8 2 8 11v14q0 9-8 11z'],
  ],
  hull: [
    [STEEL, 'M32 1l21 7v15q0 16-21 24Q11 39 11 23V8'],
    [HULL, 'M32 6l16 5v12q0 12-16 19-16-7-16-19V11'],
    [BLUE, 'M16 21l16 7 16-7q0 5-1 7l-15 7-15-7q-1-2-1-7'],
    [
      IRON,
      createEllipsePath(22, 15, 1.5) +
        createEllipsePath(32, 12, 1.5) +
        createEllipsePath(42, 15, 1.5),
    ],
    [SHADE, 'M32 1l21 7v15q0 16-21 24'],
  ],
};

export function RefitArt({
  part,
  width = 64,
}: {
  part: RefitPartId;
  width?: number;
}): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 64 48" width={width} height={width * 0.75}>
      <LayerGroup layers={PARTS[part]} />
    </svg>
  );
}
