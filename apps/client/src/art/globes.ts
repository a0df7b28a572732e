import type { Globe } from './planets/globe.ts';
import { earth, mars, mercury, moon, phobos, venus } from './planets/inner.ts';
import { ceres, comet, jupiter, psyche, saturn, titan } from './planets/outer.ts';
import { drawBandedGlobe, drawCrateredGlobe } from './planets/tinted.ts';
import { getPortLook, type ResolvedPortLook } from './port-look.ts';

const GLOBES = {
  mercury,
  venus,
  earth,
  moon,
  mars,
  phobos,
  ceres,
  psyche,
  jupiter,
  saturn,
  titan,
  comet,
};

/** `seed` positions the craters or bands of a tinted globe. */
export function drawGlobe({ globe, palette }: ResolvedPortLook, seed: string): Globe {
  if (globe === 'cratered') return drawCrateredGlobe(palette, seed);
  if (globe === 'banded') return drawBandedGlobe(palette, seed);
  return GLOBES[globe];
}

export function getGlobe(portId: string): Globe {
  return drawGlobe(getPortLook(portId), portId);
}
