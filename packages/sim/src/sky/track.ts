import type { Orbit } from '@deadhead/content';
import { DAY_MS } from '../utilities/units.ts';
import { computePosition } from './ephemeris.ts';
import type { Point } from './ephemeris.ts';

/** Straight lines between samples this far apart stay within 2,000 km of Earth's true path. */
const SAMPLE_GAME_MS = DAY_MS / 2;
/** A power of two. */
const CACHE_SIZE = 4_096;
/** A cache entry is a sample's index, `xKm` and `yKm`. */
const ENTRY_LENGTH = 3;

/** One body's path. It caches, but the same time always gives the same point. */
export class Track {
  readonly #orbit: Orbit;
  /** A direct-mapped cache of samples. */
  readonly #samples = new Float64Array(CACHE_SIZE * ENTRY_LENGTH).fill(NaN);
  readonly #last = { gameMs: NaN, xKm: NaN, yKm: NaN };

  constructor(orbit: Orbit) {
    this.#orbit = orbit;
  }

  /** Caches the sample at `index`, and returns the offset of its entry. */
  #loadSample(index: number): number {
    const offset = (index & (CACHE_SIZE - 1)) * ENTRY_LENGTH;
    if (this.#samples[offset] !== index) {
      const { xKm, yKm } = computePosition(this.#orbit, index * SAMPLE_GAME_MS);
      this.#samples[offset] = index;
      this.#samples[offset + 1] = xKm;
      this.#samples[offset + 2] = yKm;
    }
    return offset;
  }

  #interpolate(fromOffset: number, toOffset: number, fraction: number): number {
    const from = this.#samples[fromOffset] as number;
    return Math.round(from + ((this.#samples[toOffset] as number) - from) * fraction);
  }

  /** The next call overwrites the returned point, so that a look-up allocates nothing. */
  getPosition(gameMs: number): Point {
    const last = this.#last;
    if (gameMs === last.gameMs) return last;
    const index = Math.floor(gameMs / SAMPLE_GAME_MS);
    const fraction = gameMs / SAMPLE_GAME_MS - index;
    const from = this.#loadSample(index);
    const to = this.#loadSample(index + 1);
    last.gameMs = gameMs;
    last.xKm = this.#interpolate(from + 1, to + 1, fraction);
    last.yKm = this.#interpolate(from + 2, to + 2, fraction);
    return last;
  }
}
