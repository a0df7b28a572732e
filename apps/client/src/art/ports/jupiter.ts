import motion from '../motion.module.css';
import { AMBER, CORAL, CYAN, GLASS, GREEN, HULL, LAMP, SHADE, STEEL } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath } from '../shapes.ts';
import type { Scene } from './scene.ts';
import { drawCity, drawDome, drawTank } from './buildings.ts';
import { drawCloudBank, drawDeck } from './terrain.ts';

const repeatAtScoops = (path: string): string =>
  repeatPath(3, (i) => `M${42 + i * 30} ${-52 + (i % 2) * -16}${path}`);

export const jupiter: Scene = {
  sky: ['#1a1745', '#7d4a78', '#f7b877'],
  background: [
    [LAMP, createEllipsePath(150, -118, 7)],
    ['#cfd9f0', createEllipsePath(176, -104, 4) + createEllipsePath(40, -124, 3)],
    drawCloudBank('#c9776c', -34, 50),
    drawCloudBank('#e39a72', -14, 10),
    drawCloudBank('#b9624f', 14, 80),
  ],
  ground: drawDeck('#f7dcb0'),
  stages: [
    [
      [STEEL, repeatAtScoops('V0'), 2],
      [HULL, repeatAtScoops('m-10-12q10 8 22 9v6q-12 1-22 9')],
      [AMBER, repeatAtScoops('m-10-12a4 12 0 0 1 0 24 4 12 0 0 1 0-24')],
      [GLASS, repeatAtScoops('m-10-9a2 9 0 0 1 0 18 2 9 0 0 1 0-18')],
      ...drawTank(57, 11, AMBER),
      ...drawTank(87, 11, AMBER),
    ],
    [
      [HULL, createEllipsePath(258, -92, 24, 9)],
      [CORAL, 'M238-94l-8-8v20l8-8' + createRectPath(248, -93, 26, 3)],
      [SHADE, 'M234-92q24 8 48 0a24 9 0 0 1-48 0' + createRectPath(252, -84, 12, 5)],
      ...drawCity(236, 34, 58, 46, 28),
      ...drawCity(118, 42, 60, 36),
      ...drawDome(148, 20, GREEN),
    ],
    [
      [CYAN + '22', createRectPath(308, -160, 48, 110, 24)],
      [CYAN + '77', createRectPath(324, -160, 16, 104), 0, motion.pulse],
      ['#fff', 'M332-60v-60', 4],
      [LAMP, 'M308-120q24-26 48 0-24-8-48 0M330-132l2-10 2 10'],
      [HULL, 'M306 0q20-18 20-50l-12-22q18 16 36 0l-12 22q0 32 20 50'],
      [SHADE, 'M332 0v-64q10 0 18-8l-12 22q0 32 20 50'],
      [
        CYAN,
        createEllipsePath(332, -82, 20, 4) +
          createEllipsePath(332, -100, 13, 2.5) +
          'M325-44h14m-16 10h18',
        1.6,
      ],
    ],
  ],
};
