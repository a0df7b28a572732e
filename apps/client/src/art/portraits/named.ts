import type { Veteran } from '@deadhead/content';
import { drawBust, drawUniform } from './face.ts';
import { drawGeneratedBust } from './generated.ts';
import { AMBER, CYAN, GLASS, HULL, INK, LAMP, SHADE, STEEL } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';

export const HELMETED: Layer[] = [
  ['#3f5fa8', 'M0 0h64v64H0'],
  ...drawUniform(AMBER),
  [STEEL, createRectPath(10, 24, 44, 13, 3)],
  [HULL, createEllipsePath(32, 29, 19.5)],
  [AMBER, 'M29 9.5h6V19h-6'],
  [SHADE, 'M47 17a19.5 19.5 0 0 1-27 27q25 0 27-27'],
  [GLASS, createRectPath(17, 19, 30, 22, 10)],
  [CYAN + '55', 'M18 35q14-7 28 0-2 6-9 6H27q-7 0-9-6'],
  [HULL, 'M22 28q0-4 5-4.5m4 0h0', 2],
];

const ROSA: Layer[] = [
  ['#a06a45', 'M26 40h12v12H26'],
  ...drawUniform('#22315c'),
  ['#d63a45', 'M21 46q11 6 22 0l1 6q-8 5-15 3l-3 9h-7l4-11-3-1'],
  [
    '#eef0f7',
    createRectPath(15, 18, 34, 20, 8) +
      repeatPath(5, (i) => createEllipsePath(47 + i / 2, 39 + i * 4.5, 3.6)),
  ],
  ['#c4875a', createRectPath(19, 16, 26, 31, 13)],
  ['#f2694b40', createEllipsePath(24, 37, 3, 2) + createEllipsePath(40, 37, 3, 2)],
  ['#eef0f7', 'M23.5 28.5q2.5-1.5 5-.5m7 0q2.5-2 5-.5', 1.5],
  [INK, createEllipsePath(26, 32, 1.6, 2) + createEllipsePath(38, 32, 1.6, 2)],
  ['#7a2e1c55', 'M30.5 36q1.5 1.2 3 0M22.5 33l-1.5 1M41.5 33l1.5 1', 1.2],
  ['#8c1f2e', 'M28 40.5q4.5 2.5 8.5-1.5', 1.7],
  [HULL, 'M17 19l-5-7Q32-1 52 12l-5 7'],
  ['#22315c', 'M17 17h30l2 7q-17 3-34 0'],
  [AMBER, createEllipsePath(32, 13, 3) + 'M18 19.5h28V21H18'],
];

/** No generated portrait has this backdrop. */
const VETERAN_BACKDROP: Layer[] = [
  ['#e9b44c', 'M0 0h64v64H0'],
  ['#ffffff38', createEllipsePath(32, 32, 27)],
];
const VETERAN_BRAID: Layer[] = [
  [LAMP, 'M12 55l7-3.5M52 55l-7-3.5', 2.6],
  [LAMP, createEllipsePath(25, 59, 2.2)],
];

export function drawVeteranPortrait({
  look,
  portraitSeed,
}: Pick<Veteran, 'look' | 'portraitSeed'>): Layer[] {
  if (look?.kind === 'rosa') return [...VETERAN_BACKDROP, ...ROSA];
  return [
    ...VETERAN_BACKDROP,
    ...(look ? drawBust(look, 2, VETERAN_BRAID) : drawGeneratedBust(portraitSeed)),
  ];
}
