import type { RefitPartId } from '@deadhead/content';
import { AMBER, CYAN, GREEN, IRON, SHADE, STEEL } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { repeatPath, type Layer } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';

export type RefitLevels = Partial<Record<RefitPartId, number>>;

const MAX_DRAWN_LEVEL = 3;

function clampLevel(level = 0): number {
  return Math.min(level, MAX_DRAWN_LEVEL);
}

/** A cargo pod on the hold for each hold refit, and a tank under it for each tank refit. */
export function drawPods(
  { holdLength, mountYs: [top, bottom] }: Hull,
  refits: RefitLevels,
): Layer[] {
  const width = Math.min(16, holdLength / MAX_DRAWN_LEVEL);
  const repeatPods = (
    level: number | undefined,
    y: number,
    height: number,
    radius: number,
  ): string => {
    const count = clampLevel(level);
    return repeatPath(count, (i) =>
      createRectPath(holdLength / 2 + (i - count / 2) * width + 0.5, y, width - 1, height, radius),
    );
  };
  const layers: Layer[] = [
    [AMBER, repeatPods(refits.hold, top - 5, 6, 1)],
    [GREEN, repeatPods(refits.tanks, bottom - 1, 6, 3)],
    [
      SHADE,
      repeatPods(refits.hold, top - 1.5, 2.5, 0) + repeatPods(refits.tanks, bottom - 1, 2.5, 1),
    ],
  ];
  return layers.filter(([, path]) => path);
}

/** A glowing ring on each nozzle for each engine refit. */
export function drawEngineRings({ sternX, nozzleYs }: Hull, refits: RefitLevels): Layer[] {
  const count = clampLevel(refits.engines);
  const createRingsPath = (y: number): string =>
    repeatPath(count, (i) => `M${sternX + 1 + i * 2.4} ${y - 5}v10`);
  return count > 0 ? [[CYAN, nozzleYs.map(createRingsPath).join(''), 1.2]] : [];
}

/** Riveted plates that rise from the keel with each hull refit. The caller clips them to the plating. */
export function drawArmour({ mountYs: [, bottom] }: Hull, refits: RefitLevels): Layer[] {
  const level = clampLevel(refits.hull);
  if (level === 0) return [];
  const y = Math.min(bottom, 18) * (0.9 - level * 0.14);
  return [
    [STEEL, `M-48 ${y}h168V40H-48`],
    [IRON, repeatPath(34, (i) => `M${i * 5 - 47} ${y + 2}h0`), 1.2],
  ];
}
