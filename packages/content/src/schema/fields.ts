import * as z from 'zod';

export const id = z
  .string()
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'must be lowercase kebab-case, such as "water-ice"');
export const nonEmptyString = z.string().trim().min(1, 'must not be empty');
export const color = z.string().regex(/^#[0-9a-f]{6}$/, 'must be a colour such as "#ffb347"');
export const positive = z.number().positive();
export const count = z.int().positive();
export const nonNegativeInt = z.int().nonnegative();
export const percent = z.number().min(0).max(100);
/** A relative change in percent. The lower bound keeps the changed value positive. */
export const changePct = z.int().min(-90).max(500);
export const instant = z.iso.datetime('must be a UTC time such as "2026-01-01T00:00:00Z"');

export function isIncreasing(values: readonly number[]): boolean {
  return values.every((value, index) => value > (values[index - 1] ?? -Infinity));
}

export const increasingList = z
  .array(positive)
  .min(1)
  .refine(isIncreasing, 'must strictly increase');
