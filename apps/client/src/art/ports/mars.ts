import motion from '../motion.module.css';
import { BLUE, CYAN, GLASS, GREEN, HULL, LAMP, SHADE, SHINE } from '../palette.ts';
import { createEllipsePath, repeatPath } from '../shapes.ts';
import { drawCity, drawDome, drawChimney, drawTank } from './buildings.ts';
import { drawRegolith } from './terrain.ts';
import type { Scene } from './scene.ts';

export const mars: Scene = {
  sky: ['#33204f', '#b0566a', '#ffc48f'],
  background: [
    ['#d9c0b8', createEllipsePath(70, -110, 8, 6) + createEllipsePath(104, -124, 3)],
    ['#cfe6ff33', createEllipsePath(150, -56, 20)],
    ['#eaf4ff', createEllipsePath(150, -56, 9)],
    ['#d2765f', 'M130 0q90-24 130-58h44q36 30 96 40V0'],
    ['#b4513f', 'M0 0v-38h34l8 18h18l8-28h36l12 36 60 12M330 0l16-34h54V0'],
    [SHADE, 'M92-48h12l12 36 60 12h-76M24-38h10l8 18 6 20H28'],
  ],
  ground: drawRegolith('#e27a4b'),
  stages: [
    [
      ...drawChimney(40, 44, BLUE),
      ...drawChimney(56, 32, BLUE),
      ...drawTank(80, 13, BLUE),
      ...drawTank(106, 10, BLUE),
    ],
    [...drawDome(312, 36, GREEN), ...drawDome(264, 22, GREEN), ...drawDome(360, 20, GREEN)],
    [
      [LAMP + '44', 'M300-126l44 22L230 0H70', 0, motion.pulse],
      [HULL, 'M298-128l10-8 48 24-10 10z', 2],
      [CYAN, 'M298-128l10-8 48 24-10 10'],
      [GLASS, repeatPath(3, (i) => `M${310 + i * 12} ${-122 + i * 6.5}l10-9`), 1],
      [SHINE, 'M20-78h44m-24 8h40M330-72h46', 7],
      ...drawCity(122, 26, 44, 32),
    ],
  ],
  foreground: [
    [
      '#5fc48a',
      'M0 29q90-7 200 2t200-4v23H0' +
        createEllipsePath(130, 5, 44, 5) +
        createEllipsePath(316, 5, 76, 5),
    ],
    ['#3585ea', 'M60 50q0-15 130-14t160 14'],
    [SHINE, 'M140 43h26m50 2h34', 1.5],
    [
      '#2f8a6e',
      createEllipsePath(20, 34, 6, 9) +
        createEllipsePath(33, 38, 5, 7) +
        createEllipsePath(376, 34, 6, 9),
    ],
  ],
};
