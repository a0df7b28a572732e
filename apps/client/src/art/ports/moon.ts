import { earth } from '../planets/inner.ts';
import { createRectPath } from '../rect.ts';
import { AMBER, BLUE, CYAN, GLASS, HULL, INK, LAMP, SHADE, STEEL } from '../palette.ts';
import { repeatPath } from '../shapes.ts';
import { drawCity, drawCrystals, drawDerrick, drawDome, drawTank, drawTrack } from './buildings.ts';
import { drawPeaks, drawRegolith } from './terrain.ts';
import type { Scene } from './scene.ts';

export const moon: Scene = {
  sky: [INK, '#141d42', '#2d3c73'],
  neighbour: { globe: earth, x: 38, y: -130, size: 58 },
  background: drawPeaks('#59628c', '#7c85a8'),
  ground: drawRegolith('#aab2cc'),
  stages: [
    [...drawDerrick(50, 46, AMBER), ...drawCrystals(14), ...drawTank(78, 10, CYAN)],
    [
      [GLASS, 'M262 0v-44h104V0'],
      [AMBER, 'M262 2v-46h104V2M262-36h104m-72 0v8m36-8v8', 2.5],
      [STEEL, 'M330-26h22v18h-22m8-18v18m7-18v18M292-8V0m44-8V0', 1.5],
      [HULL, 'M330-27h-34q-16 1-24 12 8 8 24 8h34'],
      [BLUE, createRectPath(302, -22, 24, 8)],
      [SHADE, 'M272-15l58 3v5h-34q-16 0-24-8'],
      [LAMP, 'M332-27h0m4-3h0m-1 8h0', 2.5],
    ],
    [
      [STEEL, repeatPath(5, (i) => `M${250 + i * 32} 0v${-36 - i * 14}`), 2],
      ...drawTrack('M140-4Q260-26 384-98'),
      [CYAN, 'M320-72l7 15m13-25l7 15m13-25l7 15', 3],
      [LAMP, 'M386-100l8-5', 5],
      ...drawCity(98, 34, 54, 66, 42),
      ...drawDome(146, 24, AMBER),
    ],
  ],
};
