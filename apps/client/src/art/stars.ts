import { createRng } from './random.ts';
import { HULL, LAMP } from './palette.ts';
import { repeatPath, type Layer } from './shapes.ts';

/** Draws stars at seeded positions in a `side` × `side` square at the origin. */
export function drawStars(seed: number | string, side = 400, count = 90): Layer[] {
  const getRandomInt = createRng(seed);
  const createStarPath = (ratio: number): string =>
    repeatPath(count * ratio, () => `M${getRandomInt(side)} ${getRandomInt(side)}h0`);
  return [
    ['#9db4f077', createStarPath(1), 1.1],
    [HULL + 'aa', createStarPath(0.3), 1.6],
    [LAMP + 'cc', createStarPath(0.1), 2.2],
  ];
}
