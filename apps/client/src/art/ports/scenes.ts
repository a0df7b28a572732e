import type { ResolvedPortLook } from '../port-look.ts';
import { ceres } from './ceres.ts';
import { comet } from './comet.ts';
import { earth } from './earth.ts';
import { jupiter } from './jupiter.ts';
import { mars } from './mars.ts';
import { mercury } from './mercury.ts';
import { moon } from './moon.ts';
import { phobos } from './phobos.ts';
import { psyche } from './psyche.ts';
import type { Scene } from './scene.ts';
import { drawOutpost, drawPlatform } from './tinted.ts';
import { titan } from './titan.ts';
import { venus } from './venus.ts';

const SCENES = { mercury, venus, earth, moon, mars, phobos, ceres, psyche, jupiter, titan, comet };

export function drawScene({ scene, palette }: ResolvedPortLook): Scene {
  if (scene === 'outpost') return drawOutpost(palette);
  if (scene === 'platform') return drawPlatform(palette);
  return SCENES[scene];
}
