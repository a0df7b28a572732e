import type * as z from 'zod/mini';
import type { State } from '../../src/index.ts';
import { stateSchema } from '../../src/model/state-schema.ts';

type Fields = Record<string, unknown>;

/**
 * Deep equality that distinguishes -0 from 0. Node's `isDeepStrictEqual` is several times slower.
 */
export function isDeepEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++)
      if (!isDeepEqual(a[index], b[index])) return false;
    return true;
  }
  let keyCount = 0;
  for (const key in a) {
    if (!isDeepEqual((a as Fields)[key], (b as Fields)[key])) return false;
    keyCount++;
  }
  return keyCount === Object.keys(b).length;
}

/** Serializes `value` and parses it with `schema`. Throws if the result differs. */
export function assertRoundTrip<T>(schema: z.ZodMiniType, value: T): T {
  const parsed = schema.parse(JSON.parse(JSON.stringify(value)));
  if (!isDeepEqual(value, parsed)) throw new Error(`Saving would change ${JSON.stringify(value)}`);
  return parsed as T;
}

const { ships, pilots, days, ports } = stateSchema.shape;
const itemSchemas: Partial<Record<string, z.ZodMiniType>> = {
  ships: ships.def.element,
  pilots: pilots.def.element,
  days: days.def.element,
  ports: ports.def.valueType,
};

/**
 * Updates `stored` to match `state`, and returns true if anything changed. For speed, only changed
 * fields and items go through `assertRoundTrip`.
 */
export function storeState(stored: State, state: State): boolean {
  let hasChanged = false;
  function syncField(schema: z.ZodMiniType, from: Fields, to: Fields, key: string): void {
    if (isDeepEqual(from[key], to[key])) return;
    to[key] = assertRoundTrip(schema, from[key]);
    hasChanged = true;
  }
  for (const key of Object.keys(state) as (keyof State)[]) {
    const itemSchema = itemSchemas[key];
    if (!itemSchema) {
      syncField(stateSchema.shape[key], state, stored, key);
      continue;
    }
    const [from, to] = [state[key], stored[key]];
    if (Array.isArray(from) && Array.isArray(to) && to.length > from.length) {
      to.length = from.length;
      hasChanged = true;
    }
    for (const item of Object.keys(from as Fields))
      syncField(itemSchema, from as Fields, to as Fields, item);
  }
  return hasChanged;
}
