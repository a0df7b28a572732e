import * as z from 'zod/mini';
import { idSchema, nonNegativeIntSchema, timeSchema } from './field-schemas.ts';

/** What the company remembers of a call that has been drawn at least once. */
export const callRecordSchema = z.object({
  /** When the call was last drawn, skipped or answered. The oldest is next in the rotation. */
  lastMs: timeSchema,
  /** The turns in the rotation that it has yet to skip. */
  skipCount: nonNegativeIntSchema.check(z.lte(10)),
  /** The player's last answer; null if they have never answered. */
  choiceId: z.nullable(idSchema),
});
