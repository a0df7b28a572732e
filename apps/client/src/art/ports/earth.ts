import { moon } from '../planets/inner.ts';
import { createRectPath } from '../rect.ts';
import { AMBER, CORAL, HULL, LAMP, SHADE, SHINE, STEEL } from '../palette.ts';
import { createEllipsePath } from '../shapes.ts';
import { drawCity, drawChimney, drawTank, drawTrack } from './buildings.ts';
import { drawPeaks } from './terrain.ts';
import type { Scene } from './scene.ts';

export const earth: Scene = {
  sky: ['#16307a', '#4a8fe0', '#ffd9a8'],
  neighbour: { globe: moon, x: 46, y: -122, size: 28 },
  background: [
    [LAMP + '44', createEllipsePath(168, -26, 36)],
    ['#fff3cf', createEllipsePath(168, -26, 22)],
    [SHINE, 'M96-92h44m-24 8h40M322-78h50m-66 8h40M10-62h34', 8],
    ...drawPeaks('#6a8fcc', '#3f8f94'),
  ],
  ground: [
    ['#4fb583', 'M0 0h400v50H0'],
    [
      '#2f8a6e',
      createEllipsePath(10, 0, 7, 11) +
        createEllipsePath(20, 3, 6, 8) +
        createEllipsePath(390, 1, 7, 10) +
        createEllipsePath(150, 2, 6, 5),
    ],
    ['#f0d9a0', 'M0 30q90-6 200 2t200-3v21H0'],
    ['#3585ea', 'M0 35q90-7 200 2t200-4v17H0'],
    [SHINE, 'M30 42h26m80 2h18m90 1h34m50-3h22', 1.5],
  ],
  stages: [
    [
      ...drawChimney(122, 40, CORAL),
      ...drawTank(46, 12, CORAL),
      ...drawTank(74, 15, AMBER),
      ...drawTank(102, 11, CORAL),
    ],
    [
      [HULL + '99', 'M60 0v-42M110 0v-62M160 0v-72M250 0v-76M350 0v-62', 1],
      ...drawTrack('M4 0C60-76 200-94 404-52'),
    ],
    [
      ...drawCity(246, 24, 40, 30),
      ...drawCity(318, 34, 52, 38, 22),
      ...drawTrack('M302-40v-112'),
      [HULL, 'M282 2q16-20 16-56h8q0 36 16 56' + createEllipsePath(302, -118, 24, 5)],
      [SHADE, 'M302 2v-56h4q0 36 16 56'],
      [STEEL, createRectPath(294, -126, 16, 16, 4)],
      [AMBER, createRectPath(297, -94, 10, 14, 3) + createRectPath(297, -120, 10, 3)],
    ],
  ],
};
