import { parseArgs } from 'node:util';

/** Invalid user input. `main.ts` prints the message without a stack trace and exits with code 2. */
export class UsageError extends Error {}

export interface Flags {
  values: Record<string, string | boolean | undefined>;
  positionals: string[];
}

const MIN_START = '2000-01-01';
const MAX_START = '2100-01-01';
const MAX_SEED = 0xffff_ffff;

export function parseFlags(
  args: string[],
  types: Record<string, 'string' | 'boolean'>,
  maxPositionals = 0,
): Flags {
  const options = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(types, name))
      throw new UsageError(`There is no flag ${rawName}; try --help`);
    if (seen.has(name)) throw new UsageError(`${rawName} is given twice`);
    seen.add(name);
    if (types[name] === 'boolean' && value !== undefined)
      throw new UsageError(`${rawName} takes no value`);
    if (types[name] === 'string' && (!value || (!inlineValue && value.startsWith('--'))))
      throw new UsageError(`${rawName} needs a value`);
  }
  const extra = positionals[maxPositionals];
  if (extra !== undefined)
    throw new UsageError(`Did not expect ${JSON.stringify(extra)}; try --help`);
  return { values, positionals };
}

export function getStringFlag({ values }: Flags, name: string): string | undefined {
  const value = values[name];
  return typeof value === 'string' ? value : undefined;
}

export function requireArgument<T>(value: T | undefined, label: string): T {
  if (value === undefined) throw new UsageError(`${label} is required; try --help`);
  return value;
}

export function createFlagError(name: string, text: string, expected: string): UsageError {
  return new UsageError(`--${name} is ${JSON.stringify(text)}; it must be ${expected}`);
}

export function getNumberFlag(
  flags: Flags,
  name: string,
  { min, max, isInteger }: { min: number; max: number; isInteger: boolean },
): number | undefined {
  const text = getStringFlag(flags, name);
  if (text === undefined) return undefined;
  const isNumber = (isInteger ? /^\d+$/ : /^\d*\.?\d+$/).test(text.trim());
  if (isNumber && Number(text) >= min && Number(text) <= max) return Number(text);
  throw createFlagError(name, text, `a ${isInteger ? 'whole ' : ''}number from ${min} to ${max}`);
}

export function getSeedFlag(flags: Flags): number | undefined {
  return getNumberFlag(flags, 'seed', { min: 0, max: MAX_SEED, isInteger: true });
}

function parseInstantMs(text: string): number {
  try {
    const isDate = /^\d{4}-\d\d-\d\d$/.test(text);
    return Temporal.Instant.from(isDate ? `${text}T00:00Z` : text).epochMilliseconds;
  } catch {
    return NaN;
  }
}

export function getStartFlag(flags: Flags): number | undefined {
  const text = getStringFlag(flags, 'start');
  if (text === undefined) return undefined;
  const startMs = parseInstantMs(text.trim());
  if (startMs >= parseInstantMs(MIN_START) && startMs <= parseInstantMs(MAX_START)) return startMs;
  throw createFlagError(
    'start',
    text,
    `a date or a time with its zone, such as 2027-03-01 or 2027-03-01T09:00Z, from ${MIN_START} to ${MAX_START}`,
  );
}
