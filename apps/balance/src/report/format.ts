import type { TargetResult, Unit } from '../measure/criteria.ts';

const compactFormat = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

const formatters: Record<Unit, (value: number) => string> = {
  minutes: (value) => `${value.toFixed(1)} min`,
  hours: (value) => `${value.toFixed(1)} h`,
  // Truncated, so that day 5.96 is not displayed as day 6.0.
  day: (value) => `day ${(Math.floor(value * 10) / 10).toFixed(1)}`,
  days: (value) => `${value.toFixed(1)} days`,
  runs: (value) => `${value} runs`,
  percent: (value) => `${value.toFixed(1)}%`,
  times: (value) => `${value.toFixed(1)}×`,
  ratio: (value) => value.toFixed(2),
  count: String,
};

export function formatCompact(value: number): string {
  return compactFormat.format(value);
}

/** Formats the minimum and maximum of one target's values across runs. */
function formatRange(results: readonly TargetResult[]): string {
  const formatted = results
    .toSorted((a, b) => (a.value ?? Infinity) - (b.value ?? Infinity) || 0)
    .map(({ value, unit }) => (value === null ? 'never' : formatters[unit](value)));
  return [...new Set([formatted[0], formatted.at(-1)])].join(' to ');
}

export const HEADINGS = ['What', 'Target', 'Measured', 'Result'];

/** Returns one table row per target, aggregated over `runs`. */
export function buildResultRows(runs: readonly TargetResult[][]): string[][] {
  return (runs[0] ?? []).map(({ name, target }, index) => {
    const results = runs.flatMap((run) => run[index] ?? []);
    const missCount = results.filter(({ pass }) => !pass).length;
    const missLabel = runs.length > 1 ? `MISS in ${missCount} of ${runs.length}` : 'MISS';
    return [name, target, formatRange(results), missCount === 0 ? 'pass' : missLabel];
  });
}

export function formatTable(rows: readonly string[][], headings = HEADINGS): string {
  const allRows = [headings, ...rows];
  const getColumnWidth = (column: number): number =>
    Math.max(...allRows.map((row) => row[column]?.length ?? 0));
  const formatRow = (row: string[]): string =>
    row
      .map((cell, column) => cell.padEnd(getColumnWidth(column)))
      .join('  ')
      .trimEnd();
  return allRows.map(formatRow).join('\n');
}
