import motion from '../motion.module.css';
import { CORAL, HULL, IRON, LAMP, SHADE, STEEL, VIOLET } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import type { Scene } from './scene.ts';
import { drawChimney, drawTank } from './buildings.ts';

const ACID = '#c8f05a';

function drawBalloonGarden(x: number, y: number, radius: number, stripeColour: string): Layer[] {
  const deckY = y + radius * 1.9;
  return [
    [
      HULL + 'aa',
      `M${x - radius * 0.9} ${y + radius * 0.4}V${deckY}m${radius * 1.8} 0V${y + radius * 0.4}`,
      0.8,
    ],
    [HULL, createEllipsePath(x, y, radius * 1.15, radius)],
    [stripeColour, createEllipsePath(x, y, radius * 0.72, radius)],
    [HULL, createEllipsePath(x, y, radius * 0.26, radius)],
    [
      SHADE,
      `M${x - radius * 1.15} ${y}a1.150 1 0 0 0 ${radius * 2.3} 0q${-radius * 1.15} ${radius} ${-radius * 2.3} 0`,
    ],
    [
      '#3fa56f',
      repeatPath(3, (i) =>
        createEllipsePath(x + (i - 1) * radius * 0.58, deckY - radius * 0.3, radius * 0.34),
      ),
    ],
    [
      '#ffb08a',
      repeatPath(3, (i) => `M${x + (i - 1) * radius * 0.6} ${deckY - radius * 0.36}h0`),
      radius / 6,
    ],
    [HULL, `M${x - radius} ${deckY - 1}h${radius * 2}q${-radius} ${radius * 0.8} ${-radius * 2} 0`],
  ];
}

export const venus: Scene = {
  sky: ['#7a3a2e', '#d9812f', '#ffd873'],
  isOvercast: true,
  background: [
    [LAMP + '33', createEllipsePath(96, -108, 34)],
    [LAMP + '88', createEllipsePath(96, -108, 19)],
    ['#f7c56a44', 'M-10-128h70m110-6h120m-60 16h170M-10-84h110m60-6h70m90 12h90', 9],
    ['#fff6d0', 'M166-88l-8 16h7l-9 20 17-24h-7l6-12', 0, motion.pulse],
    ['#a04c30', 'M0 0v-26l50-8 60 14 90-6q50-6 86-42h22q30 34 92 42V0'],
    ['#ffd04d', 'M286-68h22l-7 7 5 16-9-11-5 24-1-26-9 4'],
    ['#7d392d', 'M0 4v-14l14-10h50l12 12 160-4 12-8h36l14 12 102-6V4'],
  ],
  ground: [
    ['#c06a38', 'M0 0h400v50H0'],
    [SHADE, 'M0 28q90-6 200 2t200-3v23H0'],
    ['#ff8a3c', 'M0 40l40-4 34 7 50-5 40 6m-90-1l-10 8M240 44l44-7 40 5 76-6m-76 6l14 9', 3.5],
    [LAMP, 'M0 40l40-4 34 7 50-5 40 6M240 44l44-7 40 5 76-6', 1, motion.pulse],
    [STEEL, 'M240 2a26 20 0 0 1 52 0'],
    [SHADE, 'M266-18a26 20 0 0 1 26 20h-12q0-14-14-20'],
    [IRON, 'M253 2q0-14 13-20M243-6h46', 1],
    [LAMP, createRectPath(261, -8, 9, 10, 2)],
  ],
  stages: [
    [
      [STEEL, 'M40-30h20v-12h40v16h26', 3],
      [HULL, 'M68-66h32l-13 14v12h-6v-12'],
      [ACID, 'M72-66h24l-3 3H75'],
      [ACID, 'M78-73v-4m7 2v-7m7 9v-3', 1.5, motion.pulse],
      ...drawChimney(36, 48, ACID),
      ...drawTank(64, 13, ACID),
      ...drawTank(98, 15, ACID),
      ...drawTank(128, 10, ACID),
    ],
    [
      ...drawBalloonGarden(346, -84, 22, CORAL),
      ...drawBalloonGarden(262, -98, 13, '#3fb6c9'),
      ...drawBalloonGarden(384, -36, 9, VIOLET),
    ],
    [
      ['#2b2a6644', 'M30-92l134-36L330 4H10'],
      ['#3a4684', 'M30-92Q76-168 164-128q-20-2-32 12-18-5-34 8-18-4-34 11-16-5-34 5'],
      ['#6fa2f0', 'M64-97q0-30 25-43l9 32q-18-4-34 11M132-116q-16-22-43-24 40-6 75 12-20-2-32 12'],
      [HULL, 'M89-140l-2-6M98-108l7 26q2 8-5 9', 2],
      [LAMP, 'M30-92h0m34-5h0m34-11h0m34-8h0m32-12h0', 4, motion.pulse],
    ],
  ],
};
