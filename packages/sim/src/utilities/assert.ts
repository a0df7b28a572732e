/**
 * Returns `value`, or throws if it is null or undefined. `name` and `key` identify the failed
 * lookup in the error message.
 */
export function assertDefined<T>(
  value: T | null | undefined,
  name: string,
  key?: string | number | null,
): T {
  if (value !== null && value !== undefined) return value;
  throw new Error(key === undefined ? `Missing ${name}` : `Unknown ${name} ${JSON.stringify(key)}`);
}
