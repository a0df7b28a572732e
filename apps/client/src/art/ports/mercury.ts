import motion from '../motion.module.css';
import { AMBER, CORAL, HULL, INK, IRON, LAMP, SHADE, STEEL } from '../palette.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';
import type { Scene } from './scene.ts';
import { drawCity } from './buildings.ts';
import { drawRegolith } from './terrain.ts';

const repeatAtPanels = (path: string): string => repeatPath(4, (i) => `M${28 + i * 35} 0${path}`);

function drawSail(x: number, y: number, radius: number): Layer[] {
  const tilt = radius / 4;
  const top = `${x + tilt} ${y - radius}`;
  const right = `${x + radius * 1.3} ${y + tilt}`;
  const bottom = `${x - tilt} ${y + radius}`;
  const left = `${x - radius * 1.3} ${y - tilt}`;
  return [
    ['#fff3cf', `M${top}L${right} ${bottom} ${left}`],
    ['#f0b45a', `M${top}L${right} ${left} ${bottom}`],
    [HULL, `M${top}L${bottom}M${left}L${right}`, 1.2],
    [CORAL, createEllipsePath(x, y, radius / 9)],
  ];
}

export const mercury: Scene = {
  sky: [INK, '#2b1c40', '#b3593c'],
  background: [
    [AMBER + '1c', createEllipsePath(70, -24, 112)],
    [AMBER + '33', createEllipsePath(70, -24, 86)],
    ['#ffcf6e', createEllipsePath(70, -24, 64)],
    ['#fff3cf', createEllipsePath(70, -24, 57)],
    ['#33283f', 'M0 4v-22l26-8 20 10 44-4 30-14 26 10 30-4 40-16 44 6 18 14 60-22 30 12 32-4V4'],
    [AMBER, 'M0-18l26-8M90-20l30-14M176-28l40-16M278-24l60-22', 1.4],
    ['#75596a', 'M0 4v-10q80-8 170-2t230-4V4'],
  ],
  ground: [
    ...drawCity(246, 28, 46, 36, 52, 26),
    ...drawRegolith('#ad917d'),
    [CORAL, 'M238-12h84l6 7h-90'],
    [IRON, repeatPath(6, (i) => createEllipsePath(246 + i * 14, -2, 4.5))],
    [LAMP, repeatPath(6, (i) => `M${246 + i * 14}-2h0`), 2.4],
    [HULL, 'M0 3h400', 1.4],
  ],
  stages: [
    [
      [STEEL, repeatAtPanels('m0 2v-20'), 2.5],
      ['#2d4f94', repeatAtPanels('m-16-9l8-27h24l-8 27')],
      ['#7fb2f7', repeatAtPanels('m-16-9l8-27h24l-8 27zm12 0l8-27m-15 9h24m-26.5 9h24'), 1],
    ],
    [
      [LAMP + '55', 'M346-76h40l-20 52', 0, motion.pulse],
      [STEEL, 'M342 0v-76m48 76v-76', 2],
      ['#a8f3ff', createEllipsePath(366, -77, 26, 7)],
      ['#fff', 'M350-79q8-3 18-3', 1.6],
      [HULL, 'M346 4v-14q0-12 14-15h12q14 3 14 15V4'],
      [SHADE, 'M372-25q14 3 14 15V4h-8v-14'],
      [CORAL, 'M357 4V-6a9 9 0 0 1 18 0V4'],
      [LAMP, 'M361 4V-5a5 5 0 0 1 10 0V4'],
    ],
    [
      [HULL + '66', 'M222-102L156-46m66-56L150-46', 0.8],
      ...drawSail(222, -102, 40),
      ...drawSail(312, -118, 18),
      ...drawSail(366, -126, 9),
      [STEEL, 'M153 0v-46m-8 0h16', 3],
    ],
  ],
};
