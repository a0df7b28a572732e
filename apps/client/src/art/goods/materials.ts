import { AMBER, CORAL, CYAN, GREEN, HULL, IRON, LAMP, SHADE, SHINE, STEEL } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import {
  CLEAR_GLASS,
  GOLD,
  ICE,
  SILVER,
  WOOD,
  createRaysPath,
  createSparklePath,
} from './picture.ts';

/** Ore, metal, ice and other raw materials. */
export const materials = {
  rocks: (tint = '#b9a79c'): Layer[] => [
    [tint, 'M14 24l4-13 11-4 8 9-1 14H20'],
    [SHADE, 'M29 7l8 9-1 14H22l7-11'],
    [tint, 'M4 36l4-12 11-2 7 9-3 10H9M26 41l1-11 9-5 8 7-2 9'],
    [SHINE, 'M4 36l4-12 11-2-4 8M27 30l9-5-1 7M14 24l4-13 11-4-6 9'],
    [SHADE, 'M19 22l7 9-3 10h-9l1-11M36 25l8 7-2 9h-9'],
  ],
  boulder: (tint = '#a59a9c'): Layer[] => [
    [tint, 'M5 22l6-12 14-5 8 3-3 8 7 2 1 7 5 2-3 10-13 6-16-5'],
    [SHINE, 'M5 22l6-12 14-5-10 9'],
    [
      SHADE,
      'M43 27l-3 10-13 6-16-5 17-1' +
        createEllipsePath(18, 24, 5) +
        createEllipsePath(29, 30, 3) +
        createEllipsePath(23, 13, 2),
    ],
  ],
  ingots: (tint = SILVER): Layer[] => [
    [tint, 'M3 39l3-11h15l3 11M24 39l3-11h15l3 11M13 27l3-11h16l3 11M16 16l4-5h9l3 5'],
    [SHINE, 'M16 16l4-5h9l3 5M6 28h15l.8 3H5.2M27 28h15l.8 3H26.2'],
    [SHADE, 'M18 28h3l3 11h-5M39 28h3l3 11h-5M29 16h3l3 11h-5'],
    ['#fff', createSparklePath(37, 13, 5)],
  ],
  blocks: (tint = '#c9c6cf'): Layer[] => [
    [
      tint,
      createRectPath(4, 31, 19, 10) +
        createRectPath(25, 31, 19, 10) +
        createRectPath(9, 20, 14, 10) +
        createRectPath(25, 20, 14, 10) +
        createRectPath(14, 9, 20, 10),
    ],
    [
      SHADE,
      createRectPath(8, 34, 4, 4) +
        createRectPath(15, 34, 4, 4) +
        createRectPath(29, 34, 4, 4) +
        createRectPath(36, 34, 4, 4) +
        createRectPath(18, 12, 4, 4) +
        createRectPath(26, 12, 4, 4) +
        createRectPath(14, 23, 4, 4) +
        createRectPath(30, 23, 4, 4),
    ],
  ],
  slabs: (tint = SILVER): Layer[] => [
    ...[22, 14, 6].flatMap((y): Layer[] => [
      [tint, `M24 ${y}l20 8v5l-20 8-20-8v-5`],
      [SHINE, `M24 ${y}l20 8-20 8-20-8`],
      [SHADE, `M24 ${y + 16}l20-8v5l-20 8`],
    ]),
  ],
  rods: (tint = '#9df55a'): Layer[] => [
    [tint, repeatPath(3, (i) => createRectPath(9 + i * 10.5, i % 2 ? 5 : 9, 9, 34, 3))],
    [SHINE, 'M12 14v22m10.5-26v22M33 14v22', 1.6],
    [IRON, 'M7 16h34v4H7M7 31h34v4H7'],
  ],
  girder: (tint = CORAL): Layer[] => [
    [tint, 'M5 22L25 7h18v5l-6 5v8h6v4L25 43H5v-5h7V27H5'],
    [SHINE, 'M5 22L25 7h18L25 22'],
    ['#141a4a70', 'M18 27h7l12-10v8L18 38'],
    [SHADE, 'M25 22L43 7v5L25 27M25 38l18-13v4L25 43'],
  ],
  spheres: (tint = SILVER): Layer[] => [
    ...[
      [24, 15],
      [14, 32],
      [34, 32],
    ].flatMap(([x = 0, y = 0]): Layer[] => [
      [tint, createEllipsePath(x, y, 9.5)],
      [SHADE, `M${x + 6.7} ${y - 6.7}a9.5 9.5 0 0 1-13.4 13.4q13 0 13.4-13.4`],
      ['#ffffffcc', createEllipsePath(x - 3, y - 3, 2.2)],
    ]),
  ],
  'ice-cube': (tint = ICE): Layer[] => [
    [tint, 'M21 6q3-1 6 0l12 6q2 1 2 4v16q0 3-2 4l-12 6q-3 1-6 0L9 36q-2-1-2-4V16q0-3 2-4'],
    ['#ffffff88', 'M21 6q3-1 6 0l13 7-16 8-16-8'],
    ['#2f6fe044', 'M24 21l16-8 1 3v16q0 3-2 4l-15 7'],
    ['#fff', 'M11 21v8m4-5v2', 2],
  ],
  iceberg: (tint = ICE): Layer[] => [
    [tint, 'M4 39l6-17 6 3 8-20 9 14 4-2 7 22-19 4'],
    ['#ffffffaa', 'M24 5l-2 18-6 2M10 22l2 11-8 6'],
    ['#2f6fe044', 'M24 5l9 14 4-2 7 22-19 4 4-17'],
  ],
  gem: (tint = ICE): Layer[] => [
    [tint, 'M13 9h22l9 11-20 23L4 20'],
    [SHINE, 'M13 9h11l-8 11H4M24 9l8 11H16l8 23 8-23'],
    [SHADE, 'M35 9l9 11-20 23 8-23'],
    ['#fff', createSparklePath(38, 9, 6)],
  ],
  crystals: (tint = GREEN): Layer[] => [
    [tint, 'M17 41V13l7-9 7 9v28M16 41L5 27l1-9 9 3 5 20M29 41l4-18 9-4 1 10-9 12'],
    [SHADE, 'M24 4l7 9v28h-7M6 18l9 3 2 9v11M42 19l1 10-9 12h-2'],
    [SHINE, 'M20 15v12', 1.8],
    [STEEL, 'M12 42h24', 3],
  ],
  snowflake: (tint = ICE): Layer[] => [
    [
      tint,
      createRaysPath(6, 0, 19) +
        'M19 8l5 5 5-5M19 40l5-5 5 5M7.6 20.3l6.9-1.8-1.9-6.8M40.4 20.3l-6.9-1.8 1.9-6.8M7.6 27.7l6.9 1.8-1.9 6.8M40.4 27.7l-6.9 1.8 1.9 6.8',
      2.6,
    ],
    [HULL, createEllipsePath(24, 24, 3.5)],
  ],
  drop: (tint = CYAN): Layer[] => [
    [tint, 'M24 4q15 17 15 26a15 14 0 0 1-30 0Q9 21 24 4'],
    [SHADE, 'M30 11q9 12 9 19a15 14 0 0 1-22 12q21-2 13-31'],
    [LAMP, 'M24 20q1 4 5 9a6 6 0 1 1-10 1l3 1q-1-6 2-11'],
  ],
  cloud: (tint = GOLD): Layer[] => [
    [tint, 'M15 34l-3 8m13-8l-3 8m13-8l-3 8', 3],
    [SILVER, 'M12 30a8 8 0 0 1 0-16 11 11 0 0 1 21-1 8.5 8.5 0 1 1 3 17'],
    [SHADE, 'M5 25h39q-2 5-8 5H12q-5 0-7-5'],
    [SHINE, 'M16 14q2-6 8-6', 2],
  ],
  lightning: (tint = LAMP): Layer[] => [
    [CLEAR_GLASS, 'M19 7h10v6q9 3 9 11v15q0 5-5 5H15q-5 0-5-5V24q0-8 9-11'],
    [WOOD, createRectPath(18, 3, 12, 6, 2)],
    [tint, 'M27 14L15 30h7l-2 12 13-17h-8'],
  ],
  geyser: (tint = ICE): Layer[] => [
    [tint, 'M21 37q0-12-6-17C3 24 2 9 13 10c2-9 20-9 22 0 11-1 10 14-2 10-6 5-6 17'],
    ['#fff', 'M24 32V13m-2 7q-3-6-8-6m12 6q3-6 8-6M9 28h0m30 0h0', 2],
    [STEEL, 'M7 43l11-9h12l11 9'],
  ],
  meteor: (tint = AMBER): Layer[] => [
    [tint, 'M10 22L28 5l-2 9L44 4 34 22l9-2-17 18'],
    [LAMP, 'M14 24l20-10-10 20'],
    ['#a08a86', createEllipsePath(17, 31, 12)],
    [
      SHADE,
      createEllipsePath(13, 28, 3) +
        createEllipsePath(21, 35, 3.5) +
        createEllipsePath(21, 26, 1.6),
    ],
  ],
  sun: (tint = GOLD): Layer[] => [
    [AMBER, createRaysPath(12, 16, 20), 2.6],
    [tint, createEllipsePath(24, 24, 13)],
    [
      '#a8502c',
      createEllipsePath(28, 21, 3) + createEllipsePath(19, 28, 2) + createEllipsePath(24, 17, 1.2),
    ],
  ],
  star: (tint = GOLD): Layer[] => [
    [tint, 'M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2'],
    [SHINE, 'M24 4v21l-6-8M4 19l20 6-10 4'],
    [SHADE, 'M44 19L34 29l2 14-12-18v11l-12 7 12-18'],
  ],
  sparkles: (tint = LAMP): Layer[] => [
    [tint, createSparklePath(20, 27, 16) + createSparklePath(36, 11, 8)],
    [
      HULL,
      createSparklePath(38, 36, 6) +
        createEllipsePath(9, 10, 1.6) +
        createEllipsePath(24, 6, 1.2) +
        createEllipsePath(8, 41, 1.2),
    ],
  ],
};
