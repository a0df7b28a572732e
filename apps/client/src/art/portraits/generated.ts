import type { VeteranFace } from '@deadhead/content';
import { getFace } from '@deadhead/sim/queries';
import { ACCESSORIES } from './accessories.ts';
import { drawBust } from './face.ts';
import { HAIRCUTS } from './haircuts.ts';
import { AMBER, BLUE, CORAL, CYAN, GREEN, HULL, LAMP, STEEL, VIOLET } from '../palette.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';

// Each list is indexed by a field of the sim's `Face`. Reordering one changes faces in saves.

const SKIN_COLOURS = ['#fbd7bd', '#f0bf98', '#dba276', '#c4875a', '#a06a45', '#85573b', '#6e4733'];
const HAIR_COLOURS = [
  '#1e1a2b',
  '#3d2723',
  '#693c26',
  '#b5532c',
  '#e3b964',
  '#cfd3e0',
  '#e8709f',
  '#2fb5ad',
  '#5546c8',
];
const HAIRCUT_IDS = Object.keys(HAIRCUTS) as VeteranFace['haircut'][];
const ACCESSORY_IDS = Object.keys(ACCESSORIES) as VeteranFace['accessory'][];
const BEARD_IDS = [undefined, undefined, 'full', 'moustache'] as const;

const DISC = createEllipsePath(32, 32, 27);
const BACKDROPS: [colour: string, motif: string][] = [
  ['#3f5fa8', DISC],
  ['#2f7f82', DISC],
  ['#7654a3', DISC],
  ['#a8556c', DISC],
  ['#3f8060', DISC],
  ['#b06f45', DISC],
  ['#6fb4e0', 'M0 20L20 0h20L0 40M24 64l40-40v20L44 64'],
  ['#c9483f', 'M32 0l32 32-32 32L0 32'],
  ['#93ad55', 'M0 8h64v8H0M0 24h64v8H0M0 40h64v8H0'],
  ['#b39ae0', 'M0 0h32v64h32V32H0'],
  ['#5a6378', 'M8 0h8v64H8M48 0h8v64h-8'],
  ['#e89aa0', repeatPath(16, (i) => createEllipsePath(8 + (i % 4) * 16, 8 + (i >> 2) * 16, 4))],
  ['#7fcdb5', 'M0 0l32 36L64 0v22L32 58 0 22'],
  ['#c9b79a', 'M32 40L0 0h16zL26 0h12zL48 0h16zL64 18v14zL0 18v14z'],
];

const SUITS: [colour: string, ...detail: Layer[]][] = [
  [HULL],
  [AMBER],
  [BLUE],
  [CORAL],
  [GREEN],
  [VIOLET],
  ['#7a4a32', ['#fff3cf', 'M20 50l7 7m17-7l-7 7', 6]],
  ['#26335e', [HULL, 'M24 52l8 12 8-12'], [CORAL, 'M30 53h4l1 11h-6']],
  [HULL, ['#2f6fe0', 'M12 55h40M9 61h46', 2.6]],
  ['#d9e84f', [STEEL, 'M21 52v12m22-12v12', 4]],
  ['#3d7a4f', [AMBER, 'M20 51l22 14', 4]],
  ['#b8305a', [LAMP, 'M13 54l7-3m31 3l-7-3M32 57h0m0 5h0', 3]],
  ['#2b2b38', [CYAN, 'M12 57l20 6 20-6', 2.4]],
  ['#ffb3c9', ['#3f78d9', 'M20 50h4v7h16v-7h4v14H20']],
];

function getItem<T>(items: readonly T[], index: number): T {
  if (index >= items.length) throw new RangeError(`index ${index} is not below ${items.length}`);
  return items[index] as T;
}

export function drawGeneratedBust(portraitSeed: number): Layer[] {
  const face = getFace(portraitSeed);
  const haircut = getItem(HAIRCUT_IDS, face.haircut);
  const [hairBehind] = HAIRCUTS[haircut];
  const [suit, ...suitDetail] = getItem(SUITS, face.suit);
  const features = {
    haircut,
    suit,
    hair: getItem(HAIR_COLOURS, face.hairColor),
    skin: getItem(SKIN_COLOURS, face.skin),
    accessory: getItem(ACCESSORY_IDS, face.accessory),
    beard: hairBehind ? undefined : getItem(BEARD_IDS, face.beard),
  };
  return drawBust(features, face.smile, suitDetail);
}

export function drawGeneratedPortrait(portraitSeed: number): Layer[] {
  const [colour, motif] = getItem(BACKDROPS, getFace(portraitSeed).backdrop);
  return [
    [colour, 'M0 0h64v64H0'],
    [motif === DISC ? '#ffffff1c' : '#ffffff2e', motif],
    ...drawGeneratedBust(portraitSeed),
  ];
}
