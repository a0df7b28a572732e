import {
  AMBER,
  BLUE,
  CORAL,
  CYAN,
  GLASS,
  GREEN,
  HULL,
  IRON,
  SHADE,
  STEEL,
  VIOLET,
} from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { repeatPath, type Layer } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';
import { drawNozzles } from './engines.ts';

export const freighter: Hull = {
  sternX: -30,
  holdLength: 92,
  bowLength: 32,
  mountYs: [-14, 14],
  nozzleYs: [-6.5, 6.5],
  stern: [
    drawNozzles(-30, [-6.5, 6.5]),
    [CORAL, 'M-5-12l-5-14h-11l3 14v24l-3 14h11l5-14'],
    [SHADE, 'M-15-25l4 13m0 24l-4 13', 1.5],
    [HULL, createRectPath(-22, -14, 22, 28, 4)],
    [IRON, 'M-16-7h10m-10 4h10', 2],
    [SHADE, createRectPath(-22, 4, 22, 10, 3)],
  ],
  hold: [
    [STEEL, 'M0-3h92v6H0'],
    ...[BLUE, AMBER, BLUE, VIOLET, HULL, CORAL, BLUE, GREEN, BLUE, AMBER].map(
      (colour, slot): Layer => [
        colour,
        createRectPath(2 + (slot % 5) * 18, slot < 5 ? -14 : 2, 16, 12),
      ],
    ),
    [
      SHADE,
      repeatPath(5, (i) => repeatPath(3, (rib) => `M${6 + i * 18 + rib * 4}-11v6m0 10v6`)),
      1.4,
    ],
  ],
  bow: [
    [STEEL, 'M7-14v-7m-4-3q1 6 8 4', 1.8],
    [HULL, 'M0-15h16q3 0 5 3L32 2q1 3-1 5l-7 6-4 2H0'],
    [BLUE, 'M3-15h5v30H3'],
    [GLASS, 'M12-10h8l7 9H12'],
    [CYAN, 'M15-7h3', 1.6],
    [SHADE, 'M0 4h32l-8 9-4 2H0'],
  ],
};
