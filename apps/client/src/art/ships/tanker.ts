import { AMBER, CORAL, CYAN, GLASS, HULL, INK, IRON, LAMP, SHADE, STEEL } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath, repeatPath } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';
import { drawNozzles } from './engines.ts';

const repeatAtTanks = (createPath: (x: number) => string): string =>
  repeatPath(2, (i) => createPath(27 + i * 54));

export const tanker: Hull = {
  sternX: -28,
  holdLength: 108,
  bowLength: 28,
  mountYs: [-26, 26],
  nozzleYs: [-6.5, 6.5],
  stern: [
    drawNozzles(-28, [-6.5, 6.5]),
    [STEEL, 'M-6-5h6V5h-6'],
    [HULL, 'M-20-14h9l7 7V7l-7 7h-9'],
    [CORAL, 'M-17-14h5v28h-5'],
    [SHADE, 'M-20 5h16v2l-7 7h-9'],
  ],
  hold: [
    [STEEL, 'M0-5h108V5H0'],
    [STEEL, 'M27-26h54M27 26h54M54-26v52', 1.6],
    [HULL, repeatAtTanks((x) => createEllipsePath(x, 0, 26))],
    ['#ff7a66', repeatAtTanks((x) => `M${x - 25} -7h50q2 7 0 14h-50q-2-7 0-14`)],
    [LAMP, repeatAtTanks((x) => `M${x} -11l11 11-11 11-11-11`)],
    [INK, repeatAtTanks((x) => `M${x} -6q1 3 3.5 6a4 4 0 1 1-7 0q1 1 2 1-1-4 1.5-7`)],
    [SHADE, repeatAtTanks((x) => `M${x + 21} -15a26 26 0 0 1-40 33q38 3 40-33`)],
    ['#ffffffcc', repeatAtTanks((x) => `M${x - 17} -13q4-6 11-8`), 2],
    [
      IRON,
      repeatAtTanks((x) => createRectPath(x - 5, -28, 10, 4) + createRectPath(x - 5, 24, 10, 4)),
    ],
  ],
  bow: [
    [STEEL, 'M0-4h8v8H0'],
    [IRON, createRectPath(2, -15, 3, 30)],
    [HULL, 'M7-10h9q12 1 12 12 0 8-10 8H7'],
    [AMBER, 'M9-10h4v20H9'],
    [GLASS, 'M16-7q8 1 9.5 8H16'],
    [CYAN, 'M18-4l2 1', 1.4],
    [SHADE, 'M7 4h21q-2 6-10 6H7'],
  ],
};
