import type { PortPalette } from '../port-look.ts';
import { AMBER, GLASS, GREEN, HULL, INK } from '../palette.ts';
import { repeatPath, type Layer } from '../shapes.ts';
import type { Scene } from './scene.ts';
import { drawCity, drawDerrick, drawDome, drawTank, drawTrack } from './buildings.ts';
import { drawCloudBank, drawDeck, drawPeaks, drawRegolith } from './terrain.ts';

/** Mixes two `#rrggbb` colours; `ratio` is the share of `to`. */
function mixColours(from: string, to: string, ratio: number): string {
  const mixChannel = (index: number): string => {
    const readChannel = (colour: string): number =>
      parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16);
    return Math.round(readChannel(from) * (1 - ratio) + readChannel(to) * ratio)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${repeatPath(3, mixChannel)}`;
}

function createSky(horizon = '#2d3c73'): Scene['sky'] {
  return [INK, mixColours(horizon, INK, 0.55), horizon];
}

const STAGES: Layer[][] = [
  [...drawDerrick(44, 44, AMBER), ...drawTank(76, 14, AMBER)],
  [...drawDome(300, 32, GREEN), ...drawDome(346, 20, GREEN)],
  [...drawTrack('M127-60v-92'), ...drawCity(106, 40, 64, 34)],
];

export function drawOutpost({ ground, sky }: PortPalette): Scene {
  return {
    sky: createSky(sky),
    background: drawPeaks(mixColours(ground, GLASS, 0.55), mixColours(ground, GLASS, 0.3)),
    ground: drawRegolith(ground),
    stages: STAGES,
  };
}

export function drawPlatform({ ground, sky }: PortPalette): Scene {
  return {
    sky: createSky(sky),
    background: [
      drawCloudBank(mixColours(ground, GLASS, 0.35), -34, 50),
      drawCloudBank(ground, -14, 10),
      drawCloudBank(mixColours(ground, GLASS, 0.5), 14, 80),
    ],
    ground: drawDeck(mixColours(ground, HULL, 0.55)),
    stages: STAGES,
  };
}
