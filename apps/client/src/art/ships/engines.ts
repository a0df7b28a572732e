import motion from '../motion.module.css';
import { CYAN, HULL, IRON } from '../palette.ts';
import type { Layer } from '../shapes.ts';

const PLUME_COLOURS = [CYAN, '#7cc4ff', '#a9a6ff', '#e2a3ff'];

export function drawNozzles(x: number, ys: number[]): Layer {
  return [IRON, ys.map((y) => `M${x} ${y - 6.5}q8 0 12 4v5q-4 4-12 4`).join('')];
}

/** An engine's plume, streaming left from its nozzle. `refitLevel` selects its colour. */
export function drawFlame(x: number, y: number, refitLevel = 0): Layer[] {
  const colour = PLUME_COLOURS[Math.min(refitLevel, PLUME_COLOURS.length - 1)] ?? CYAN;
  return [
    [colour + '44', `M${x} ${y - 6}q-12-3-36 6q24 9 36 6`, 0, motion.flame],
    [colour, `M${x} ${y - 4}q-9-2-25 4q16 6 25 4`, 0, motion.flame],
    [HULL, `M${x} ${y - 2.5}q-5-1-13 2.5q8 3.5 13 2.5`],
  ];
}
