/** Each call gives the next number in [0, 1). */
export type Rng = () => number;

/** Hashes a label into a seed: FNV-1a, then a finishing mix so that similar labels diverge. */
export function deriveSeed(seed: number, label: string): number {
  let hash = 0x811c9dc5 ^ seed;
  for (let index = 0; index < label.length; index++) {
    hash = Math.imul(hash ^ label.charCodeAt(index), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A private mulberry32 stream, so that no draw depends on how many others came before it. */
export function createRng(seed: number, label: string): Rng {
  let state = deriveSeed(seed, label) | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 0x1_0000_0000;
  };
}

/** An integer from `min` to `max`, inclusive. */
export function getRandomInt(rng: Rng, min: number, max: number): number {
  return min + Math.floor(rng() * (max - min + 1));
}

export function pickRandom<T>(rng: Rng, items: readonly T[]): T {
  const item = items[Math.floor(rng() * items.length)];
  if (item === undefined) throw new Error('pickRandom: items is empty');
  return item;
}

export function rollPercent(rng: Rng, pct: number): boolean {
  return rng() * 100 < pct;
}

/** Picks an item with probability proportional to its integer `weight`. */
export function pickWeighted<T extends { weight: number }>(rng: Rng, items: readonly T[]): T {
  let remaining = getRandomInt(
    rng,
    1,
    items.reduce((sum, { weight }) => sum + weight, 0),
  );
  const item = items.find(({ weight }) => (remaining -= weight) <= 0);
  if (item === undefined) throw new Error('pickWeighted: items is empty');
  return item;
}

/** Returns a shuffled copy of `items`. */
export function shuffleItems<T>(rng: Rng, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, key: rng() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
