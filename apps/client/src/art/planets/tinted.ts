import type { PortPalette } from '../port-look.ts';
import { SHADE, SHINE } from '../palette.ts';
import { repeatPath } from '../shapes.ts';
import { createRng } from '../random.ts';
import { drawCraters, type Globe } from './globe.ts';

export function drawCrateredGlobe({ ground, sky }: PortPalette, seed: string): Globe {
  const getRandomInt = createRng(seed);
  // One crater in each cell of a 3 × 3 grid, so that none overlap.
  const craters = Array.from({ length: 9 }, (_, cell): [number, number, number] => [
    (cell % 3) * 26 - 31 + getRandomInt(10),
    Math.floor(cell / 3) * 26 - 31 + getRandomInt(10),
    2 + getRandomInt(7),
  ]);
  return { ground, air: sky, surface: drawCraters(...craters) };
}

export function drawBandedGlobe({ ground, sky }: PortPalette, seed: string): Globe {
  const getRandomInt = createRng(seed);
  const createStreakPath = (): string =>
    repeatPath(
      6,
      (i) => `M${getRandomInt(60) - 55} ${i * 14 - 40 + getRandomInt(8)}h${20 + getRandomInt(35)}`,
    );
  return {
    ground,
    air: sky,
    surface: [
      [SHADE, createStreakPath(), 8],
      [SHINE, createStreakPath(), 5],
    ],
  };
}
