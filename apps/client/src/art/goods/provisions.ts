import { CYAN, GREEN, HULL, INK, IRON, SHADE, SHINE, STEEL } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, type Layer } from '../shapes.ts';
import { CREAM, GOLD, LEAF, RED, SILVER, WOOD, createRaysPath } from './picture.ts';

/** Food, plants and living things. */
export const provisions = {
  beans: (tint = '#a8683c'): Layer[] => [
    [
      tint,
      createEllipsePath(16, 29, 9, 12) +
        createEllipsePath(31, 18, 11, 8.5) +
        createEllipsePath(34, 35, 8, 6),
    ],
    ['#4a2a1c', 'M16 19q-4 6 0 10t0 10M22 18q5-4 9 0t9 0M28 35q3-2 6 0t6 0', 1.8],
    [SHINE, 'M10 26q0-4 3-6M26 13l5-1', 1.6],
  ],
  cup: (tint = HULL): Layer[] => [
    [SHINE, 'M17 14q-3-3 0-5t0-5m9 10q-3-3 0-5t0-5', 2],
    [tint, 'M34 22c11-2 9 12-2 11', 3],
    [tint, 'M8 18h28v8q0 13-14 13T8 26'],
    [SILVER, 'M7 41h30', 3],
    [WOOD, createEllipsePath(22, 19, 12, 2.2)],
    [SHADE, 'M30 21l6-3v8q0 13-14 13 9-5 8-18'],
    [RED, createRectPath(13, 27, 6, 7)],
    [RED, 'M16 20v7', 1],
  ],
  cheese: (tint = GOLD): Layer[] => [
    [tint, 'M5 23L29 9q12 3 14 12v17L5 41'],
    [SHINE, 'M5 23L29 9q12 3 14 12'],
    [
      '#a8621c66',
      createEllipsePath(14, 32, 4) +
        createEllipsePath(27, 28, 3) +
        createEllipsePath(35, 33, 3.5) +
        createEllipsePath(28, 16, 3.5, 1.6) +
        createEllipsePath(23, 36, 1.6),
    ],
  ],
  potatoes: (tint = '#d9a866'): Layer[] => [
    [tint, 'M16 17Q16 7 29 7t13 9-12 10-14-9'],
    [SHADE, 'M16 17Q28 26 42 16q0 10-12 10t-14-9'],
    [tint, 'M5 32q0-12 15-12t19 10q1 12-17 12T5 32'],
    [SHADE, 'M5 33q16 9 34-3 1 12-17 12T5 33'],
    ['#7a4a26', 'M14 28h1m9-2h1m5 5h1m-12 2h0m9-21h1m7 3h0', 1.8],
    [SHINE, 'M10 27q2-3 6-4', 1.6],
  ],
  tomato: (tint = RED): Layer[] => [
    [tint, createEllipsePath(24, 27, 17, 15)],
    [SHADE, 'M39 20q7 20-15 22-8 0-13-5 26 3 28-17'],
    [LEAF, 'M24 11l10-2-4 5 6 5-9-1-3 6-3-6-9 1 6-5-4-5'],
    [LEAF, 'M24 13q0-5 3-7', 2.5],
    [SHINE, 'M11 26q0-3 2-5', 2],
  ],
  biscuit: (tint = '#e8bd7a'): Layer[] => [
    [tint, createRaysPath(14, 15, 15.5), 6],
    [tint, createEllipsePath(24, 24, 16)],
    [SHADE, createEllipsePath(24, 24, 12.5), 1.2],
    ['#8a5a2c', 'M24 24h0m-7 0h0m14 0h0m-10.5-6h0m7 0h0m-7 12h0m7 0h0', 2.2],
  ],
  chocolate: (tint = RED): Layer[] => [
    ['#8a5234', createRectPath(12, 5, 24, 30, 2)],
    [
      '#b0744a',
      createRectPath(14.5, 7.5, 8.5, 6) +
        createRectPath(25, 7.5, 8.5, 6) +
        createRectPath(14.5, 15.5, 8.5, 6) +
        createRectPath(25, 15.5, 8.5, 6),
    ],
    [tint, createRectPath(11, 25, 26, 18, 2)],
    [GOLD, 'M10 26l4-5 7 3 8-2 9 1-1 6-26 2'],
    [CREAM, 'M18 36h12', 3],
  ],
  seedling: (tint = LEAF): Layer[] => [
    ['#8a5a3c', 'M5 41q3-14 19-14t19 14'],
    [SHADE, 'M14 37h0m9-3h0m7 4h0m5-3h0', 2.5],
    [tint, 'M24 29V16', 2.5],
    [tint, 'M24 21Q9 23 9 10q15-1 15 11M24 17Q24 4 40 5q0 14-16 12'],
    [SHADE, 'M24 17L40 5q0 14-16 12'],
  ],
  bee: (tint = GOLD): Layer[] => [
    ['#d5ecffcc', createEllipsePath(19, 13, 6, 8) + createEllipsePath(29, 14, 5, 7)],
    [SILVER, 'M9 26l-6 3 6 3'],
    [tint, createEllipsePath(24, 29, 17, 11)],
    ['#3a2a2b', 'M14 20l5-1.5v21L14 38M24 18l5 .5v21l-5 .5'],
    [INK, createEllipsePath(35, 27, 1.8)],
    [SILVER, 'M36 21q1-5 5-6', 1.5],
    [SHADE, 'M8 33q16 6 32 0-4 7-16 7T8 33'],
  ],
  microbe: (tint = GREEN): Layer[] => [
    [tint, createRaysPath(11, 12, 18), 2.5],
    [tint, createEllipsePath(24, 24, 14)],
    [
      SHADE,
      createEllipsePath(27, 30, 4, 3) +
        createEllipsePath(17, 28, 2) +
        createEllipsePath(33, 24, 1.6),
    ],
    ['#fff', createEllipsePath(20, 20, 3.6) + createEllipsePath(28, 19, 3)],
    [INK, 'M21 20h0m7-1h0', 2.8],
  ],
  medkit: (tint = HULL): Layer[] => [
    [STEEL, 'M18 14V9h12v5', 3],
    [tint, createRectPath(6, 13, 36, 27, 5)],
    [SHADE, 'M6 34h36v1q0 5-5 5H11q-5 0-5-5'],
    [LEAF, 'M24 19v14m-7-7h14', 5],
  ],
  syringe: (tint = CYAN): Layer[] => [
    [SILVER, 'M5 43l10-10M33 15l6-6m-4-4l8 8', 2.2],
    [HULL, 'M11 30L28 13l7 7-17 17'],
    [tint, 'M14 30l10-10 4 4-10 10'],
    [STEEL, 'M25 10l13 13', 2.6],
    [IRON, 'M18 24l2 2m2-6l2 2m2-6l2 2', 1.2],
  ],
};
