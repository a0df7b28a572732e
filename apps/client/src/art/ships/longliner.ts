import { AMBER, BLUE, CYAN, GLASS, GREEN, HULL, IRON, SHADE, STEEL, VIOLET } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';

export const longliner: Hull = {
  sternX: -44,
  holdLength: 78,
  bowLength: 42,
  mountYs: [-9, 9],
  nozzleYs: [0],
  stern: [
    [IRON, 'M-44-9q8 1 12 6v6q-4 5-12 6'],
    ['#2d4f94', 'M-2-5L-12-27h-24l10 22M-2 5L-12 27h-24l10-22'],
    ['#7fb2f7', repeatPath(3, (i) => `M${-8 - i * 6} -6l-9-20m9 32l-9 20`), 0.9],
    [VIOLET, 'M-36-26h24M-36 26h24', 2.2],
    [HULL, 'M0-5l-8-3h-20l-6 4v8l6 4h20l8-3'],
    [VIOLET, 'M-26-8h5V8h-5'],
    [CYAN, 'M-16-2h8', 2],
    [SHADE, 'M-34 2H0v3l-8 3h-20l-6-4'],
  ],
  hold: [
    [IRON, 'M62-33a8 33 0 0 0 0 66', 7],
    [STEEL, 'M0-2.5h78v5H0M61-32h2v64h-2'],
    ...[BLUE, GREEN, AMBER].map((colour, slot): Layer => [
      colour,
      createRectPath(2 + slot * 16, -9, 14, 18, 3),
    ]),
    [SHADE, repeatPath(3, (i) => `M${2 + i * 16} 3h14v3q0 3-3 3h-8q-3 0-3-3m6-15h2V3h-2`)],
    [HULL, 'M52-6h26.5V6H52M58-36h7a9 36 0 0 1 0 72h-7a9 36 0 0 0 0-72'],
    [GLASS, 'M66-26h0m2.5 8h0m1.5 9h0m.5 9h0m-.5 9h0m-1.5 9h0m-2.5 8h0', 2.8],
    [SHADE, 'M66.5 12h7Q71 36 65 36h-7q6 0 8.5-24M52 2h15v4H52'],
  ],
  bow: [
    [STEEL, 'M10-9v-7m-5-6q0 8 10 6zm5 2l3-4', 1.5],
    [HULL, 'M0-6l7-4h11Q36-9 42 1 36 10 18 10H7L0 6'],
    [AMBER, 'M7-10h4v20H7'],
    [
      GLASS,
      'M24-6.5q10 1 14 6.5H26q-2 0-2-2' +
        createEllipsePath(15, -2, 1.5) +
        createEllipsePath(20, -2, 1.5),
    ],
    [CYAN, 'M27-4l4 1', 1.4],
    [SHADE, 'M0 3l42-2Q36 10 18 10H7L0 6'],
  ],
};
