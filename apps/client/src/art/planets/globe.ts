import { SHADE, SHINE } from '../palette.ts';
import { createEllipsePath, type Layer } from '../shapes.ts';

/** A body of radius 46 at most, centred on the origin of a box from -50 to 50. */
export interface Globe {
  ground: string;
  air?: string;
  /** The silhouette of a body that is not a sphere. */
  outline?: string;
  /** Layers drawn behind the body, which `bodyTransform` shrinks to make room for them. */
  backdrop?: { layers: Layer[]; bodyTransform: string };
  surface: Layer[];
  /** Extra layers shown once all of the port's project stages are complete. */
  settled?: Layer[];
}

export function drawCraters(...craters: [x: number, y: number, radius: number][]): Layer[] {
  return [
    [SHINE, craters.map(([x, y, r]) => `M${x + r} ${y}a${r} ${r} 0 0 1 ${-r} ${r}`).join(''), 1.4],
    [SHADE, craters.map(([x, y, r]) => createEllipsePath(x, y, r)).join('')],
  ];
}
