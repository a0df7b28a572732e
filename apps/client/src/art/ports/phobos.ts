import { mars } from '../planets/inner.ts';
import motion from '../motion.module.css';
import {
  AMBER,
  BLUE,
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
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import type { Scene } from './scene.ts';
import { drawDerrick, drawTrack } from './buildings.ts';
import { drawRegolith } from './terrain.ts';

function drawShed(x: number, width: number, height: number, doorColour: string): Layer[] {
  return [
    [HULL, `M${x} 4v${-height}l${width / 2}-9 ${width / 2} 9V4`],
    [SHADE, `M${x + width - 7} 4v${-height - 3}l7 3V4`],
    [IRON, `M${x - 2} ${5 - height}l${width / 2 + 2}-10 ${width / 2 + 2} 10`, 3],
    [doorColour, createRectPath(x + 6, 10 - height, width - 16, height - 6)],
    [SHADE, repeatPath(3, (i) => `M${x + 7} ${14 - height + i * 4}h${width - 18}`), 1],
  ];
}

function drawHopper(x: number): Layer[] {
  return [
    [STEEL, `M${x - 13} 2v-24m26 24v-24`, 2],
    ['#a9765a', `M${x - 13}-32l7-8 6 3 5-5 8 10`],
    [HULL, `M${x - 15}-33h30v12l-11 14h-8l-11-14`],
    [CORAL, `M${x - 15}-29h30v4h-30`],
    [SHADE, `M${x + 6}-33h9v12l-11 14h-3`],
  ];
}

export const phobos: Scene = {
  sky: [INK, '#22183a', '#5a2c44'],
  neighbour: { globe: mars, x: -34, y: -196, size: 236 },
  background: [
    ['#4b3b4a', 'M0 4v-48l22-6 30 22q50 22 104 8l24-8 40 14 60-8 50-20 36 4 34 16V4'],
    [SHINE, 'M0-44l22-6 30 22M280-22l50-20 36 4', 1],
    ['#6b5558', 'M0 4v-16q70 10 150 0t130 0 120-6V4'],
  ],
  ground: drawRegolith('#a0806f'),
  stages: [
    [
      ...drawShed(58, 50, 32, BLUE),
      ...drawShed(18, 38, 22, AMBER),
      ...drawShed(110, 38, 22, GREEN),
      [AMBER, 'M90-52l9-4 4 9-9 4', 0, motion.drift],
    ],
    [
      ...drawDerrick(364, 74, AMBER),
      [AMBER, `M388-66H262v6h126M364-76l-90 10m90-10l22 10M266-60${'l5-6 5 6'.repeat(9)}`, 1.5],
      [STEEL, 'M284-60v8', 1.2],
      ['#a9765a', 'M275-48l6-5 9 1 4 7-6 6-10-1'],
      [IRON, createRectPath(376, -62, 14, 10)],
      [LAMP, createRectPath(353, -59, 9, 7)],
      ...drawHopper(262),
      ...drawHopper(324),
    ],
    [
      [STEEL, 'M236 0l4-96 6 96', 2],
      ...drawTrack('M240-98L98-116'),
      [HULL, 'M98-116h-8c-14 0-14 16-3 15', 3.5],
      [AMBER, createRectPath(150, -108, 18, 12, 3)],
      [GLASS, 'M155-103h8', 3],
      [HULL, createEllipsePath(240, -98, 15), 5],
      [STEEL, 'M240-112v28m-14-14h28', 2],
      [CORAL, createEllipsePath(240, -98, 6)],
      [LAMP, createEllipsePath(240, -98, 15), 2, motion.flow],
    ],
  ],
};
