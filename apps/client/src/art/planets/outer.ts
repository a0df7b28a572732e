import { CORAL, CYAN, HULL, LAMP, SHADE } from '../palette.ts';
import { createEllipsePath, type Layer } from '../shapes.ts';
import { drawCraters, type Globe } from './globe.ts';

export const ceres: Globe = {
  ground: '#9d948f',
  surface: [
    ...drawCraters(
      [6, -8, 13],
      [-24, 12, 8],
      [-20, -24, 6],
      [10, 28, 7],
      [31, 8, 4],
      [-9, 17, 3],
      [18, -32, 3],
    ),
    [CYAN + '77', 'M1-12l7-2 3 7-6 5-6-4'],
    [HULL, 'M3-10l4-1 1 4-4 2' + createEllipsePath(12, -5, 1.6)],
  ],
  settled: [
    [HULL, 'M-46 8Q0 34 46-4', 4],
    [LAMP, 'M-30 14h0m16 4h0m16-1h0m16-4h0m14-7h0', 5],
  ],
};

export const psyche: Globe = {
  ground: '#9db0cc',
  outline: 'M-46-4l10-22 22-12 28 2 22 12 10 22-6 24-22 15-28 1-26-14z',
  surface: [
    ['#d5e2f5', 'M-36-26l22-12 28 2L0-16l-24 6-22 6'],
    ['#73839f', 'M0-16l22 8 24 6-6 24-22 15L8 12M-24-10l4 22-16 12-10-28'],
    ['#b9c9e2', 'M14-36l22 12 10 22-24-6-22-8'],
    ['#f0bd5a', 'M-32 14l13-4 9 8 14-3 8 9M6-28l8 8 13 1', 2.4],
    ...drawCraters([-8, -1, 8], [24, 8, 7]),
    ['#fff', 'M-20-34l2 8 8 2-8 2-2 8-2-8-8-2 8-2'],
  ],
  settled: [
    [CORAL, createEllipsePath(24, 8, 5)],
    [LAMP, 'M24 8h0M-8-1h0m6 27h0m6-2h0', 4.5],
  ],
};

export const jupiter: Globe = {
  ground: '#f3dcb2',
  air: '#f3c48c',
  surface: [
    [
      '#c98a5b',
      'M-46-39h92M-46-15q12-4 23 0t23 0 23 0 23 0M-46 12q12 4 23 0t23 0 23 0 23 0M-46 40h92',
      10,
    ],
    ['#e2ae78', 'M-46-27q46 4 92 0M-46-2h50m10 0h32M-46 28q46 4 92 0', 4],
    ['#fbeed5', createEllipsePath(-12, 18, 15, 9.5)],
    ['#d9553c', createEllipsePath(-12, 18, 11, 6.5)],
  ],
  settled: [
    [CYAN, 'M14-4v-16m-6 8h12', 2],
    [HULL, createEllipsePath(14, -12, 3)],
  ],
};

/** Saturn with its rings, as an ellipse of radius 2.05 × `radius` that is tilted by 20°. */
export function drawSaturn(x: number, y: number, radius: number): Layer[] {
  const createRingPath = (ratio: number, sweep: number): string => {
    const major = radius * ratio;
    return `M${x - major * 0.94} ${y + major * 0.342}a${major} ${major * 0.3} -20 0 ${sweep} ${major * 1.88} ${-major * 0.684}`;
  };
  const drawRings = (sweep: number): Layer[] => [
    ['#cdb98f', createRingPath(1.95, sweep), radius * 0.09],
    ['#f7e9c4', createRingPath(1.58, sweep), radius * 0.17],
  ];
  const scalePath = (path: string): string =>
    path.replace(/[\d.]+/g, (n) => `${Number(n) * radius}`);
  const centre = `M${x} ${y}`;
  return [
    ...drawRings(1),
    ['#ecca8a', createEllipsePath(x, y, radius)],
    [
      '#cf9f62',
      centre + scalePath('m-.86-.22q.74-.02 1.36-.5m-1.36 1q.95 0 1.68-.6'),
      radius * 0.16,
    ],
    [
      SHADE,
      `M${x + radius * 0.6} ${y - radius * 0.8}a${radius} ${radius} 0 0 1 ${scalePath('-1.4 1.4q1.4 0 1.4-1.4')}`,
    ],
    ...drawRings(0),
  ];
}

export const saturn: Globe = {
  ground: '#ecca8a',
  backdrop: { layers: drawSaturn(0, 0, 25), bodyTransform: 'scale(0)' },
  surface: [],
};

export const titan: Globe = {
  ground: '#eda03f',
  air: '#ffbe6b',
  backdrop: { layers: drawSaturn(12, -25, 19), bodyTransform: 'translate(-10 15) scale(.7)' },
  surface: [
    ['#f8c468', 'M-46-12q22-10 46-3t46-5v12Q24 2 0-3t-46 3'],
    ['#c97c36', 'M-46 14q14-8 28-2t26-2 38-2v12q-18 10-36 6t-28 2-28-2'],
    [
      '#5c4a58',
      'M-22-33q8-8 16-4t14-1q8 3 1 8t-13 1-11 3-7-7' + createEllipsePath(19, -29, 4, 2.5),
    ],
  ],
  settled: [[LAMP, 'M-12-24h0m8 0h0m8 1h0M12 18h0m8-2h0', 4.5]],
};

export const comet: Globe = {
  ground: '#a3b0cc',
  air: '#8ff0dc',
  outline:
    'M-44 14Q-48-10-26-16q12-2 16-12Q4-46 26-38t18 28q-4 12-14 16-4 6-6 16Q14 44-14 42T-44 14',
  backdrop: {
    layers: [
      ['#ffe6a355', 'M-30 4Q14-2 49-20 40 4 26 16l16-5Q22 40-14 47'],
      ['#6fe6d666', 'M-43 6Q-24-22 12-46L2-28Q24-44 49-49 42-26 28-6l14-7Q22 22-4 42'],
      ['#a9f7e8aa', 'M-37 6Q-20-14 4-28l-6 13Q14-29 35-35 27-16 14-2l12-4Q12 20-6 36'],
      ['#f0fffc', 'M-14-3L-2-14M0 0l20-20M5 13l8-8', 2],
    ],
    bodyTransform: 'translate(-21 21) scale(.56)',
  },
  surface: [
    [
      '#e4f6fb',
      'M-48 10q2-28 26-28 6 12-6 18t-20 10M-10-28Q4-48 30-40q0 14-14 14t-26-2M-6 20q12-10 22-2t-4 12-18-10',
    ],
    ...drawCraters([-24, 22, 8], [22, -10, 8], [-2, -4, 5]),
  ],
  settled: [[LAMP, 'M22-10h0M-2-4h0m-22 26h0', 8]],
};
