import { drawSaturn } from '../planets/outer.ts';
import motion from '../motion.module.css';
import { AMBER, CORAL, CYAN, GLASS, HULL, IRON, LAMP, SHADE, STEEL, VIOLET } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import type { Scene } from './scene.ts';
import { drawTank } from './buildings.ts';

function drawAirship(x: number, y: number, colour: string): Layer[] {
  return [
    [STEEL, `M${x + 25} ${y}V4m-7 0l7 ${y * 0.7} 7 ${-y * 0.7}`, 1.8],
    [colour, `M${x - 16} ${y}l-11-10v20`],
    [HULL, createEllipsePath(x, y, 23, 9)],
    [colour, createRectPath(x - 14, y - 2, 30, 3)],
    [SHADE, `M${x - 23} ${y}q23 8 46 0a23 9 0 0 1-46 0`],
    [IRON, createRectPath(x - 7, y + 8, 14, 5, 2)],
    [LAMP, `M${x - 3} ${y + 10.5}h6M${x + 25} ${y - 2}h0`, 2],
  ];
}

const repeatAtPumps = (path: string): string => repeatPath(2, (i) => `M${32 + i * 46} 0${path}`);
const BERTH_ARMS = 'M262-112a56 56 0 0 0 112 0';

export const titan: Scene = {
  sky: ['#3d2545', '#b5662f', '#f7b955'],
  isOvercast: true,
  background: [
    ...drawSaturn(190, -104, 27),
    ['#d98a3c66', 'M-10-76h150m60 4h210M110-60h160M-10-44h90m220-4h110', 11],
    ['#96552f', 'M0 4v-26q40-20 84-6t90-4 100-2 126-6V4'],
    ['#6e3f30', 'M0 4v-10q60-12 130-2t140-4 130 2V4'],
    [
      LAMP + '55',
      repeatPath(22, (i) => `M${8 + i * 18} ${-140 + ((i * 47) % 120)}l-1 5`),
      1.6,
      motion.pulse,
    ],
  ],
  ground: [
    ['#8a5636', 'M0 0h400v50H0'],
    ['#231a30', 'M0 28q90-5 200 1t200-3v24H0'],
    [AMBER + '77', 'M24 36h36m40 8h26m110-7h44m30 8h50M150 35h16', 1.4],
    [
      AMBER + '55',
      createEllipsePath(84, 41, 8, 1.8) + createEllipsePath(290, 42, 7, 1.6),
      0.8,
      motion.pulse,
    ],
    ['#c9925a', 'M194 24h14l5 18h-24'],
    [IRON, 'M190 41v6m22-6v6', 2],
  ],
  stages: [
    [
      [STEEL, 'M12 38V-8h120', 4],
      [HULL, repeatAtPumps('m-9 3l9-31 9 31m-14-12h10'), 2],
      [STEEL, repeatAtPumps('m17-30V0'), 1],
      [CORAL, repeatAtPumps('m-17-21l32-13'), 4],
      [CORAL, repeatAtPumps('m11-42q12 4 9 19l-5-2')],
      [IRON, repeatAtPumps('m-22-20a5 5 0 1 0 0-.1')],
      ...drawTank(128, 15, CORAL),
    ],
    [
      ...drawAirship(38, -102, CORAL),
      ...drawAirship(90, -68, '#3fb6c9'),
      ...drawAirship(232, -58, VIOLET),
    ],
    [
      [LAMP + '22', 'M306-60l-34-92h92l-34 92'],
      [LAMP + '77', 'M312-60l-8-92h28l-8 92', 0, motion.pulse],
      ['#fff', 'M318-64v-56', 3],
      [HULL + 'aa', 'M290-88l28-10 28 10M270-104l48 6 48-6', 0.8],
      [HULL, 'M282 4q26-22 26-62h20q0 40 26 62'],
      [SHADE, 'M318 4v-62h10q0 40 26 62'],
      [GLASS, 'M308 4v-12a10 10 0 0 1 20 0V4'],
      [HULL, BERTH_ARMS, 11],
      [GLASS, BERTH_ARMS, 5],
      [LAMP, BERTH_ARMS, 3, motion.flow],
      [CORAL, createEllipsePath(262, -116, 5) + createEllipsePath(374, -116, 5)],
      [LAMP, createEllipsePath(318, -66, 8) + 'M313 4V-7a5 5 0 0 1 10 0V4'],
      ['#fff', 'M318-140l3 11 11 3-11 3-3 11-3-11-11-3 11-3'],
      [CYAN, 'M310-40h16m-19 12h22', 1.8],
    ],
  ],
};
