type JsonNode = Record<string, unknown>;

/** A deep copy of plain JSON that reuses every part of `previous` that is equal. */
export function cloneWithSharing<T>(previous: unknown, value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  const isArray = Array.isArray(value);
  const isSameType = previous instanceof Object && Array.isArray(previous) === isArray;
  const old = (isSameType ? previous : {}) as JsonNode;
  const copy = (isArray ? [] : {}) as JsonNode;
  const keys = Object.keys(value);
  let isSame = isSameType && keys.length === Object.keys(old).length;
  for (const key of keys) {
    copy[key] = cloneWithSharing(old[key], (value as JsonNode)[key]);
    isSame &&= copy[key] === old[key];
  }
  return (isSame ? previous : copy) as T;
}
