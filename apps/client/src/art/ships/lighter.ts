import {
  AMBER,
  BLUE,
  CORAL,
  CYAN,
  GLASS,
  GREEN,
  HULL,
  IRON,
  LAMP,
  SHADE,
  STEEL,
} from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';
import { drawNozzles } from './engines.ts';

export const lighter: Hull = {
  sternX: -26,
  holdLength: 46,
  bowLength: 32,
  mountYs: [-24, 24],
  nozzleYs: [-8, 8],
  stern: [
    drawNozzles(-26, [-8, 8]),
    [STEEL, 'M-7 14l-6 12m-4 0h9', 2.5],
    [HULL, createRectPath(-18, -17, 18, 34, 5)],
    [GREEN, 'M-12-17h6v34h-6'],
    [SHADE, createRectPath(-18, 6, 18, 11, 4)],
  ],
  hold: [
    [IRON, 'M0-7h46V7H0M10-12h26v24H10'],
    [BLUE, createRectPath(2, -24, 42, 20, 10)],
    [AMBER, createRectPath(2, 4, 42, 20, 10)],
    [HULL, 'M12-24h3v20h-3M31-24h3v20h-3M12 4h3v20h-3M31 4h3v20h-3'],
    [SHADE, 'M2-12h42q-1 8-10 8H12q-9 0-10-8M2 16h42q-1 8-10 8H12q-9 0-10-8'],
  ],
  bow: [
    [STEEL, 'M14 14l6 12m-4 0h9M8-18v-6', 2.5],
    [CORAL, createEllipsePath(8, -25, 2)],
    [HULL, 'M0-18h12q18 0 18 20v8q0 7-7 7H0'],
    [GREEN, 'M0 4h30v5H0'],
    [GLASS, 'M12-13q13 0 14 13H12q-3 0-3-3v-7q0-3 3-3'],
    [CYAN, 'M14-9q4 0 6 3', 1.8],
    [SHADE, 'M0 9h30q0 8-7 8H0'],
    [LAMP, 'M30 4v4', 3],
  ],
};
