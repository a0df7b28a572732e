import { createRectPath } from '../rect.ts';
import motion from '../motion.module.css';
import { AMBER, BLUE, CYAN, GLASS, HULL, INK, IRON, LAMP, STEEL } from '../palette.ts';
import { createEllipsePath } from '../shapes.ts';
import { drawCrystals, drawDerrick, drawChimney, drawTank } from './buildings.ts';
import { drawRegolith } from './terrain.ts';
import type { Scene } from './scene.ts';

const RING = 'M120-92a92 24-9 0 1 182-29 92 24-9 0 1-182 29';

export const ceres: Scene = {
  sky: [INK, '#122445', '#24586e'],
  background: [
    [LAMP + '33', createEllipsePath(46, -112, 10)],
    [LAMP, createEllipsePath(46, -112, 4)],
    ['#5d6078', 'M340-116l10-8 14 3 4 11-9 8-15-2M74-82l6-5 8 3-1 8-9 1M372-84l6-2 3 5-6 4'],
    ['#494f6b', 'M0 0v-22l40-8 36 12 36-40h30l40 42 70-10 50 6 50-20 48 14V0'],
    [CYAN + '55', 'M112-58h30l14 15-14-4-4 16-10-15-12 12-2-12-14 2'],
  ],
  ground: drawRegolith('#85818f'),
  stages: [
    [
      ...drawChimney(70, 42, CYAN),
      ...drawCrystals(28),
      ...drawTank(94, 14, CYAN),
      ...drawTank(122, 10, CYAN),
    ],
    [
      [STEEL, 'M300-62l52 50M292-30l-34 28', 2],
      ...drawDerrick(300, 60, AMBER),
      [HULL, createEllipsePath(300, -58, 9), 2],
      [HULL, createRectPath(326, -20, 40, 26, 3)],
      [GLASS, createRectPath(329, -16, 34, 8, 2)],
      [LAMP, 'M333-12h4m7 0h4m7 0h4', 3],
      [IRON, 'M274 1q26-40 52 0'],
      [AMBER, 'M288 1q12-22 24 0', 0, motion.pulse],
    ],
    [
      [STEEL, 'M120-92l182-29M196-128l30 43', 1.5],
      [STEEL, RING, 9],
      [GLASS, RING, 4],
      [LAMP, RING, 2.4, motion.flow],
      [HULL, 'M180-109l52-8q12 1 16 6-4 6-14 7l-52 8'],
      [BLUE, 'M190-104l12-2m8-1l12-2', 6],
    ],
  ],
};
