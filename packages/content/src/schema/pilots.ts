import * as z from 'zod';
import { changePct, count, id, nonEmptyString, percent, positive } from './fields.ts';

const idList = z.array(id).min(1);

/** A flight matches if it meets every field that is set. */
const workFilter = z.strictObject({
  route: z.enum(['hop', 'long']).optional(),
  /** The flight must start or end at one of these. */
  portIds: idList.optional(),
  modelIds: idList.optional(),
  classIds: idList.optional(),
  source: z.enum(['board', 'charter']).optional(),
});

/** Positive `timePct` or `fuelPct` is a penalty. `payPct` leaves a Priority premium unchanged. */
const flightChanges = {
  payPct: changePct.optional(),
  timePct: changePct.optional(),
  fuelPct: changePct.optional(),
};

const flightEffect = z.strictObject({
  /** If absent, the changes apply to every flight. */
  when: workFilter.optional(),
  ...flightChanges,
  /** The changes to the work that `when` does not match. */
  otherwise: z.strictObject(flightChanges).optional(),
});

/** The percentages of all of a pilot's traits and specialities are added together. */
const aptitudeFields = {
  id,
  name: nonEmptyString,
  blurb: nonEmptyString,
  /** Completes "Suits …". */
  suits: nonEmptyString,
  effects: z.array(flightEffect).optional(),
  /** The change in the length of a rest. */
  restPct: changePct.optional(),
  /** Percentage points added to `tuning.pilots.sharePct`. */
  sharePoints: z.int().min(-100).max(100).optional(),
};

export const traitSchema = z.strictObject({
  ...aptitudeFields,
  /** A candidate has at most one trait of each group. */
  group: id,
});

export const specialitySchema = z.strictObject({
  ...aptitudeFields,
  /** A pilot takes one of the specialities that share a level. */
  level: count,
});

export const hiringTuningSchema = z.strictObject({
  candidatesPerPort: count.max(10),
  secondTraitPct: percent,
  /** A candidate's fee, as a multiple of the port's `hirePrice`. */
  priceFactor: positive,
  /** The chance that a candidate is one level above the port's `hireLevel`, and the fee's multiplier if so. */
  extraLevelPct: percent,
  extraLevelPriceFactor: positive,
});
