import { BLUE, CORAL, CYAN, HULL, INK, IRON, SHADE, SHINE, STEEL, VIOLET } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import { CREAM, GOLD, LEAF, RED, SILVER, WOOD, createRaysPath } from './picture.ts';

/** Household goods and luxuries. */
export const wares = {
  envelope: (tint = CREAM): Layer[] => [
    [tint, createRectPath(5, 11, 38, 27, 3)],
    [SHADE, 'M6 37l13-13m23 13L29 24M6 12l18 16 18-16', 1.6],
    [RED, createEllipsePath(24, 27, 4)],
  ],
  postcard: (tint = '#e39a72'): Layer[] => [
    [HULL, createRectPath(4, 10, 40, 28, 2)],
    [tint, 'M7 13h20v22H7'],
    [CREAM, 'M8 18h18M8 31h18', 2],
    [RED, createEllipsePath(17, 25, 5, 3) + createRectPath(35, 13, 6, 7)],
    [STEEL, 'M31 25h9m-9 4h9m-9 4h6', 1.4],
  ],
  heart: (tint = '#ff7aa8'): Layer[] => [
    [tint, 'M24 42Q5 29 5 18C5 6 20 4 24 15 28 4 43 6 43 18q0 11-19 24'],
    [SHADE, 'M24 42q19-13 19-24 0-5-4-8 2 16-15 32'],
    [SHINE, 'M10 18q0-5 5-5', 2.5],
  ],
  sock: (tint = CYAN): Layer[] => [
    [tint, 'M20 6h16v24q0 4-4 6l-14 7C9 46 5 36 12 32l8-5'],
    [
      HULL,
      createRectPath(19, 4, 18, 7, 2) +
        'M12 32q7 1 8 10l-2 1C9 46 5 36 12 32M36 25v5q0 4-4 6l-3 1.5q-3-10 7-12.5',
    ],
    [CORAL, 'M20 14h16v3H20m0 3h16v2H20'],
  ],
  chair: (tint = '#e3b06f'): Layer[] => [
    [WOOD, 'M16 6v36M32 6v36', 3.2],
    [tint, createRectPath(14, 7, 20, 5) + createRectPath(14, 15, 20, 5)],
    [tint, 'M15 25h18l5 7H10'],
    [tint, 'M12 32v12m24-12v12', 3.2],
    [SHADE, 'M10 31h28v3H10'],
  ],
  books: (tint = BLUE): Layer[] => [
    [tint, createRectPath(6, 32, 34, 10, 2)],
    [CORAL, createRectPath(10, 21, 32, 10, 2)],
    [LEAF, createRectPath(7, 10, 30, 10, 2)],
    [CREAM, 'M14 34.5h26v5H14M10 23.5h24v5H10M15 12.5h22v5H15'],
    [GOLD, 'M28 15h4v9l-2-2-2 2'],
  ],
  balloons: (tint = CORAL): Layer[] => [
    [HULL, 'M14 26l10 18 10-17M24 22v22', 1],
    [CYAN, createEllipsePath(13, 19, 8, 9.5)],
    [GOLD, createEllipsePath(35, 20, 8, 9.5)],
    [tint, createEllipsePath(24, 14, 9, 10.5) + 'M24 23l3 4h-6'],
    [SHINE, 'M19 12q0-3 3-4M8 18q0-3 2-4m24 0h2', 2],
  ],
  piano: (tint = '#5d6794'): Layer[] => [
    [tint, 'M9 22L35 4l3 3-20 15'],
    [GOLD, 'M33 8l3 14', 1.4],
    [tint, 'M5 21h32q6 0 6 6v6H5'],
    [tint, 'M9 33v9m15-9v7m15-7v9', 3],
    [HULL, 'M5 26h26v7H5'],
    [INK, 'M9 26v3m4-3v3m6-3v3m4-3v3m4-3v3', 1.8],
    [SHINE, 'M12 20L34 5', 1.2],
  ],
  rope: (tint = '#e3c28a'): Layer[] => [
    [
      tint,
      createEllipsePath(24, 21, 16, 13) + createEllipsePath(24, 21, 9.5, 7) + 'M36 30q4 10-8 11H12',
      5,
    ],
    ['#8a5a2c88', createEllipsePath(24, 21, 16, 13) + createEllipsePath(24, 21, 9.5, 7), 0.8],
    [RED, 'M21 28v7m5-7v7M12 41h1', 4],
  ],
  spool: (tint = '#ffb8dc'): Layer[] => [
    [tint, 'M14 10h20v28H14'],
    [SHINE, repeatPath(5, (i) => `M15 ${16 + i * 5}l18-3`), 1.2],
    [SHADE, 'M29 10h5v28h-5'],
    ['#e3b06f', createRectPath(10, 6, 28, 5, 2) + createRectPath(10, 37, 28, 5, 2)],
    [tint, 'M34 20q10 2 7 10t3 9', 1.6],
  ],
  sunglasses: (tint = GOLD): Layer[] => [
    [tint, 'M4 21l6-10h4m30 10l-6-10h-4M21 22q3-2 6 0', 2.4],
    [tint, 'M3 19h19v7q0 9-9.5 9T3 26M26 19h19v7q0 9-9.5 9T26 26'],
    ['#4a3f8f', 'M5.5 21.5h14V26q0 6.5-7 6.5t-7-6.5M28.5 21.5h14V26q0 6.5-7 6.5t-7-6.5'],
    [CYAN, 'M9 28l4-4m19 4l4-4', 1.6],
  ],
  umbrella: (tint = VIOLET): Layer[] => [
    [SILVER, 'M24 4v34c0 7-9 7-9 0', 2.4],
    [tint, 'M4 26C5 1 43 1 44 26q-6-5-13 0-7-5-14 0-7-5-13 0'],
    [SHINE, 'M17 26q0-13 7-19 7 6 7 19-7-5-14 0'],
  ],
  wings: (tint = HULL): Layer[] => [
    [
      tint,
      'M22 20Q14 9 2 9q0 7 4 9-1 5 4 7 0 5 5 5 2 5 7 2M26 20Q34 9 46 9q0 7-4 9 1 5-4 7 0 5-5 5-2 5-7 2',
    ],
    [SHADE, 'M7 18l11 4m-7 3l8 1M41 18l-11 4m7 3l-8 1', 1.4],
    [WOOD, 'M21 22c-5 22 11 22 6 0', 2.2],
    [CORAL, createRectPath(20, 18, 8, 14, 3)],
  ],
  cutlery: (tint = SILVER): Layer[] => [
    [tint, 'M10 6v10q0 5 5 5t5-5V6m-5 0v20', 2.4],
    [tint, 'M15 26v15M33 22v19', 4],
    [tint, createEllipsePath(33, 14, 7, 9.5)],
    [SHINE, 'M30 14q0-4 2-5', 2],
  ],
  nib: (tint = GOLD): Layer[] => [
    [tint, 'M24 44L11 23l6-11h14l6 11'],
    [SHADE, 'M24 44V12h7l6 11'],
    [VIOLET, createRectPath(15, 4, 18, 9, 2)],
    [INK, 'M24 26v15', 1.4],
    [INK, createEllipsePath(24, 24, 2.8)],
  ],
  bell: (tint = '#e8b04f'): Layer[] => [
    [WOOD, 'M14 7h20', 4],
    [STEEL, createEllipsePath(24, 39, 4)],
    [tint, 'M24 8q12 0 12 15 0 8 6 12v3H6v-3q6-4 6-12 0-15 12-15'],
    [SHADE, 'M27 8q9 2 9 15 0 8 6 12v3H31q2-22-4-30'],
    [SHADE, 'M11 31h26', 1.5],
    [SHINE, 'M16 22q0-7 4-9', 2],
  ],
  sundial: (tint = '#d9cfc0'): Layer[] => [
    [STEEL, 'M18 32h12l4 11H14'],
    [tint, createEllipsePath(24, 27, 20, 9)],
    [SHADE, 'M4 27a20 9 0 0 0 40 0 20 6 0 0 1-40 0M20 28l20-6-10 7'],
    [IRON, 'M8 26h2m2-4l2 1m0 7l2-1m22-2h2', 1.4],
    [GOLD, 'M16 28L30 7v21'],
  ],
  fossil: (tint = '#e8d2a8'): Layer[] => [
    [tint, createEllipsePath(24, 23, 17) + 'M24 28h19v13H24'],
    [SHADE, createRaysPath(12, 12, 16), 1.5],
    ['#96703f', 'M24 24c3-3-2-6-4-2-3 7 8 10 10 2 2-13-18-14-17 0q2 9 14 8h15', 2],
  ],
};
