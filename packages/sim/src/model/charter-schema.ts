import * as z from 'zod/mini';
import { HOUR_MS, YEAR_MS } from '../utilities/units.ts';
import {
  createListSchema,
  flagSchema,
  idSchema,
  nameSchema,
  nonNegativeIntSchema,
  timeSchema,
} from './field-schemas.ts';

/** An offer's id is `day * OFFER_IDS_PER_DAY + index`, so it does not depend on which days were skipped. */
export const OFFER_IDS_PER_DAY = 1_000;

const positiveIntSchema = nonNegativeIntSchema.check(z.gte(1));

const conditionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('transit'), maxMinutes: positiveIntSchema }),
  z.object({ kind: z.literal('lot'), minT: positiveIntSchema }),
  z.object({ kind: z.literal('hold'), holdKindId: idSchema }),
]);

/** A charter's terms. They are fixed when the offer is posted. */
export const charterOfferSchema = z.object({
  id: nonNegativeIntSchema,
  clientId: idSchema,
  kindId: idSchema,
  shortageId: z.nullable(idSchema),
  originId: idSchema,
  destinationId: idSchema,
  goodId: idSchema,
  classId: idSchema,
  tier: nonNegativeIntSchema,
  longHaul: nonNegativeIntSchema,
  condition: z.nullable(conditionSchema),
  supplyTPerHour: positiveIntSchema,
  payPerT: positiveIntSchema,
  termHours: positiveIntSchema.check(z.lte(YEAR_MS / HOUR_MS)),
  quotaT: positiveIntSchema,
  bonus: nonNegativeIntSchema,
  /** The earliest start of the term. It is in the future while a shortage is only announced. */
  opensMs: timeSchema,
  /** The offer can be accepted until this time. */
  expiresMs: timeSchema,
});

/** An accepted offer. It is removed from the state at `endMs`. */
export const charterSchema = z.extend(charterOfferSchema, {
  startMs: timeSchema,
  endMs: timeSchema,
  /** The stock at the origin is the supply since this time, up to `maxStockHours`. */
  stockFromMs: timeSchema,
  loadedT: nonNegativeIntSchema,
  deliveredT: nonNegativeIntSchema,
});

export const lineSchema = z.object({
  id: nonNegativeIntSchema,
  name: nameSchema,
  colorId: idSchema,
  /** A closed loop: the last stop leads to the first. */
  stops: createListSchema(z.object({ portId: idSchema, waitMinutes: nonNegativeIntSchema })).check(
    z.minLength(2),
  ),
  /** If false, pilots use default job choice while the line has no charter for them. */
  fliesWithoutCharters: flagSchema,
});

export const lineAssignmentSchema = z.object({
  lineId: nonNegativeIntSchema,
  /** The stop that the pilot is at or flying to. It selects among stops at the same port. */
  stopIndex: nonNegativeIntSchema,
  /** The end of the wait at that stop; null until the pilot starts waiting. */
  waitUntilMs: z.nullable(timeSchema),
});
