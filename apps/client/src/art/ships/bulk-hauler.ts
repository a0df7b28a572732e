import { CORAL, GLASS, HULL, IRON, SHADE, SHINE } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { repeatPath } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';
import { drawNozzles } from './engines.ts';

export const bulkHauler: Hull = {
  sternX: -32,
  holdLength: 102,
  bowLength: 30,
  mountYs: [-33, 33],
  nozzleYs: [-15, 0, 15],
  stern: [
    drawNozzles(-32, [-15, 0, 15]),
    [HULL, 'M0-27h-15l-8 5v44l8 5H0'],
    [CORAL, 'M-9-27h6v54h-6'],
    [IRON, repeatPath(5, (i) => `M-19 ${i * 5 - 15}h6`), 2],
    [SHADE, 'M-23 10H0v17h-15l-8-5'],
  ],
  hold: [
    [IRON, 'M0-22h102v44H0'],
    ['#e08a4c', repeatPath(3, (i) => createRectPath(2 + i * 33, -33, 32, 66, 11))],
    [SHINE, repeatPath(3, (i) => `M${8 + i * 33}-12v-9q0-6 6-6`), 2.5],
    [SHADE, repeatPath(3, (i) => `M${2 + i * 33} 12h32v10q0 11-11 11h-10q-11 0-11-11`)],
    [HULL, 'M0-5h102V5H0'],
    [GLASS, repeatPath(12, (i) => `M${6 + i * 8} 0h2`), 2.5],
  ],
  bow: [
    [HULL, 'M0-27h19l3 9-4 3 12 11v16L16 27H0'],
    [CORAL, 'M3-27h4v54H3'],
    [GLASS, 'M10-24h9l2 5H10'],
    [IRON, 'M12-6h0m5 0h0m-5 6h0m5 0h0m5 0h0', 2.4],
    [SHADE, 'M0 10h30v2L16 27H0'],
  ],
};
