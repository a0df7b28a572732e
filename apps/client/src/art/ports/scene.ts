import type { Layer } from '../shapes.ts';
import type { Globe } from '../planets/globe.ts';

/** A port seen from the ground: 400 wide, with the horizon at y = 0 and the top at y = -150. */
export interface Scene {
  sky: [top: string, middle: string, horizon: string];
  /** If true, no stars are drawn. */
  isOvercast?: boolean;
  /** Another body, shown in the sky. */
  neighbour?: { globe: Globe; x: number; y: number; size: number };
  background: Layer[];
  ground: Layer[];
  /** Layers added by each project stage. Later stages are drawn behind earlier ones. */
  stages: Layer[][];
  /** Layers added in front of `ground` by the last stage. */
  foreground?: Layer[];
}
