import * as z from 'zod';
import {
  changePct,
  count,
  nonNegativeInt,
  id,
  instant,
  percent,
  positive,
  nonEmptyString,
} from './fields.ts';
import { classLookSchema, goodLookSchema, portLookSchema, shipLookSchema } from './looks.ts';

const landing = z.enum(['vacuum', 'atmospheric', 'hardened']);

const orbit = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('body'),
    body: z.enum(['Mercury', 'Venus', 'Earth', 'Mars', 'Jupiter', 'Saturn', 'Uranus', 'Neptune']),
    /** A moon's fixed offset from its planet, along +x. */
    offsetKm: count.optional(),
  }),
  z.strictObject({
    kind: z.literal('circle'),
    radiusAu: positive,
    periodDays: positive,
    longitudeAtJ2000Deg: z.number(),
  }),
  /** Keplerian elements, referred to the J2000 ecliptic and equinox. */
  z.strictObject({
    kind: z.literal('ellipse'),
    semiMajorAxisAu: positive,
    eccentricity: z.number().min(0).max(0.98),
    inclinationDeg: z.number().min(0).max(180),
    ascendingNodeDeg: z.number(),
    perihelionArgumentDeg: z.number(),
    /** The time of any one perihelion passage. */
    perihelionTime: instant,
    periodDays: positive,
  }),
]);

/** All must be met. A company can lose none of them, so nothing locks again. */
const requirements = z
  .array(
    z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('hq'), portId: id }),
      z.strictObject({ kind: z.literal('stage'), stageId: id }),
      /** Real days since the company was founded. */
      z.strictObject({ kind: z.literal('age'), days: count }),
    ]),
  )
  .min(1);

export const portSchema = z.strictObject({
  id,
  name: nonEmptyString,
  /** The name as used inside a sentence, such as "the Moon". */
  inSentence: nonEmptyString,
  blurb: nonEmptyString,
  /** Shown at first contact. */
  arrival: nonEmptyString,
  look: portLookSchema.optional(),
  orbit,
  landing,
  launchFactor: positive,
  firstBayPrice: count,
  fuelPrice: z.number().min(0.01),
  produces: z.array(id).min(1),
  demands: z.array(id),
  /**
   * Minimum Long Haul rank for jobs to this port until it is discovered, regardless of distance.
   */
  firstContactRank: count.optional(),
  /** Until these are met, no job, offer or flight goes to this port. */
  requires: requirements.optional(),
  /** The port trades, and accepts flights, only while it is this close to the Sun. */
  season: z
    .strictObject({
      maxSunDistanceAu: positive,
      /** Charters to and from the port that are announced before each season, and last all of it. */
      rushOffers: count.max(20).optional(),
    })
    .optional(),
  /** Replaces `tuning.company.maxBays` at this port. */
  maxBays: count.optional(),
  /** Applies to contracts that originate at this port. */
  payPct: changePct.optional(),
  hireLevel: nonNegativeInt,
  hirePrice: count,
});

export const shipModelSchema = z.strictObject({
  id,
  name: nonEmptyString,
  blurb: nonEmptyString,
  price: count,
  /** Each ship of this model that the company owns raises the next one's price by this much. */
  priceGrowthPct: z.int().min(1).max(200).optional(),
  holdT: count,
  speedMkmPerHour: positive,
  overheadHours: positive,
  rangeMkm: positive,
  fuelPerBilledMkm: positive,
  tank: count,
  hull: count,
  landing,
  /** Real minutes for a first-level refit. */
  refitMinutes: positive,
  /** Jobs added to each board that this model can serve, while the company owns one. */
  extraJobs: count.optional(),
  /** Some charters need one of these kinds of hold. */
  holdKindIds: z.array(id).optional(),
  /** If set, the only cargo classes that this model carries. */
  classIds: z.array(id).min(1).optional(),
  /** Replaces `tuning.contracts.maxMassT` for the jobs that boards post for this model. */
  maxJobMassT: count.optional(),
  /** Replaces `tuning.contracts.priorityPct` for the jobs that boards post for this model. */
  priorityPct: percent.optional(),
  /** For a high burn: Independent pilots fly empty only where a load pays for it. `classIds` implies it. */
  budgetsEmptyLegs: z.boolean().optional(),
  /** Until these are met, no shipyard sells this model. */
  requires: requirements.optional(),
  look: shipLookSchema.optional(),
});

const refitPartIds = ['engines', 'hold', 'tanks', 'hull'] as const;

/** Changes are relative to the base model, not to the previous level. */
const refitLevel = z.strictObject({
  pricePct: positive,
  timeFactor: positive,
  speedPct: changePct.optional(),
  overheadPct: changePct.optional(),
  holdPct: changePct.optional(),
  tankPct: changePct.optional(),
  rangePct: changePct.optional(),
  burnPct: changePct.optional(),
  hull: count.optional(),
});

export const refitSchema = z.strictObject({
  id: z.enum(refitPartIds),
  name: nonEmptyString,
  blurb: nonEmptyString,
  levels: z.array(refitLevel).min(1),
});

export const cargoClassSchema = z.strictObject({
  id,
  name: nonEmptyString,
  /** Null for the class that has no tiers and that every port accepts. */
  skillId: id.nullable(),
  rate: positive,
  tierFactor: z.number().min(1),
  look: classLookSchema.optional(),
});

export const skillSchema = z.strictObject({ id, name: nonEmptyString, blurb: nonEmptyString });

export const goodSchema = z.strictObject({
  id,
  name: nonEmptyString,
  classId: id,
  originIds: z.array(id).min(1),
  look: goodLookSchema.optional(),
});

export const projectStageSchema = z.strictObject({
  id,
  portId: id,
  name: nonEmptyString,
  blurb: nonEmptyString,
  /** Shown when the stage is completed. */
  story: nonEmptyString,
  price: count,
  cargo: z.strictObject({ classId: id, massT: count }),
  effect: z.strictObject({
    fuelPricePct: changePct.optional(),
    launchPct: z.int().min(-90).max(0).optional(),
    refitTimePct: changePct.optional(),
    /** Applies to contracts that originate at this port. */
    payPct: changePct.optional(),
    extraSlots: count.optional(),
    exportClassId: id.optional(),
  }),
  /** Stages that must be built before this one is funded, besides the earlier ones of its port. */
  requires: z
    .strictObject({
      /** Every stage of these ports. */
      portIds: z.array(id).optional(),
      stageIds: z.array(id).optional(),
    })
    .optional(),
  /** Completing the stage shows an ending. Without `requires`, it requires every other stage. */
  finale: z.literal(true).optional(),
  /** A finale's own text, in place of the default in `text/moments.ts`. */
  ending: z.strictObject({ eyebrow: nonEmptyString, epilogue: nonEmptyString }).optional(),
});
