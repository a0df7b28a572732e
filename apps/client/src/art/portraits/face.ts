import type { VeteranFace } from '@deadhead/content';
import { ACCESSORIES } from './accessories.ts';
import { HAIRCUTS } from './haircuts.ts';
import { GLASS, INK, IRON, SHADE } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, type Layer } from '../shapes.ts';

export const BEARDS: Record<NonNullable<VeteranFace['beard']>, string> = {
  full: 'M18 31q0 18 14 18t14-18q-3 8-8 5H26q-5 3-8-5',
  moustache: 'M25 38q2-5 7-2.5 5-2.5 7 2.5-4 1-7-1-3 2-7 1',
};

const SMILES: Layer[] = [
  ['#5a1c28', 'M28 39q4 3.5 8 0', 1.5],
  ['#fff', 'M27.5 38.5h9q-1 4-4.5 4t-4.5-4'],
  ['#5a1c28', 'M29 40q4 1.5 7-1.5', 1.5],
];

export function drawUniform(colour: string): Layer[] {
  return [
    [colour, 'M7 64q1-14 17-15h16q16 1 17 15'],
    [SHADE, 'M16 52l3-2v14h-3M48 52l-3-2v14h3'],
    [IRON, 'M23 49q9 6 18 0', 4],
    [GLASS, 'M36 59h4', 2.5],
  ];
}

/** Draws a head and shoulders in a 64 × 64 box. `suitDetail` is drawn over the uniform. */
export function drawBust(face: VeteranFace, smileIndex = 0, suitDetail: Layer[] = []): Layer[] {
  const { skin, hair, beard } = face;
  const [behind, front, detail] = HAIRCUTS[face.haircut];
  const smile = SMILES[smileIndex];
  return [
    [hair, behind],
    [skin, 'M26 40h12v12H26'],
    [SHADE, 'M26 40h12v12H26'],
    ...drawUniform(face.suit),
    ...suitDetail,
    [
      skin,
      createRectPath(18, 14, 28, 32, 14) +
        createEllipsePath(18, 32, 3) +
        createEllipsePath(46, 32, 3),
    ],
    ['#f2694b40', createEllipsePath(23.5, 36, 3, 2) + createEllipsePath(40.5, 36, 3, 2)],
    [hair, front],
    ...(detail ? [detail] : []),
    [hair, beard ? BEARDS[beard] : ''],
    [hair, 'M23.5 27q2.5-1.5 5-.5m7 0q2.5-1 5 .5', 1.3],
    [INK, createEllipsePath(26, 31, 1.6, 2) + createEllipsePath(38, 31, 1.6, 2)],
    ['#7a2e1c55', 'M30.5 35q1.5 1.2 3 0', 1.3],
    ...(smile ? [smile] : []),
    ...ACCESSORIES[face.accessory],
  ];
}
