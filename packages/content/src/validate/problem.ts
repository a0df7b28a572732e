export type Path = readonly PropertyKey[];

/** A violated `rule` at `path`, whose first segment is a key of `Content`. */
export interface Problem {
  path: Path;
  rule: string;
}

const MAX_VALUE_LENGTH = 80;

export function checkRule(isValid: boolean, path: Path, rule: string): Problem[] {
  return isValid ? [] : [{ path, rule }];
}

export function formatAllowedValues(allowed: readonly unknown[]): string {
  return allowed.length > 0 ? `must be one of: ${allowed.join(', ')}` : 'none are defined';
}

/** Checks that `id` is in `knownIds`. Null and undefined are valid. */
export function checkReference(
  id: string | null | undefined,
  path: Path,
  knownIds: readonly string[],
): Problem[] {
  return checkRule(
    typeof id !== 'string' || knownIds.includes(id),
    path,
    formatAllowedValues(knownIds),
  );
}

export function checkReferences(
  ids: readonly string[] | undefined,
  path: Path,
  knownIds: readonly string[],
): Problem[] {
  return (ids ?? []).flatMap((id, index) => checkReference(id, [...path, index], knownIds));
}

export function listIds(entries: readonly { id: string }[]): string[] {
  return entries.map((entry) => entry.id);
}

export function getSourcePath(key: PropertyKey | undefined): string {
  return `packages/content/src/${key === undefined ? 'content' : `data/${String(key)}`}.ts`;
}

function getProperty(parent: unknown, key: PropertyKey): unknown {
  return typeof parent === 'object' && parent !== null ? Reflect.get(parent, key) : undefined;
}

function formatValue(value: unknown): string {
  if (value === undefined) return 'missing';
  // `JSON.stringify` cannot represent NaN, Infinity, bigints or functions.
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  const json = JSON.stringify(value);
  return json.length > MAX_VALUE_LENGTH ? `${json.slice(0, MAX_VALUE_LENGTH)}…` : json;
}

/** Formats a problem as `<file>: ["courier"].price is -5 (must be above 0)`. */
export function formatProblem(candidate: unknown, { path, rule }: Problem): string {
  const [key, ...segments] = path;
  let value = key === undefined ? candidate : getProperty(candidate, key);
  let field = '';
  for (const segment of segments) {
    value = getProperty(value, segment);
    const id = getProperty(value, 'id');
    if (typeof segment === 'number')
      field += `[${typeof id === 'string' ? formatValue(id) : segment}]`;
    else field += `${field && '.'}${String(segment)}`;
  }
  return `${getSourcePath(key)}: ${field || String(key ?? 'content')} is ${formatValue(value)} (${rule})`;
}
