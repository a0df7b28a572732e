import motion from '../motion.module.css';
import {
  AMBER,
  CORAL,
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
import { createEllipsePath, repeatPath } from '../shapes.ts';
import type { Scene } from './scene.ts';
import { drawChimney } from './buildings.ts';

const GOLD = '#f0bd5a';
const WHEEL = createEllipsePath(278, -80, 52);

export const psyche: Scene = {
  sky: [INK, '#171f45', '#3d4f80'],
  background: [
    [LAMP + '33', createEllipsePath(150, -120, 10)],
    [LAMP, createEllipsePath(150, -120, 4)],
    ['#55668f', 'M0 4v-40l24-38 30 30 22-16 36 42 40-18 40 22 50-10 40 8 50-22 36-40 32 46V4'],
    ['#8fa3c9', 'M0-36l24-38 6 50-30 22M54-44l22-16-4 48M112-18l40-18-14 34M332-42l36-40-8 62'],
    [GOLD, 'M30-58l8 14-3 10 12 10M372-62l8 14-4 10 12 12', 1.6],
    [
      '#fff',
      'M24-82l1.5 6.5 6.5 1.5-6.5 1.5-1.5 6.5-1.5-6.5-6.5-1.5 6.5-1.5M368-89l1.5 5.5 5.5 1.5-5.5 1.5-1.5 5.5-1.5-5.5-5.5-1.5 5.5-1.5',
      0,
      motion.pulse,
    ],
  ],
  ground: [
    ['#8b9cbd', 'M0 0h400v50H0'],
    [SHINE, 'M0 0h400v1H0M0 50l60-22 50 22M170 50l70-24 20 24M330 50l50-20 20 6v14'],
    [SHADE, 'M60 28l120-2-10 24h-60M240 26l140 4-50 20h-70M0 26l60 2L0 50'],
    [GOLD, 'M96 34l24 4 10 7 26-2M282 34l18 7 22-3', 1.6],
  ],
  stages: [
    [
      [AMBER + '22', createEllipsePath(70, -14, 44, 36)],
      ...drawChimney(34, 52, CORAL),
      [IRON, 'M40 4v-30l20-12v12l20-12v12l20-12V4'],
      [CORAL, createRectPath(50, -18, 40, 22, 4)],
      [LAMP, createRectPath(55, -13, 30, 17, 3), 0, motion.pulse],
      [IRON, 'M63 0q3-2 3-7a4 4 0 0 1 8 0q0 5 3 7'],
      [HULL, 'M40-26l20-12v12l20-12v12l20-12', 1.6],
    ],
    [
      [GLASS, 'M110 4v-30h50V4'],
      [HULL, 'M105-26l30-16 30 16v3h-60M106 0h58v5h-58'],
      [HULL, repeatPath(5, (i) => `M${113 + i * 11}-22V0`), 4],
      [GOLD, createEllipsePath(135, -31, 4)],
      [GOLD + '88', 'M60-86q30-22 70-14', 1.6, motion.flow],
      ['#b9852f', createEllipsePath(108, -100, 9, 10)],
      ['#ffd97a', createEllipsePath(106, -100, 9, 10)],
      ['#b9852f', createEllipsePath(106, -100, 5.5, 6.5), 1.2],
    ],
    [
      [STEEL, 'M226-80h104M278-132v104M241-117l74 74m0-74l-74 74', 1.6],
      [HULL, WHEEL, 13],
      [GLASS, WHEEL, 6],
      [LAMP, WHEEL, 3.2, motion.flow],
      [GREEN, createEllipsePath(278, -80, 44), 2.5],
      [IRON, 'M250 4l28-84 28 84M260-24h36', 6],
      [HULL, createEllipsePath(278, -80, 10)],
      [CORAL, createEllipsePath(278, -80, 5)],
    ],
  ],
};
