import { AMBER, CYAN, GLASS, HULL, IRON, LAMP, SHADE, SHINE, STEEL } from '../palette.ts';
import { createEllipsePath, repeatPath } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';
import { drawNozzles } from './engines.ts';

const repeatAtFrames = (path: string): string => repeatPath(3, (i) => `M${2 + i * 38} 0${path}`);

export const oreBarge: Hull = {
  sternX: -32,
  holdLength: 116,
  bowLength: 16,
  mountYs: [-29, 26],
  nozzleYs: [4, 18],
  stern: [
    drawNozzles(-32, [4, 18]),
    [STEEL, 'M-19-21v-5', 1.6],
    [HULL, 'M0 26h-19l-5-4V-2l8-4v-6l-5-4v-6H0v7l-4 4v7H0'],
    [AMBER, 'M-24 2H0v6h-24M-22-24H1v3h-23'],
    [GLASS, 'M-17-19H-1v3l-2 2h-12l-2-2'],
    [CYAN, 'M-7-17h3', 1.4],
    [IRON, 'M-18 13h12m-12 4h12', 1.8],
    [SHADE, 'M-24 20H0v6h-19l-5-4'],
  ],
  hold: [
    ['#a9765a', 'M4 20L2-4l7-13 11-6 11 7 7 14-2 22M80 20l-2-20 5-15 10-5 14 5 7 13-2 22'],
    ['#8f93ab', 'M42 20l-2-26 5-14 13-8 12 5 6 16-2 27'],
    [SHINE, 'M2-4l7-13 11-6-3 11-8 4M40-6l5-14 13-8-2 12-9 5M78 0l5-15 10-5-1 10-8 4'],
    [
      SHADE,
      'M20-23l11 7 7 14-2 22H17l9-20M58-28l12 5 6 16-2 27H55l10-25M93-20l14 5 7 13-2 22H94l8-21',
    ],
    [LAMP, 'M14 0h0m10-13h0m29 8h0m12-12h0m25 14h0m14-6h0', 2],
    [STEEL, repeatAtFrames('m0 22v-42l8-8h20l8 8v42'), 1.8],
    [AMBER, repeatAtFrames('m0 6l9 16 9-16 9 16 9-16z'), 2],
    [IRON, 'M0 21h116v5H0'],
    [LAMP, repeatPath(12, (i) => `M${6 + i * 9.5} 23.5h0`), 1.5],
  ],
  bow: [
    [STEEL, 'M4 2v-14', 1.6],
    [LAMP, createEllipsePath(4, -13, 2.2)],
    [HULL, 'M0 2h16v8L6 26H0'],
    [AMBER, 'M0 6h16v4l-1 2H0'],
    [SHADE, 'M0 18h11l-5 8H0'],
  ],
};
