import motion from '../motion.module.css';
import { CYAN, HULL, IRON, SHADE, SHINE } from '../palette.ts';
import { createEllipsePath, type Layer } from '../shapes.ts';

export function drawPeaks(farColour: string, nearColour: string): Layer[] {
  return [
    [farColour, 'M0 4v-34l30-16 26 14 30-22 44 34 30-8 44 16 50-22 24 8 40-26 44 30 38-12V4'],
    [
      SHADE,
      'M30-46l26 14 14 36H40l-14-30M86-54l44 34 20 24h-46L82-32M318-56l44 30 18 30h-44l-22-36',
    ],
    [nearColour, 'M0 4v-14q50-16 110-2t130 0 160-4V4'],
  ];
}

/** Bare ground, pitted with craters. */
export function drawRegolith(colour: string): Layer[] {
  const createCraterPath = (y: number): string =>
    createEllipsePath(46, y + 37, 24, 4.5) +
    createEllipsePath(168, y + 42, 13, 3) +
    createEllipsePath(316, y + 39, 30, 5) +
    createEllipsePath(106, y + 8, 11, 1.6) +
    createEllipsePath(374, y + 9, 13, 2);
  return [
    [colour, 'M0 0h400v50H0'],
    [SHINE, createCraterPath(1.3) + 'M0 0h400v1H0'],
    [colour, createCraterPath(0)],
    [SHADE, createCraterPath(0)],
    [SHADE, 'M0 28q90-6 200 2t200-3v23H0'],
  ];
}

/** A bank of cloud whose top is near y. */
export function drawCloudBank(colour: string, y: number, offsetX: number): Layer {
  return [colour, `M${-offsetX} 50V${y}${'q16-15 38-3 24-19 52 0 18-8 34 3'.repeat(5)}V50`];
}

/** A floating deck, with a bank of `cloudColour` in front of it. */
export function drawDeck(cloudColour: string): Layer[] {
  return [
    [IRON, 'M16 20l34 14h300l34-14M180 30l14 20h12l14-20'],
    ['#66739f', 'M28 0h344l14 22H14'],
    [HULL, 'M28 0h344', 1.5],
    [CYAN, 'M60 29h280', 2, motion.flow],
    drawCloudBank(cloudColour, 48, 30),
  ];
}
