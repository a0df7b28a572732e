import type { ReactElement } from 'react';
import { LayerGroup } from './LayerGroup.tsx';
import { createEllipsePath, type Layer } from './shapes.ts';

/** Rim, face and engraving. `starCount` tells the medals apart without colour. */
const METALS = {
  bronze: { colours: ['#9a5a2e', '#dd9a62', '#6e3c1a'], starCount: 1 },
  silver: { colours: ['#8794ad', '#dde5f4', '#56627c'], starCount: 2 },
  gold: { colours: ['#d9962a', '#ffdc7e', '#96600f'], starCount: 3 },
} as const;

const STAR_CENTRES = [
  [[0, 7]],
  [
    [-5.5, 7],
    [5.5, 7],
  ],
  [
    [0, 1],
    [-5.8, 10.5],
    [5.8, 10.5],
  ],
] as const;

function createStarPath([x, y]: readonly [number, number], radius: number): string {
  return `M${x} ${y - radius}Q${x} ${y} ${x + radius} ${y}Q${x} ${y} ${x} ${y + radius}Q${x} ${y} ${x - radius} ${y}Q${x} ${y} ${x} ${y - radius}z`;
}

function drawMedal(medal: keyof typeof METALS | null): Layer[] {
  const ribbon = ['M-15-25h11l9 19h-11z', 'M15-25h-11l-9 19h11z'] as const;
  if (!medal)
    return [
      ['#263252', ribbon.join('')],
      ['#161f38', createEllipsePath(0, 7, 17)],
      ['#66759b', createEllipsePath(0, 7, 16.5), 1.2],
    ];
  const {
    colours: [rim, face, engraving],
    starCount,
  } = METALS[medal];
  const stars = (STAR_CENTRES[starCount - 1] ?? []).map((centre) =>
    createStarPath(centre, starCount === 1 ? 9 : 5.8),
  );
  return [
    ['#3d6fd1', ribbon[0]],
    ['#5b9df3', ribbon[1]],
    [rim, createEllipsePath(0, 7, 18)],
    [face, createEllipsePath(0, 7, 15)],
    ['#ffffff88', 'M-12.5 4A13 13 0 0 1-3-5.5', 1.4],
    [engraving, stars.join('')],
  ];
}

interface MedalArtProps {
  /** Null draws an empty outline. */
  medal: keyof typeof METALS | null;
  size: number;
  /** The top left corner, when nested in another svg. */
  x?: number;
  y?: number;
}

export function MedalArt({ medal, size, x, y }: MedalArtProps): ReactElement {
  return (
    <svg aria-hidden viewBox="-25 -25 50 50" x={x} y={y} width={size} height={size}>
      <LayerGroup layers={drawMedal(medal)} />
    </svg>
  );
}
