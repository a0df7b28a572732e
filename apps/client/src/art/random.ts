/** Returns an integer in [0, `limit`). */
export type RandomIntGenerator = (limit: number) => number;

/** Creates a seeded generator, so that a drawing is identical on every render. */
export function createRng(seed: number | string): RandomIntGenerator {
  let state = 7;
  for (const character of `${seed}`) state = Math.imul(state, 31) + character.charCodeAt(0);
  return (limit) => {
    state += 0x9e3779b9;
    const mixed = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) % limit;
  };
}
