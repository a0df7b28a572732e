import * as z from 'zod';
import { changePct, count, nonNegativeInt, id, percent, nonEmptyString } from './fields.ts';
import { veteranLookSchema } from './looks.ts';

/**
 * Each change is relative to the whole trip's value. Positive `timePct` or `fuelPct` is a penalty.
 */
const outcome = z.strictObject({
  text: nonEmptyString,
  timePct: changePct.optional(),
  fuelPct: changePct.optional(),
  payPct: changePct.optional(),
  xpPct: changePct.optional(),
});

const resolutionFields = {
  outcome,
  /**
   * If set, `outcome` has probability `basePct` + `perRankPct` × rank; otherwise `failure` applies.
   */
  risk: z
    .strictObject({
      /** "hull", or a skill's id. */
      by: id,
      basePct: percent,
      perRankPct: percent,
      failure: outcome,
    })
    .optional(),
};

const eventFields = {
  id,
  title: nonEmptyString,
  text: nonEmptyString,
  route: z.enum(['hop', 'long']).optional(),
  /** The trip must start or end at one of these. */
  portIds: z.array(id).min(1).optional(),
  /** The hold must carry one of these. */
  classIds: z.array(id).min(1).optional(),
  /** The ship must be one of these models. */
  modelIds: z.array(id).min(1).optional(),
  /** The hold must carry charter cargo: for one of these clients, or for any. */
  clientIds: z.union([z.literal('any'), z.array(id).min(1)]).optional(),
};

export const incidentSchema = z.strictObject({ ...eventFields, ...resolutionFields });

export const radioCallSchema = z.strictObject({
  ...eventFields,
  choices: z
    .array(z.strictObject({ id, label: nonEmptyString, ...resolutionFields }))
    .min(2)
    .max(3),
  defaultChoiceId: id,
  /**
   * Makes this call part of a chain. It needs one of these earlier calls to have been answered,
   * with one of `choiceIds` if that is given.
   */
  after: z
    .array(z.strictObject({ callId: id, choiceIds: z.array(id).min(1).optional() }))
    .min(1)
    .optional(),
  /** Marks unusual stakes: the call accepts no standing answer. */
  alwaysRings: z.literal(true).optional(),
  /** The veteran who speaks, and whose portrait is shown in place of the pilot's. */
  veteranId: id.optional(),
});

export const findSchema = z.strictObject({
  id,
  name: nonEmptyString,
  blurb: nonEmptyString,
  fee: count,
  /** The find appears on trips that start or end at this port. */
  portId: id,
});

const counters = [
  'deliveries',
  'tonnes',
  'profit',
  'combinedLoads',
  'fullHolds',
  'priorityOnTime',
  'independentDeliveries',
  'callsAnswered',
  'deadheads',
  'fuelPurchases',
  'refuelPolicies',
  'refits',
  'hires',
  'marketHires',
  'specialities',
  'rests',
  'ordersGiven',
  'projectsFunded',
  'chartersAccepted',
  'charterDeliveries',
  'quotasMet',
  'lineLegs',
  'closedLoops',
  'ownerJobDeliveries',
  'liveries',
  'shipOrders',
  'queuedShipOrders',
  'standingAnswers',
  'veteranHires',
] as const;

const atLeast = count;

const condition = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('count'), counter: z.enum(counters), atLeast }),
  z.strictObject({ kind: z.literal('deliveredTo'), portId: id, atLeast }),
  z.strictObject({ kind: z.literal('deliveredClass'), classId: id, atLeast }),
  z.strictObject({ kind: z.literal('ships'), modelId: id.optional(), atLeast }),
  z.strictObject({ kind: z.literal('bays'), portId: id.optional(), atLeast }),
  z.strictObject({ kind: z.literal('projects'), portId: id.optional(), atLeast }),
  z.strictObject({ kind: z.literal('stage'), stageId: id }),
  /** Every stage that `stageId` requires is built. */
  z.strictObject({ kind: z.literal('prerequisites'), stageId: id }),
  z.strictObject({ kind: z.literal('works'), atLeast }),
  z.strictObject({ kind: z.literal('skill'), skillId: id.optional(), atLeast }),
  z.strictObject({ kind: z.literal('level'), atLeast }),
  z.strictObject({ kind: z.literal('independents'), atLeast }),
  z.strictObject({ kind: z.literal('office'), atLeast }),
  z.strictObject({ kind: z.literal('debtFree') }),
]);

const goalScreens = [
  'bridge',
  'contracts',
  'charters',
  'lines',
  'windows',
  'fleet',
  'fuel',
  'shipyard',
  'pilots',
  'hqs',
  'office',
  'logbook',
] as const;

export const goalSchema = z.strictObject({
  id,
  chapterId: id,
  title: nonEmptyString,
  hint: nonEmptyString,
  when: condition,
  /** Once the next goal that is not optional is claimed, this one is suggested after all others. */
  optional: z.literal(true).optional(),
  reward: z.strictObject({ credits: nonNegativeInt, veteranId: id.optional() }),
  /** The screen that opens when the goal is tapped. */
  link: z.strictObject({ screen: z.enum(goalScreens), portId: id.optional() }),
});

export const chapterSchema = z.strictObject({ id, title: nonEmptyString, blurb: nonEmptyString });

export const veteranSchema = z.strictObject({
  id,
  name: nonEmptyString,
  level: nonNegativeInt,
  portraitSeed: z.uint32(),
  look: veteranLookSchema.optional(),
  traitIds: z.array(id).optional(),
  greeting: nonEmptyString,
  /** The veteran can be hired at any HQ once one of `afterCallIds` has been answered. */
  hire: z
    .strictObject({ afterCallIds: z.array(id).min(1), price: count, blurb: nonEmptyString })
    .optional(),
});

const nameList = z.array(nonEmptyString).min(1);

export const namesSchema = z.strictObject({
  avatar: nonEmptyString,
  loaner: nonEmptyString,
  employer: nonEmptyString,
  given: nameList,
  family: nameList,
  ships: nameList,
  lines: nameList,
});
