export type Unit =
  'minutes' | 'hours' | 'day' | 'days' | 'runs' | 'percent' | 'times' | 'ratio' | 'count';

export interface TargetResult {
  id: string;
  name: string;
  target: string;
  unit: Unit;
  /** Null if the event never occurred. Days are 1-based: 2.5 is the middle of the second day. */
  value: number | null;
  pass: boolean;
}

export interface Criterion {
  target: string;
  unit: Unit;
  isMet: (value: number) => boolean;
}

export function createRangeCriterion(
  min: number,
  max: number,
  unit: Unit,
  target: string,
): Criterion {
  return { target, unit, isMet: (value) => value >= min && value <= max };
}

export function evaluateTarget(
  id: string,
  name: string,
  value: number | null | undefined,
  criterion: Criterion,
): TargetResult {
  const { target, unit, isMet } = criterion;
  const finiteValue =
    value !== null && value !== undefined && Number.isFinite(value) ? value : null;
  return {
    id,
    name,
    target,
    unit,
    value: finiteValue,
    pass: finiteValue !== null && isMet(finiteValue),
  };
}

export function createDayCriterion(
  first: number,
  last: number,
  target = `day ${first}–${last}`,
): Criterion {
  return { target, unit: 'day', isMet: (day) => day >= first && day < last + 1 };
}

export function getTruePct(values: readonly (boolean | null)[]): number {
  return (100 * values.filter(Boolean).length) / values.filter((each) => each !== null).length;
}
