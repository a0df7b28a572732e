import type { VeteranFace } from '@deadhead/content';
import { AMBER, CORAL, CYAN, GLASS, GREEN, HULL, INK, IRON, SHINE } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, type Layer } from '../shapes.ts';

const LENSES = createEllipsePath(26, 31, 4.5) + createEllipsePath(38, 31, 4.5);
const GLASSES: Layer[] = [
  [SHINE, LENSES],
  [GLASS, LENSES + 'M31 30h2', 1.2],
];
const HEADSET: Layer[] = [
  [IRON, 'M17 34q1 8 8 8', 1.5],
  [AMBER, createRectPath(14, 27, 5, 10, 2) + createEllipsePath(25, 42, 1.8)],
];

/** In the order of `Face.accessory`, which is never the last. */
export const ACCESSORIES: Record<VeteranFace['accessory'], Layer[]> = {
  none: [],
  glasses: GLASSES,
  headset: HEADSET,
  'glasses-and-headset': [...GLASSES, ...HEADSET],
  sunglasses: [
    [INK, 'M18 27.5h28v2l-2 1q0 5-5.5 5T33 30h-2q0 5.5-5.5 5.5T20 30.5l-2-1'],
    [CYAN, 'M23 32l2-2m11 2l2-2', 1.1],
  ],
  goggles: [
    [IRON, 'M17 22q15-4 30 0', 3],
    [AMBER, createEllipsePath(26, 20, 5.4) + createEllipsePath(38, 20, 5.4)],
    ['#a8f3ff', createEllipsePath(26, 20, 3.6) + createEllipsePath(38, 20, 3.6)],
  ],
  visor: [
    [CYAN + 'aa', createRectPath(18, 26.5, 28, 8.5, 4)],
    [HULL, 'M18 27h28', 1.8],
    [SHINE, 'M22 33l2-3', 1.2],
  ],
  earrings: [['#ffd166', createEllipsePath(17, 39, 3.6) + createEllipsePath(47, 39, 3.6), 1.8]],
  eyepiece: [
    [HULL, 'M42 29h5' + createRectPath(46, 27, 3, 8), 1.8],
    [GREEN + 'aa', createRectPath(33, 27, 10, 8, 2)],
    [HULL, createRectPath(33, 27, 10, 8, 2), 1],
  ],
  headband: [
    [HULL, 'M18 24q14-5 28 0l6 5m-6-5l7-1', 3.4],
    [CORAL, 'M18 24q14-5 28 0', 1.2],
  ],
  'eye-patch': [
    [INK, 'M22 22l24 10', 1.3],
    [INK, 'M33.5 28h9v3a4.5 4.5 0 0 1-9 0'],
  ],
};
