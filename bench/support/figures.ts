export interface Measurement {
  what: string;
  unit: string;
  measured: number;
  /** Reference value, in the same unit and from the same run. */
  baseline?: number;
}

export interface Figure extends Partial<Measurement> {
  what: string;
  ratio?: number;
  target?: string;
  result: 'pass' | 'miss' | 'skipped' | 'info';
}

/** A figure with no target. */
export function createInfoFigure(measurement: Measurement): Figure {
  const { measured, baseline } = measurement;
  return { ...measurement, ratio: baseline ? measured / baseline : undefined, result: 'info' };
}

export function createCheckedFigure(
  measurement: Measurement,
  target: string,
  isMet: boolean,
): Figure {
  return { ...createInfoFigure(measurement), target, result: isMet ? 'pass' : 'miss' };
}

export function checkMax(limit: number, measurement: Measurement): Figure {
  return createCheckedFigure(
    measurement,
    `≤ ${limit} ${measurement.unit}`.trim(),
    measurement.measured <= limit,
  );
}

export function checkMaxRatio(limit: number, measurement: Required<Measurement>): Figure {
  return createCheckedFigure(
    measurement,
    `≤ ${limit}×`,
    measurement.measured <= limit * measurement.baseline,
  );
}

/** Logs `error` and reports the measurement as a miss. */
export function reportFailure(error: unknown, what = 'the row'): Figure {
  console.error(error);
  return { what: `${what} failed to run`, result: 'miss' };
}

export function getMedian(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

/**
 * Calls `run` repeatedly and returns the median of each key. Interleaving the keys spreads machine
 * load evenly across them.
 */
export async function measureMedians<Name extends string>(
  runCount: number,
  run: () => Record<Name, number> | Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const samples: Record<Name, number>[] = [];
  while (samples.length < runCount) samples.push(await run());
  const names = Object.keys(samples[0] ?? {}) as Name[];
  return Object.fromEntries(
    names.map((name) => [name, getMedian(samples.map((each) => each[name]))]),
  ) as Record<Name, number>;
}

/** A negative width aligns to the left. */
const COLUMN_WIDTHS = [-16, -46, 12, 12, 7, 12, -7];
const numberFormat = new Intl.NumberFormat('en-US', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

function formatColumns(...cells: string[]): string {
  const padded = COLUMN_WIDTHS.map((width, index) =>
    (cells[index] ?? '')[width < 0 ? 'padEnd' : 'padStart'](Math.abs(width)),
  );
  return padded.join('  ').trimEnd();
}

export const HEADING = formatColumns('row', '', 'measured', 'baseline', 'ratio', 'target');

export function formatFigure(row: string, figure: Figure): string {
  const { what, unit, measured, baseline, ratio, target = '', result } = figure;
  const formatValue = (value: number | undefined, suffix = unit ? ` ${unit}` : ''): string =>
    value === undefined ? '' : numberFormat.format(value) + suffix;
  const formatResultLabel = { pass: 'pass', miss: 'MISS', skipped: 'skipped', info: '' }[result];
  return formatColumns(
    row,
    what,
    formatValue(measured),
    formatValue(baseline),
    formatValue(ratio, '×'),
    target,
    formatResultLabel,
  );
}
