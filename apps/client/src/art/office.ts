import { createRectPath } from './rect.ts';
import motion from './motion.module.css';
import { AMBER, CORAL, CYAN, GLASS, HULL, IRON, LAMP, SHADE, STEEL, VIOLET } from './palette.ts';
import { createEllipsePath, repeatPath, type Layer } from './shapes.ts';

export const STOREY_HEIGHT = 32;

/** One entry per Office level: half-width, trim colour and desk count. */
const STOREYS = [
  [46, AMBER, 1],
  [38, VIOLET, 2],
  [58, CYAN, 4],
] as const;

function drawStorey(
  [halfWidth, trim, deskCount]: (typeof STOREYS)[number],
  floor: number,
): Layer[] {
  const top = -STOREY_HEIGHT * (floor + 1);
  // The ground floor's window is narrower, to fit the door.
  const windowWidth = floor ? halfWidth * 2 - 14 : 52;
  const repeatAtDesks = (createPath: (x: number) => string): string =>
    repeatPath(deskCount, (i) => createPath(7 - halfWidth + (windowWidth * (i + 0.5)) / deskCount));
  return [
    [HULL, createRectPath(-halfWidth, top, halfWidth * 2, STOREY_HEIGHT, 3)],
    [LAMP, createRectPath(7 - halfWidth, top + 9, windowWidth, 17, 3)],
    [
      GLASS,
      repeatAtDesks(
        (x) => createEllipsePath(x - 5, top + 16, 3.2) + `M${x - 11} ${top + 26}a6 6 0 0 1 12 0`,
      ),
    ],
    [
      IRON,
      repeatAtDesks((x) => createRectPath(x + 1, top + 15, 10, 8) + `M${x + 5} ${top + 23}h2v3h-2`),
    ],
    [CYAN, repeatAtDesks((x) => `M${x + 4} ${top + 19}h4`), 3],
    [SHADE, createRectPath(halfWidth - 6, top, 6, STOREY_HEIGHT, 3)],
    [trim, createRectPath(-halfWidth - 4, top - 1, halfWidth * 2 + 8, 6, 3)],
  ];
}

/** Draws the Dispatch Office with its base on y = 0, centred on x = 0. `level` starts at 1. */
export function drawOffice(level: number): Layer[] {
  const storeys = STOREYS.slice(0, level);
  const roof = -STOREY_HEIGHT * storeys.length;
  const createSignalPath = (radius: number): string =>
    `M${16 - radius} ${roof - 38 - radius / 2}q${-radius / 2} ${radius / 2} 0 ${radius}m${radius * 2} 0q${radius / 2} ${-radius / 2} 0 ${-radius}`;
  return [
    [STEEL, `M8 ${roof}l8-36 8 36-14-9 10-8-6-7M-20 ${roof}v-10`, 2],
    [CORAL, createEllipsePath(16, roof - 38, 3.5)],
    [CYAN, createSignalPath(9) + createSignalPath(16), 2, motion.pulse],
    [HULL, `M-13 ${roof - 25}a12 12 0 0 1-19 14z`],
    [AMBER, `M-23 ${roof - 19}l-5-6`, 2],
    ...storeys.flatMap(drawStorey),
    [GLASS, createRectPath(21, -22, 14, 22, 2)],
    [LAMP, createEllipsePath(28, -15, 3)],
  ];
}
