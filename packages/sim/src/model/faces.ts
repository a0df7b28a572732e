import { deriveSeed } from '../utilities/random.ts';

// A `portraitSeed` is in saves, so the face that it decodes to must never change.

/** Indices into the client's drawings and colours. */
export interface Face {
  haircut: number;
  hairColor: number;
  /** Ordered from light to dark. */
  skin: number;
  accessory: number;
  backdrop: number;
  suit: number;
  beard: number;
  smile: number;
}

/**
 * The two pools share no haircut, backdrop or suit, so faces from different pools are always
 * `DISTINCT_DISTANCE` apart, and neither pool's choices depend on the other's.
 */
const POOLS = {
  agency: { seedOffset: 0x1_0000_0000, haircuts: [0, 8], backdrops: [0, 6], suits: [0, 6] },
  market: { seedOffset: 0x2_0000_0000, haircuts: [8, 10], backdrops: [6, 8], suits: [6, 8] },
} as const;

export type FacePool = keyof typeof POOLS;

export const MAX_PORTRAIT_SEED = POOLS.market.seedOffset + 0xffff_ffff;
/** The least distance between a new face and any other in its company. */
export const DISTINCT_DISTANCE = 4;
/** Faces at this distance or less are twins. */
export const TWIN_DISTANCE = 2;
const MAX_ATTEMPTS = 1_000;

/** Decodes a 32-bit seed, as save version 3 stored. Its features are a subset of the agency's. */
function decodeShortSeed(seed: number): Face {
  let state = 7;
  for (const character of `${seed}`) state = Math.imul(state, 31) + character.charCodeAt(0);
  function drawIndex(count: number): number {
    state += 0x9e3779b9;
    const mixed = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) % count;
  }
  return {
    skin: drawIndex(6),
    hairColor: Math.max(0, drawIndex(7) - 1),
    haircut: drawIndex(8),
    beard: drawIndex(4),
    backdrop: drawIndex(6),
    suit: drawIndex(6),
    smile: drawIndex(3),
    accessory: Number(drawIndex(4) === 0) + 2 * Number(drawIndex(2) === 0),
  };
}

export function getFace(portraitSeed: number): Face {
  if (portraitSeed < POOLS.agency.seedOffset) return decodeShortSeed(portraitSeed);
  const pool = portraitSeed < POOLS.market.seedOffset ? POOLS.agency : POOLS.market;
  let digits = portraitSeed - pool.seedOffset;
  function takeIndex(first: number, count: number): number {
    const digit = digits % count;
    digits = (digits - digit) / count;
    return first + digit;
  }
  return {
    haircut: takeIndex(pool.haircuts[0], pool.haircuts[1]),
    backdrop: takeIndex(pool.backdrops[0], pool.backdrops[1]),
    suit: takeIndex(pool.suits[0], pool.suits[1]),
    hairColor: takeIndex(0, 9),
    skin: takeIndex(0, 7),
    accessory: takeIndex(0, 10),
    beard: takeIndex(0, 4),
    smile: takeIndex(0, 3),
  };
}

/**
 * Counts the differences that show in a list row. The haircut is the silhouette, and counts twice.
 * Adjacent skin tones, beards and smiles do not count.
 */
export function getFaceDistance(a: Face, b: Face): number {
  return (
    2 * Number(a.haircut !== b.haircut) +
    Number(a.hairColor !== b.hairColor) +
    Number(Math.abs(a.skin - b.skin) > 1) +
    Number(a.accessory !== b.accessory) +
    Number(a.backdrop !== b.backdrop) +
    Number(a.suit !== b.suit)
  );
}

/**
 * Returns a function that maps a 32-bit `baseSeed` to a portrait seed in `pool`, whose face is
 * distinct from those of `takenSeeds` and of its earlier results. Adding any of its results to
 * `takenSeeds` changes none of them, so hiring one candidate leaves the others' faces as they are.
 */
export function createPortraitPicker(
  pool: FacePool,
  takenSeeds: readonly number[],
): (baseSeed: number) => number {
  const takenFaces = takenSeeds.map(getFace);
  return (baseSeed) => {
    for (let attempt = 1; ; attempt++) {
      const seed = POOLS[pool].seedOffset + deriveSeed(baseSeed, `face:${attempt}`);
      const face = getFace(seed);
      if (
        takenSeeds.includes(seed) ||
        takenFaces.every((taken) => getFaceDistance(face, taken) >= DISTINCT_DISTANCE) ||
        // Reached only by a roster far above `maxPilots`, which fills the pool.
        attempt === MAX_ATTEMPTS
      ) {
        takenFaces.push(face);
        return seed;
      }
    }
  };
}
