import { AMBER, CORAL, CYAN, GLASS, HULL, IRON, SHADE, STEEL, VIOLET } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import type { Hull } from './hull-shape.ts';

export const packet: Hull = {
  sternX: -42,
  holdLength: 24,
  bowLength: 70,
  mountYs: [-7, 7],
  nozzleYs: [0],
  stern: [
    [IRON, 'M-42-9q8 1 13 4V5q-5 3-13 4'],
    [CORAL, 'M0-6L-33-23h-8l13 17M0 6L-33 23h-8l13-17'],
    [SHADE, 'M0 6L-33 23h-8l13-17'],
    [STEEL, 'M-41-23h17M-41 23h17', 1.6],
    [HULL, 'M.5-7Q-14-11-28-10l-4 3V7l4 3Q-14 11 .5 7'],
    [IRON, createRectPath(-28, -5, 17, 8, 3)],
    [CYAN, 'M-24-3v4m4.5-4v4m4.5-4v4', 1.8],
    [SHADE, 'M-32 4L0 3v4Q-14 11-28 10l-4-3'],
  ],
  hold: [
    [HULL, 'M0-7h24.5V7H0'],
    [VIOLET, createRectPath(5, -4.5, 14, 7)],
    [SHADE, 'M6-4l6 4 6-4', 1.2],
    [SHADE, 'M0 3h24v4H0'],
  ],
  bow: [
    [STEEL, 'M52 0h17', 1.4],
    [AMBER, 'M34-3L20-12h-4l4 9M34 3L20 12h-4l4-9'],
    [GLASS, 'M7-6q8-7 25 2'],
    [HULL, 'M0-7C22-7 42-4 60 0 42 4 22 7 0 7'],
    [AMBER, 'M1-7h4V7H1M46-2.8L60 0 46 2.8'],
    [GLASS, 'M9-6.8q8-4 22 2l3 2.8H12q-3 0-3-3'],
    [CYAN, 'M14-5.5l7 .5', 1.4],
    [SHADE, 'M0 3l60-3C42 4 22 7 0 7'],
  ],
};
