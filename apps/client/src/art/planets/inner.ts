import { BLUE, CYAN, GREEN, HULL, LAMP, SHADE } from '../palette.ts';
import { createEllipsePath } from '../shapes.ts';
import { drawCraters, type Globe } from './globe.ts';

export const mercury: Globe = {
  ground: '#bfa48c',
  surface: [
    ['#f3cf9a', 'M-46-46H14Q-30-26-30 34l-16 6'],
    ['#94808a', 'M-4 8q10-12 22-4t22-2v22q-14 16-28 10T-4 8M14-40q16-2 20 12-8 8-16 2t-4-14'],
    [SHADE, createEllipsePath(-16, -16, 16), 1.6],
    ['#fff6e2aa', 'M12 12l-20 4m20-4l-11-15m11 15l5-22m-5 22l22-8m-22 8l16 15m-16-15l-5 21', 1.3],
    ...drawCraters(
      [-16, -16, 10],
      [-26, 16, 6],
      [-10, 32, 4],
      [30, -12, 5],
      [8, -28, 4],
      [-36, -2, 2.5],
    ),
    ['#fff6e2', createEllipsePath(12, 12, 4)],
  ],
  settled: [
    [LAMP, 'M26-37Q44 0 14 20T-34 30', 1.6],
    [CYAN, 'M32-10h0M14 20h0m-26 11h0', 5],
  ],
};

export const venus: Globe = {
  ground: '#f5d98b',
  air: '#ffe27a',
  surface: [
    [
      '#e3ac52',
      'M-50-6Q-14-8 8-24t42-14v13Q26-26 12-14T-18 0q22 2 34 14t34 12v14Q22 38 6 24T-50 8',
    ],
    ['#fff3c8', 'M-44-20Q-18-20-2-33t34-9M-42 22q22 0 36 12t30 8M12 0q14-9 34-9M22 6q10 5 24 5', 5],
    ['#cf9040', 'M-40 1h14M16-24q10-6 22-7M14 23q9 6 20 8', 2.5],
  ],
  settled: [
    [HULL, createEllipsePath(-12, -12, 7, 3.5) + createEllipsePath(18, 14, 6, 3)],
    [CYAN, 'M-15-7h6M16 19h4', 2.5],
  ],
};

export const earth: Globe = {
  ground: '#3585ea',
  air: CYAN,
  surface: [
    [
      '#5fd394',
      'M-44-26q14-16 32-12 8 4 0 10t-6 10q-1 5-7 5t0 8q10-2 17 5 8 3 3 11t-9 14q-4 14-8 10t-2-17q-8-7-5-15-14-6-15-29M14-30q8-10 22-4l14 26q-8 6-10 2 3 10-2 18t-9 14q-7 2-8-10t-4-12q-12-2-9-12t14-7q8-3-2-6-8-2-6-9',
    ],
    ['#ecd58e', 'M13-13q10-5 21 1t-7 7q-18 2-14-8'],
    [HULL, createEllipsePath(2, -46, 17, 7) + createEllipsePath(0, 47, 20, 6)],
    ['#ffffffd9', 'M-8-22H6m-8 5h-9M-42 10h14m-8 5h10M2 24h14m-8 5h16', 4.5],
  ],
};

export const moon: Globe = {
  ground: '#d9deeb',
  surface: [
    ['#b3bbd3', 'M-34-14q2-18 20-18 12-2 14 8 16-6 20 6t-10 12q-8-2-12 2t-12 4q-2 14-12 10t-8-24'],
    ...drawCraters(
      [16, 16, 9],
      [-10, 27, 6],
      [30, -12, 5],
      [-18, -17, 5],
      [14, -33, 3],
      [-2, 8, 3],
    ),
  ],
  settled: [[LAMP, 'M16 16h0m-4-3h0m8 1h0m-2 6h0m-6 0h0', 3]],
};

export const mars: Globe = {
  ground: '#ec7048',
  air: '#ff9d73',
  surface: [
    ['#f79a62', 'M-46-16q20-12 40-4t50-8v12Q20-2-4-10T-46-4'],
    ['#b9483a', 'M-46 12q14-8 28 0T8 6q8-14 16-4t22 2v14q-16 10-32 6t-28 4-32-4'],
    ...drawCraters([-26, -2, 5], [-15, 2, 2], [-6, 33, 4], [18, -22, 3]),
    ['#fff1e6', 'M-24-42q4 9 13 6 8 7 16 1 12 3 19-7L0-52'],
  ],
  settled: [
    [GREEN, 'M-26 16h30m-18 8h34M4-14h18', 10],
    [BLUE, 'M-20 17h18m-4 6h18M9-14h8', 5],
  ],
};

export const phobos: Globe = {
  ground: '#ad8a78',
  outline: 'M-45 2Q-46-24-22-33q10 1 18-3Q26-42 40-18q9 18 1 34Q28 38 2 37-10 40-24 34-44 24-45 2',
  surface: [
    ['#c9a48a', 'M-46-30h40Q6-4-8 14t-38 10'],
    [SHADE, 'M0-18q18-8 36-4M4-8q20-6 40 0M4 3q20-3 38 5M-2 14q16 2 30 12', 1.8],
    ...drawCraters([-21, -5, 17], [-24, -2, 6], [20, -26, 4], [-4, 27, 5], [26, 12, 6]),
  ],
  settled: [
    [HULL, createEllipsePath(-21, -5, 17), 2],
    [LAMP, 'M-21-22h0m17 17h0m-17 17h0m47 0h0', 5],
  ],
};
