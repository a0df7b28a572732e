import * as z from 'zod/mini';
import {
  amountSchema,
  flagSchema,
  idSchema,
  nameSchema,
  timeSchema,
  nonNegativeIntSchema,
} from './field-schemas.ts';
import { lapseCauseSchema, shipOrderSchema } from './ship-order-schema.ts';

/** `credits` is what the entry added to the company's balance. */
const entryFields = { seq: nonNegativeIntSchema, atMs: timeSchema, credits: amountSchema };

const flightFields = {
  ...entryFields,
  pilotId: nonNegativeIntSchema,
  shipId: nonNegativeIntSchema,
  modelId: idSchema,
  fromId: idSchema,
  toId: idSchema,
  flownMs: nonNegativeIntSchema,
  fuelCost: nonNegativeIntSchema,
  independent: flagSchema,
  /** Set on a leg flown for a line. `holdT` gives its load factor. */
  line: z.optional(z.object({ id: nonNegativeIntSchema, holdT: nonNegativeIntSchema })),
};

export const entrySchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('delivery'),
    ...flightFields,
    goodIds: z.array(idSchema),
    massT: nonNegativeIntSchema,
    payout: nonNegativeIntSchema,
    share: nonNegativeIntSchema,
    instalment: nonNegativeIntSchema,
    xp: nonNegativeIntSchema,
    /** The part of `massT` that was charter cargo, if any. */
    charterT: z.optional(nonNegativeIntSchema),
  }),
  z.object({ kind: z.literal('deadhead'), ...flightFields, towed: flagSchema }),
  z.object({
    kind: z.literal('fuel'),
    ...entryFields,
    pilotId: z.nullable(nonNegativeIntSchema),
    shipId: nonNegativeIntSchema,
    portId: idSchema,
    units: nonNegativeIntSchema,
    source: z.enum(['pump', 'emergency', 'tow']),
  }),
  z.object({
    kind: z.literal('event'),
    ...entryFields,
    pilotId: nonNegativeIntSchema,
    shipId: nonNegativeIntSchema,
    toId: idSchema,
    goodId: z.nullable(idSchema),
    eventId: idSchema,
    choiceId: z.nullable(idSchema),
    answered: flagSchema,
    /** Set if a standing answer resolved the call. */
    standing: z.optional(z.literal(true)),
    failed: flagSchema,
    effect: z.object({
      delayMs: amountSchema,
      fuelUnits: amountSchema,
      fuelCost: amountSchema,
      pay: amountSchema,
      xp: amountSchema,
    }),
  }),
  z.object({
    kind: z.literal('rest'),
    ...entryFields,
    pilotId: nonNegativeIntSchema,
    portId: idSchema,
    untilMs: timeSchema,
  }),
  z.object({
    kind: z.literal('level'),
    ...entryFields,
    pilotId: nonNegativeIntSchema,
    level: nonNegativeIntSchema,
  }),
  z.object({
    kind: z.literal('discovery'),
    ...entryFields,
    pilotId: nonNegativeIntSchema,
    shipId: nonNegativeIntSchema,
    portId: idSchema,
  }),
  z.object({
    kind: z.enum(['hire', 'dismissal']),
    ...entryFields,
    pilotId: nonNegativeIntSchema,
    name: nameSchema,
    portId: idSchema,
  }),
  z.object({
    kind: z.enum(['ship', 'sale']),
    ...entryFields,
    shipId: nonNegativeIntSchema,
    name: nameSchema,
    modelId: idSchema,
    portId: idSchema,
  }),
  z.object({
    kind: z.enum(['refit', 'refitted']),
    ...entryFields,
    shipId: nonNegativeIntSchema,
    name: nameSchema,
    part: idSchema,
    level: nonNegativeIntSchema,
  }),
  z.object({
    /** A queued order was removed because it can no longer be executed. */
    kind: z.literal('lapse'),
    ...entryFields,
    shipId: nonNegativeIntSchema,
    name: nameSchema,
    order: shipOrderSchema,
    cause: lapseCauseSchema,
  }),
  z.object({
    kind: z.literal('bay'),
    ...entryFields,
    portId: idSchema,
    bays: nonNegativeIntSchema,
  }),
  z.object({ kind: z.literal('office'), ...entryFields, level: nonNegativeIntSchema }),
  z.object({
    kind: z.enum(['funding', 'built', 'refund']),
    ...entryFields,
    portId: idSchema,
    stageId: idSchema,
  }),
  z.object({
    kind: z.literal('work'),
    ...entryFields,
    portId: idSchema,
    /** The number of works that the port had before this one. */
    index: nonNegativeIntSchema,
  }),
  z.object({ kind: z.literal('goal'), ...entryFields, goalId: idSchema }),
  z.object({ kind: z.literal('find'), ...entryFields, findId: idSchema }),
  z.object({ kind: z.literal('loan'), ...entryFields, owed: nonNegativeIntSchema }),
  z.object({
    kind: z.literal('charter'),
    ...entryFields,
    /** `quota-met` pays the bonus as `credits`. `ended` follows it, or stands alone if the quota was missed. */
    status: z.enum(['accepted', 'quota-met', 'ended', 'abandoned']),
    charterId: nonNegativeIntSchema,
    clientId: idSchema,
    goodId: idSchema,
    fromId: idSchema,
    toId: idSchema,
    deliveredT: nonNegativeIntSchema,
    quotaT: nonNegativeIntSchema,
  }),
  z.object({
    kind: z.literal('line'),
    ...entryFields,
    status: z.enum(['created', 'deleted']),
    lineId: nonNegativeIntSchema,
    name: nameSchema,
  }),
]);
