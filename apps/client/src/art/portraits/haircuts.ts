import type { VeteranFace } from '@deadhead/content';
import { AMBER, CORAL, SHADE, SHINE } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';

const PARTING = 'M17 30C14 6 50 6 47 30q-8-3-11-11-6 9-19 11';
const CROP = 'M18 29C14 7 50 7 46 29l-3-8q-11-4-22 0';

type Haircut = [behind: string, front: string, detail?: Layer];

/** In the order of `Face.haircut`. Headwear takes the hair's colour. */
export const HAIRCUTS: Record<VeteranFace['haircut'], Haircut> = {
  bob: [createRectPath(14, 12, 36, 35, 15), PARTING],
  bun: [createEllipsePath(32, 10, 7), 'M17 30C14 7 50 7 47 30q-11-3-15-11-4 8-15 11'],
  afro: [
    repeatPath(9, (i) =>
      createEllipsePath(32 - 15 * Math.cos(i * 0.5 - 0.43), 25 - 13 * Math.sin(i * 0.5 - 0.43), 7),
    ),
    CROP,
  ],
  long: ['M14 56V27C14 5 50 5 50 27v29', 'M17 28C15 6 49 6 47 28l-3-5H20'],
  buns: [createEllipsePath(16, 16, 7) + createEllipsePath(48, 16, 7), CROP],
  crop: ['', CROP],
  quiff: ['', 'M18 30q-4-13 3-16 5-8 24-6 0 4-1 6 6 4 2 16l-3-9q-12 3-21-1'],
  bald: ['', 'M18 30q-2-7 3-11v10M46 30q2-7-3-11v10'],
  mohawk: [
    '',
    'M26 21L23 8l5 3 1-8 4 6 4-6v8l5-2-4 12q-6 3-12 0',
    [SHADE, 'M18 29q-1-12 7-13v6q-5 1-7 7M46 29q1-12-7-13v6q5 1 7 7'],
  ],
  plait: [
    createRectPath(15, 12, 34, 28, 14),
    'M47 30C50 6 14 6 17 30q14-2 21-11 2 7 9 11' +
      repeatPath(5, (i) => createEllipsePath(16 - i / 2, 39 + i * 5, 4)),
  ],
  headscarf: [
    'M13 30C13 3 51 3 51 30q0 12-5 18l4 8H14l4-8q-5-6-5-18',
    'M14 34C10 4 54 4 50 34h-5q0-13-13-14-13 1-13 14 2 11 13 11t13-11h5q0 10-6 16l3 5q-15 8-30 0l3-5q-6-6-6-16',
    [SHINE, 'M20 19q12-9 24 0M23 49q8 6 19 1', 1.2],
  ],
  turban: [
    '',
    'M17 31C5 12 24 3 32 4c8-1 27 8 15 27q-5-8-15-11-10 3-15 11',
    [SHINE, 'M32 19q-4-6-11-8m11 8q5-7 13-6M17 22q3-4 8-5m5-3q4-5 9-6', 1.2],
  ],
  beanie: [
    '',
    'M17 22C17 4 47 4 47 22' + createRectPath(15, 18, 34, 7, 3) + createEllipsePath(32, 6, 4.5),
    [SHINE, repeatPath(8, (i) => `M${18 + i * 4} 20v3`), 1.4],
  ],
  locs: [
    repeatPath(7, (i) => createRectPath(11 + i * 6.1, 18, 5.2, 28 + (i % 2) * 5, 2.5)),
    'M12 24C11 3 53 3 52 24l-8 2-3-6-4 3-4-4-4 4-4-3-5 6',
    [AMBER, 'M13.5 38h0m37 2h0m-31 7h0', 3.4],
  ],
  'flat-top': ['', 'M18 29L16 7q16-3 32 0l-2 22-3-9H21', [SHINE, 'M20 10h10', 1.4]],
  ponytail: [
    'M38 14Q46 2 55 11q6 12 0 31-1-10-6-14-1-8-4-10',
    'M17 30C14 6 50 6 47 30q-1-7-5-10-12 0-25 10',
    [CORAL, 'M41 11l4 4', 3],
  ],
  spikes: [
    '',
    'M18 31l-7-10 5-1-4-9 8 2 1-9 7 6 5-8 4 8 8-5-1 9 8-1-4 7 5 2-7 9-3-10-5 3-4-4-5 4-4-4-4 3',
  ],
  cap: [
    '',
    'M17 23C16 5 48 5 47 23h10q1 3-2 3H22l-3 5',
    [SHINE, 'M19 22h27' + createEllipsePath(35, 16, 2), 1.6],
  ],
};
