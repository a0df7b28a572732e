import { AMBER, CYAN, GLASS, GREEN, HULL, IRON, SHADE, STEEL } from '../palette.ts';
import { createEllipsePath, repeatPath } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';
import { drawNozzles } from './engines.ts';

export const lander: Hull = {
  sternX: -28,
  holdLength: 50,
  bowLength: 30,
  mountYs: [-24, 24],
  nozzleYs: [-7, 7],
  stern: [
    drawNozzles(-28, [-7, 7]),
    [STEEL, 'M-2-16l-12-8-11-1M-2 16l-12 8-11 1', 2.5],
    [IRON, 'M-26-27v7M-26 20v7', 3],
    [HULL, 'M.5-19L-19-13v26L.5 19'],
    [GREEN, 'M-12-15l6-2v34l-6-2'],
    [SHADE, 'M-19 6H0v13l-19-6'],
  ],
  hold: [
    [STEEL, 'M12 20L4 34M38 20l8 14M20 22L5 33M30 22l15 11', 2.5],
    [IRON, 'M-2 35h12M40 35h12', 3],
    [HULL, 'M0-19l10-5h40.5v48H10L0 19'],
    [STEEL, 'M8-23l4-2v50l-4-2M38-25h4v50h-4'],
    [IRON, repeatPath(7, (i) => `M10 ${i * 6.5 - 19.5}h0m30 0h0`), 1.5],
    [IRON, createEllipsePath(25, -2, 10)],
    ['#e3b04f', createEllipsePath(25, -2, 7.5)],
    [IRON, 'M25-7V3M20-2h10', 1.8],
    [SHADE, 'M0 10h50v14H10L0 19'],
  ],
  bow: [
    [HULL, 'M0-24h13v48H0'],
    [AMBER, 'M0-24h4v48H0'],
    [GLASS, createEllipsePath(8, -10, 3.2) + createEllipsePath(8, -1, 3.2)],
    [CYAN, 'M7.5-11h0m0 9h0', 1.6],
    [SHADE, 'M0 10h13v14H0'],
    ['#c9773f', 'M12-27h4Q30-16 30 0T16 27h-4'],
    ['#f0b268', 'M18-21Q26-12 26.5-3', 2],
    ['#6e3b2e', 'M12-27h3v54h-3'],
    [SHADE, 'M15 10l14-3Q27 18 16 27h-1'],
  ],
};
