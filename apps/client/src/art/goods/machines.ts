import {
  AMBER,
  CORAL,
  CYAN,
  GLASS,
  GREEN,
  HULL,
  INK,
  IRON,
  LAMP,
  SHADE,
  SHINE,
  STEEL,
} from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import { CREAM, GOLD, LEAF, RED, SILVER, WOOD, createSparklePath } from './picture.ts';

/** Machines, tools and instruments. */
export const machines = {
  'solar-panel': (tint = '#3f78d9'): Layer[] => [
    [STEEL, 'M24 32v10m-8 0h16', 3],
    [HULL, 'M11 8h33l-7 26H4'],
    [tint, 'M12.5 10h29l-6 22h-29'],
    [HULL + 'aa', 'M22 10l-6 22m16-22l-6 22M10 21h28', 1],
    [SHINE, 'M13 10h8L8 27'],
  ],
  drill: (tint = AMBER): Layer[] => [
    [SILVER, 'M22 11l24 13-24 13'],
    [IRON, 'M28 15l-4 20m11-16l-3 12m9-9l-1 5', 1.6],
    [tint, createRectPath(4, 12, 19, 24, 3)],
    [GLASS, createRectPath(8, 16, 9, 6)],
    [SHADE, 'M4 28h19v8H4'],
    [STEEL, 'M7 38h14', 6],
    [INK, 'M7 38h0m7 0h0m7 0h0', 2.4],
  ],
  locomotive: (tint = LEAF): Layer[] => [
    [SHINE, createEllipsePath(34, 6, 4, 3) + createEllipsePath(26, 5, 2.5)],
    [STEEL, 'M31 11h8l-2 10h-4M38 31l7 9h-8'],
    [tint, createRectPath(16, 19, 25, 14, 5) + 'M5 12h14v21H5'],
    [RED, 'M4 11h16M5 33h34', 3],
    [LAMP, createRectPath(8, 15, 8, 7)],
    [GOLD, 'M26 20v11m7-11v11', 1.6],
    [
      SILVER,
      createEllipsePath(13, 36, 6.5) +
        createEllipsePath(26, 38.5, 4) +
        createEllipsePath(35, 38.5, 4),
    ],
    [IRON, 'M13 36l13 2.5h9', 2],
  ],
  rover: (tint = HULL): Layer[] => [
    [STEEL, 'M32 21V11M9 36l6-7 9 7 8-7 7 7M14 20l-3-8', 2],
    [tint, createRectPath(8, 19, 32, 10, 2) + createRectPath(27, 5, 13, 8, 2)],
    [GOLD, 'M12 22h12v7H12'],
    [GLASS, createEllipsePath(36, 9, 2.4)],
    [
      SILVER,
      'M5 12l10-4q-1 8-10 4' +
        createEllipsePath(9, 37, 5.5) +
        createEllipsePath(24, 37, 5.5) +
        createEllipsePath(39, 37, 5.5),
    ],
    [IRON, 'M9 37h0m15 0h0m15 0h0', 5],
  ],
  lens: (tint = CYAN): Layer[] => [
    [STEEL, createEllipsePath(24, 24, 19)],
    [IRON, createEllipsePath(24, 24, 15.5)],
    [tint, createEllipsePath(24, 24, 12.5)],
    [SHADE, createEllipsePath(25, 25, 7)],
    ['#fff', 'M16 22q1-5 6-6', 2.4],
    [SHINE, createEllipsePath(30, 30, 2)],
  ],
  mirror: (tint = GOLD): Layer[] => [
    [
      tint,
      [
        [24, 24],
        [24, 11],
        [24, 37],
        [12.7, 17.5],
        [35.3, 17.5],
        [12.7, 30.5],
        [35.3, 30.5],
      ]
        .map(([x, y]) => `M${x} ${y}m-7 0l3.5-6h7l3.5 6-3.5 6h-7`)
        .join(''),
    ],
    [IRON, 'M17 24l3.5-6h7l3.5 6-3.5 6h-7'],
    ['#fff', createSparklePath(14, 15, 6)],
  ],
  gyroscope: (tint = GOLD): Layer[] => [
    [SILVER, createEllipsePath(24, 22, 16), 2.4],
    [STEEL, 'M24 4v38m-8 1h16', 2.4],
    [tint, createEllipsePath(24, 23, 13, 5.5)],
    [SHINE, createEllipsePath(24, 21.5, 11, 3.5)],
    [CYAN, createEllipsePath(24, 22, 7, 16), 1.6],
    [HULL, 'M24 10v11', 2.4],
  ],
  clock: (tint = CYAN): Layer[] => [
    [STEEL, 'M13 37l-3 5m25-5l3 5', 3],
    [GOLD, 'M6 16A8 8 0 0 1 18 6M30 6a8 8 0 0 1 12 10'],
    [tint, createEllipsePath(24, 25, 16)],
    [HULL, createEllipsePath(24, 25, 12.5)],
    [IRON, 'M24 17v8l6 4', 2.2],
    [RED, createEllipsePath(24, 25, 1.8)],
  ],
  chip: (tint = CORAL): Layer[] => [
    [GOLD, repeatPath(4, (i) => `M${15 + i * 6} 5v38M5 ${15 + i * 6}h38`), 2.4],
    ['#566392', createRectPath(10, 10, 28, 28, 3)],
    [tint, createRectPath(16, 16, 16, 16, 2)],
    [SHINE, 'M16 16h16L16 32'],
  ],
  battery: (tint = GREEN): Layer[] => [
    [SILVER, createRectPath(19, 4, 10, 6, 2) + createRectPath(12, 8, 24, 36, 4)],
    [tint, createRectPath(14.5, 14, 19, 27.5, 2)],
    [INK, 'M26 17l-8 12h5l-1 9 8-12h-5'],
  ],
  atom: (tint = '#f08cff'): Layer[] => [
    [
      tint,
      createEllipsePath(24, 24, 19, 7) +
        'M14.5 7.5a19 7 60 0 0 19 33 19 7 60 0 0-19-33M33.5 7.5a19 7-60 0 0-19 33 19 7-60 0 0 19-33',
      2,
    ],
    [
      HULL,
      createEllipsePath(24, 24, 4) +
        createEllipsePath(42, 22, 2.4) +
        createEllipsePath(13, 38, 2.4),
    ],
  ],
  anvil: (tint = '#9aa8cc'): Layer[] => [
    [tint, 'M3 14h12v-2h29v7q-11 2-11 9 0 5 7 7v5H14v-5q7-2 7-7 0-4-6-5Q6 22 3 14'],
    [SHINE, 'M3 14h12v-2h29v4H4'],
    [SHADE, 'M14 36h26v4H14M30 18h14v1q-11 2-11 9 0 5 7 8h-9q-4-8-1-18'],
  ],
  weight: (tint = '#9aa8cc'): Layer[] => [
    [tint, createEllipsePath(24, 11, 5), 3],
    [tint, 'M14 16h20l8 25H6'],
    [SHADE, 'M29 16h5l8 25h-8'],
    [INK, 'M22 22v11q0 3 4 2m-8-9h8', 2.4],
  ],
  firework: (tint = RED): Layer[] => [
    [WOOD, 'M19 28L6 43', 2],
    [tint, 'M12 25l14-14 10 10-14 14'],
    [HULL, 'M16 21l3-3 10 10-3 3'],
    [GOLD, 'M23 9l18-3-3 18' + createSparklePath(9, 12, 5) + createSparklePath(38, 36, 6)],
    [CYAN, createSparklePath(26, 41, 3.5)],
  ],
  dynamite: (tint = RED): Layer[] => [
    [CREAM, 'M24 15q0-8 9-7', 1.6],
    [
      tint,
      createRectPath(10, 16, 9, 27, 3) +
        createRectPath(19.5, 14, 9, 29, 3) +
        createRectPath(29, 16, 9, 27, 3),
    ],
    [SHADE, 'M17 18v23m9.5-25v25M36 18v23', 2.5],
    [IRON, 'M9.5 26h29v6h-29'],
    [LAMP, createSparklePath(36, 8, 7)],
  ],
};
