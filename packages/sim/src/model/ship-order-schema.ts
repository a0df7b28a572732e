import * as z from 'zod/mini';
import { flagSchema, idSchema, nonNegativeIntSchema } from './field-schemas.ts';

export const refitPartSchema = z.enum(['engines', 'hold', 'tanks', 'hull']);

/** An order in a ship's queue. The queue has at most one of each kind, or of each refit `part`. */
export const shipOrderSchema = z.discriminatedUnion('kind', [
  /** Buys each level of `part` up to and including `level`. */
  z.object({ kind: z.literal('refit'), part: refitPartSchema, level: nonNegativeIntSchema }),
  z.object({ kind: z.literal('sell') }),
  z.object({ kind: z.literal('replace'), modelId: idSchema }),
  z.object({
    kind: z.literal('crew'),
    pilotId: nonNegativeIntSchema,
    /** True for a swap with a working Independent pilot: both ships must be in port at once. */
    waitsInPort: flagSchema,
  }),
  /** Stays in the queue until it is cancelled. */
  z.object({ kind: z.literal('hold-in-port') }),
]);

export const lapseCauseSchema = z.enum(['pilot-left', 'last-ship', 'line', 'unavailable']);
