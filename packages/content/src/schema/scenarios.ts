import * as z from 'zod';
import { count, id, instant, nonEmptyString, nonNegativeInt, positive } from './fields.ts';

/** Also the limit on the span of a result link. */
const MAX_DURATION_HOURS = 168;

const hours = nonNegativeInt.max(MAX_DURATION_HOURS);
const durationHours = count.max(MAX_DURATION_HOURS);

const fleetGroupSchema = z.strictObject({
  modelId: id,
  count: count.max(60),
  /** One of the company's `hqs`. */
  portId: id,
  /** `independent` by default. `player` gives a single ship to the player's own pilot. */
  crew: z.enum(['independent', 'manual', 'player']).optional(),
  /** Ranks by skill id. Each pilot has the lowest level that allows them. */
  skills: z.record(id, count).optional(),
  traitIds: z.array(id).optional(),
});

const offerSchema = z.strictObject({
  clientId: id,
  originId: id,
  destinationId: id,
  goodId: id,
  /** By default 0 for a class that needs no skill, and otherwise 1. */
  tier: nonNegativeInt.optional(),
  supplyTPerHour: count,
  /** Of the boards' tariff for the same cargo at the route's mean distance, so it follows tuning. */
  payPct: positive,
  /** By default the scenario's duration. */
  termHours: durationHours.optional(),
  /** By default `charters.quotaPct` of the term's supply. */
  quotaT: count.optional(),
  /** The earliest start of the term, and the end of the offer, in hours from the start. */
  opensHour: hours.optional(),
  expiresHour: durationHours.optional(),
  shortageId: id.optional(),
  condition: z
    .discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('transit'), maxMinutes: count }),
      z.strictObject({ kind: z.literal('lot'), minT: count }),
      z.strictObject({ kind: z.literal('hold'), holdKindId: id }),
    ])
    .optional(),
});

const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('profit') }),
  /** Tonnes delivered, to `portId` if it is set. */
  z.strictObject({
    kind: z.literal('tonnes'),
    portId: id.optional(),
    isCharterOnly: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal('quotas') }),
  /** The percentage of legs flown empty; lower is better. A medal also needs `minCharterT` delivered. */
  z.strictObject({ kind: z.literal('emptyLegs'), minCharterT: count }),
]);

const hintSchema = z.strictObject({
  text: nonEmptyString,
  /** The screen that the hint links to. */
  screen: z
    .enum([
      'bridge',
      'contracts',
      'charters',
      'heldCharters',
      'lines',
      'newLine',
      'windows',
      'fleet',
      'pilots',
      'hqs',
    ])
    .optional(),
  /** The hint is complete when this figure is reached. Omit it on the last hint. */
  until: z
    .strictObject({ kind: z.enum(['charters', 'lines', 'closedLoops', 'hours']), atLeast: count })
    .optional(),
});

export const scenarioSchema = z.strictObject({
  id,
  title: nonEmptyString,
  /** One line, for the list. */
  summary: nonEmptyString,
  brief: nonEmptyString,
  difficulty: z.int().min(1).max(3),
  /** The port that is drawn on the scenario's card. */
  portId: id,
  /** A real time, which sets the sky. */
  startsAt: instant,
  durationHours,
  seed: z.uint32(),
  company: z.strictObject({
    name: nonEmptyString,
    credits: nonNegativeInt,
    charterSlots: count,
    /** `bays` defaults to the number of ships at the port, and at least 1. */
    hqs: z
      .array(
        z.strictObject({
          portId: id,
          bays: count.optional(),
          builtStageIds: z.array(id).optional(),
        }),
      )
      .min(2),
    fleet: z.array(fleetGroupSchema).min(1),
  }),
  /** Planning, orders and fuel are always allowed. Each of these allows more commands. */
  permissions: z.array(z.enum(['flying', 'training', 'shipyard', 'hiring', 'building'])).optional(),
  /** If true, trips draw incidents and radio calls. */
  hasEvents: z.boolean().optional(),
  /** No other offer is ever posted. */
  offers: z.array(offerSchema).max(100),
  goal: goalSchema,
  /**
   * With `basis: 'score'`, each threshold is a score. With `'par'`, it is a percentage of the way
   * from `par.idleScore` to `par.bestScore`, so it follows tuning when the pars are regenerated.
   */
  medals: z.strictObject({
    basis: z.enum(['score', 'par']),
    bronze: z.number().nonnegative(),
    silver: z.number().nonnegative(),
    gold: z.number().nonnegative(),
  }),
  /** The scores of no commands and of the stored solution. */
  par: z.strictObject({ idleScore: z.number(), bestScore: z.number() }).optional(),
  hints: z.array(hintSchema).optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type ScenarioPermission = NonNullable<Scenario['permissions']>[number];
