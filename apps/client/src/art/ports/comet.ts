import motion from '../motion.module.css';
import {
  AMBER,
  CORAL,
  CYAN,
  GLASS,
  GREEN,
  HULL,
  INK,
  IRON,
  LAMP,
  SHADE,
  STEEL,
  VIOLET,
} from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import type { Scene } from './scene.ts';
import { drawDerrick } from './buildings.ts';
import { drawRegolith } from './terrain.ts';

const SNOW = '#e4f6fb';

function drawStall(x: number, colour: string): Layer[] {
  return [
    [GLASS, `M${x - 12} 3v-16h24V3`],
    [LAMP, createRectPath(x - 8, -10, 16, 7)],
    [HULL, `M${x - 15}-12l15-16 15 16`],
    [colour, `M${x - 15}-12l15-16-9 16m6 0l3-16 3 16m6 0l-9-16 15 16M${x}-28v-7l7 2.5-6 2`],
  ];
}

export const comet: Scene = {
  sky: [INK, '#143a55', '#2f8f96'],
  background: [
    [AMBER + '33', createEllipsePath(26, -58, 26)],
    ['#fff3cf', createEllipsePath(26, -58, 12)],
    ['#8ff0dc1f', 'M40 0Q110-100 250-150h150v40Q290-80 250 0'],
    ['#8ff0dc2b', 'M120 0Q170-90 330-150h40Q230-90 170 0M290 0q30-56 110-84v30Q350-34 330 0'],
    [
      SNOW + '99',
      'M146-24Q190-96 320-140M84-26Q130-96 210-134M310-22q30-38 84-56',
      1.6,
      motion.flow,
    ],
    [
      '#4a6488',
      'M0 4v-26l22-12 24 14 20-6 16-18 14 22 40 6 12-14 14 16 80 0 40-10 24-12 14 16 44-22 36 20V4',
    ],
    [
      SNOW,
      'M66-26l16-18 10 16-9-4-6 8M136-16l12-14 9 10-9-2M282-24l24-12 9 10-12-2M340-30l24-12 20 11-20-3-8 7',
    ],
  ],
  ground: [...drawRegolith('#bfdcec'), ...drawStall(152, CORAL), ...drawStall(250, VIOLET)],
  stages: [
    [
      [HULL + 'cc', 'M78-70L22-6M78-70L50-6M78-70l28 64M78-70l50 62', 1],
      [AMBER, 'M26-11L16 2M52-12L46 3M103-12l7 15M124-13l10 14', 3],
      [CORAL, 'M26-11l1-7m-1 7l7-1M52-12l-2-6m2 6l6-3M103-12l2-6m-2 6l-6-3M124-13v-7m0 7h-7', 2],
      [STEEL, 'M78-70v-18', 2],
      [HULL, createEllipsePath(78, -70, 11)],
      [CORAL, createRectPath(67, -73, 22, 6)],
      [SHADE, 'M78-81a1 1 0 0 1 0 22q11-11 0-22'],
      [GREEN, createEllipsePath(78, -90, 2.5), 0, motion.pulse],
    ],
    [
      [
        SNOW,
        repeatPath(3, (row) =>
          repeatPath(3 - row, (i) =>
            createRectPath(272 + row * 7 + i * 14, -9 - row * 12, 13, 11, 2),
          ),
        ),
      ],
      [
        CYAN + '88',
        repeatPath(3, (row) =>
          repeatPath(3 - row, (i) => createRectPath(281 + row * 7 + i * 14, -9 - row * 12, 4, 11)),
        ),
      ],
      ...drawDerrick(328, 62, AMBER),
      [AMBER, 'M338-52l-56-16', 3],
      [STEEL, 'M286-66v12', 1.2],
      [SNOW, createRectPath(280, -55, 13, 11, 2)],
    ],
    [
      [AMBER + '33', 'M366-106L0-150v84'],
      [LAMP + '55', 'M366-106L0-130v42M366-106l34-8v16', 0, motion.pulse],
      [HULL, 'M350 4l8-100h16l8 100'],
      [
        CORAL,
        'M356.7-80h18.6l1.2 16h-21M354.2-48h23.6l1.3 16h-26.2M351.6-16h28.8l1.3 16h-31.4M355-113l11-11 11 11',
      ],
      [SHADE, 'M368-96h6l8 100h-11'],
      [LAMP + '44', createEllipsePath(366, -105, 17)],
      ['#fff3cf', createRectPath(359, -113, 14, 16, 2)],
      [IRON, 'M354-96h24', 3],
    ],
  ],
};
