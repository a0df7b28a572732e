import { createRectPath } from '../rect.ts';
import motion from '../motion.module.css';
import { CORAL, CYAN, GLASS, HULL, LAMP, SHADE, SHINE, STEEL } from '../palette.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';

// Each building stands on the horizon, centred on x.

export function drawTank(x: number, radius: number, bandColour: string): Layer[] {
  const y = -radius - 3;
  return [
    [STEEL, `M${x - radius} 4l3 ${y - 4}M${x + radius} 4l-3 ${y - 4}`, 2],
    [HULL, createEllipsePath(x, y, radius)],
    [bandColour, createRectPath(x - radius, y - 2, radius * 2, 4)],
    [SHADE, `M${x} ${y - radius}a1 1 0 0 1 0 ${radius * 2}q${radius} ${-radius} 0 ${-radius * 2}`],
  ];
}

export function drawChimney(x: number, height: number, bandColour: string): Layer[] {
  return [
    [
      SHINE,
      createEllipsePath(x + 2, -height - 6, 4) + createEllipsePath(x + 7, -height - 12, 6),
      0,
      motion.pulse,
    ],
    [HULL, createRectPath(x - 5, -height, 10, height + 8, 3)],
    [bandColour, `M${x - 5} ${5 - height}h10v4h-10m0 4h10v2h-10`],
    [SHADE, createRectPath(x + 1, -height, 4, height + 8, 2)],
  ];
}

export function drawDome(x: number, radius: number, cropColour: string): Layer[] {
  const shell = `M${x - radius} 0a1 1 0 0 1 ${radius * 2} 0z`;
  const bushRadius = radius / 3.6;
  return [
    [GLASS, shell],
    [
      cropColour,
      repeatPath(3, (i) =>
        createEllipsePath(
          x + (i - 1) * bushRadius * 1.9,
          -bushRadius * (i % 2 ? 1.4 : 0.8),
          bushRadius,
          bushRadius * (i % 2 ? 1.6 : 1),
        ),
      ),
    ],
    [CYAN + '55', shell],
    [
      HULL + 'aa',
      `${shell}m${radius / 2} 0a1 2 0 0 1 ${radius} 0M${x - radius * 0.86} ${-radius / 2}h${radius * 1.72}`,
      1,
    ],
    [HULL, createRectPath(x - radius - 2, -2, radius * 2 + 4, 8)],
  ];
}

/** A row of lit towers, starting at x. */
export function drawCity(x: number, ...heights: number[]): Layer[] {
  return heights.flatMap((height, index): Layer[] => {
    const left = x + index * 14;
    return [
      [index % 2 ? STEEL : '#5c6c9c', createRectPath(left, -height, 13, height + 8, 4)],
      [
        LAMP,
        repeatPath(
          height / 7 - 1,
          (i) => `M${left + 4} ${7 - height + i * 7}h${(i + index) % 3 ? 5 : 1}`,
        ),
        1.6,
      ],
    ];
  });
}

export function drawDerrick(x: number, height: number, colour: string): Layer[] {
  const createRungPath = (i: number): string => {
    const offsetX = (11 - i * 1.5) * (i % 2 ? 1 : -1);
    return `L${x + offsetX} ${(-height * i) / 6}`;
  };
  return [
    [colour, `M${x - 12} 4L${x - 2} ${-height}h4L${x + 12} 4${repeatPath(7, createRungPath)}`, 1.7],
    [CORAL, createEllipsePath(x, -height - 3, 2.2), 0, motion.pulse],
  ];
}

/** A rail along `path`, with animated lights. */
export function drawTrack(path: string): Layer[] {
  return [
    [CYAN + '33', path, 9],
    [HULL, path, 5],
    [GLASS, path, 3],
    [CYAN, path, 2.4, motion.flow],
  ];
}

export function drawCrystals(x: number): Layer[] {
  return [
    ['#c5f3fb', `M${x} 4l-4-16 6-6 5 8 4-16 8 6-1 12 7-4 1 16`],
    [CYAN, `M${x + 11}-26l8 6-3 24h-6M${x + 2}-18l5 8V4h-3`],
  ];
}
