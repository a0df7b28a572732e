import * as z from 'zod';
import { charterTuningSchema, lineTuningSchema } from './charters.ts';
import {
  count,
  nonNegativeInt,
  id,
  instant,
  isIncreasing,
  percent,
  positive,
  increasingList,
  nonEmptyString,
} from './fields.ts';
import { hiringTuningSchema } from './pilots.ts';

const tariffBands = z
  .array(z.strictObject({ fromMkm: z.number().nonnegative(), billedPct: positive.max(100) }))
  .refine((bands) => bands[0]?.fromMkm === 0, 'must start with a band from 0')
  .refine((bands) => isIncreasing(bands.map((band) => band.fromMkm)), 'must strictly increase');

export const tuningSchema = z.strictObject({
  clock: z.strictObject({
    realEpoch: instant,
    gameEpoch: instant,
    gameSpeed: positive,
    planetsMove: z.boolean(),
  }),
  company: z.strictObject({
    startPortId: id,
    maxBays: count,
    bayPriceFactor: z.number().min(1),
    resalePct: percent,
    maxNameLength: count,
    logbookEntries: count,
  }),
  fuel: z.strictObject({
    emergencyPriceFactor: z.number().min(1),
    towTimeFactor: positive,
    towPriceFactor: positive,
  }),
  contracts: z.strictObject({
    periodMinutes: count,
    slots: count,
    minMassT: count,
    maxMassT: count,
    hopMaxMkm: positive,
    hopMaxMassT: count,
    /** A shorter route is billed, for pay and for fuel, as if it were this long. */
    minBilledMkm: positive.optional(),
    tariffBands,
    longHaulSkillId: id,
    longHaulCutoffsMkm: increasingList,
    newAbilityJobs: count,
    firstContactPct: percent,
    firstContactPayFactor: z.number().min(1),
    priorityPct: percent,
    priorityPremiumPct: positive,
    priorityGraceMinutes: positive,
    maxCombined: count,
    fullHoldPct: percent,
    fullHoldBonusPct: percent,
  }),
  pilots: z.strictObject({
    maxPilots: count,
    sharePct: percent,
    xpPerDelivery: positive,
    xpPerMkm: positive,
    xpPerTier: positive,
    levelXp: increasingList,
    pointsPerLevel: count,
    maxRank: count,
    dutyLimitHours: positive,
    restHours: positive,
  }),
  hiring: hiringTuningSchema,
  independents: z.strictObject({
    firstLookMinutes: positive,
    turnaroundGameMinutes: positive,
    emptyPeriodsBeforeHome: count,
    wayBackPeriods: count,
    defaultSpendingFloor: nonNegativeInt,
    catchUpLimitHours: positive,
    forecastHours: positive,
    office: z
      .array(
        z.strictObject({
          name: nonEmptyString,
          blurb: nonEmptyString,
          price: count,
          awakeHours: positive,
        }),
      )
      .min(1)
      .refine((levels) => isIncreasing(levels.map((level) => level.awakeHours)), {
        error: 'awakeHours must strictly increase',
      }),
  }),
  charters: charterTuningSchema,
  lines: lineTuningSchema,
  windows: z.strictObject({
    /** Real days that the launch window chart looks ahead. */
    horizonDays: count,
    /**
     * A window is open while the distance exceeds its minimum by at most this percentage of its
     * variation.
     */
    nearPct: z.int().min(1).max(50),
  }),
  events: z.strictObject({
    hopPct: percent,
    longPct: percent,
    /** This and the next two fields are percentages of the trip's duration. */
    earliestPct: percent,
    latestPct: percent,
    deadlinePct: percent,
    /** The share of events that are calls, where both a call and an incident suit the trip. */
    callPct: percent,
    /** How many of its turns an answered call skips, so that missed calls return sooner. */
    answeredSkipCount: nonNegativeInt.max(10),
    /** Real hours before a chain's next call, or before a missed one rings again. */
    chainGapHours: positive,
  }),
  ownerJobs: z.strictObject({
    /** Jobs in each set. */
    count: z.int().min(3).max(8),
    /** Each job's mass, as a percentage of the hold. */
    minHoldPct: z.int().min(5).max(45),
    maxHoldPct: z.int().min(55).max(95),
    /** A set's destination is drawn from this many of the nearest. */
    destinationCount: count,
    /** The profit of a full hold, as a percentage of what the tariff would give. */
    marginPct: positive,
    /** On a hop, `marginPct` is limited to this much for each ship that the company owns. */
    hopMarginPctPerShip: positive,
    /** The best load pays at least this much more than a greedy one. */
    minGainPct: z.int().min(1).max(25),
  }),
  finds: z.strictObject({
    afterLaunchSeconds: count,
    /** The interval between finds is `gapSeconds` + `gapGrowthSeconds` × finds collected. */
    gapSeconds: count,
    gapGrowthSeconds: nonNegativeInt,
    /**
     * Maximum finds collected in the loaned ship, so that their fees cannot pay for the first ship.
     */
    inLoaner: nonNegativeInt,
  }),
  tutorial: z.strictObject({
    modelId: id,
    firstShipPrice: count,
    farPortId: id,
    slots: count,
    maxMassT: count,
    employerPct: percent,
    firstCallId: id,
    firstCallAfterSeconds: positive,
    /**
     * Number of initial flights with a guaranteed call. In the loaned ship, `loan.afterRuns` also
     * limits it.
     */
    flightsWithCalls: count,
    /** Trip progress at which each guaranteed call after the first occurs. */
    laterCallsAtPct: percent,
  }),
  /** Early-game rules, active from the first owned ship until `untilDeliveries`. */
  young: z.strictObject({
    /** 0 disables these rules. */
    untilDeliveries: nonNegativeInt,
    /**
     * Minimum hops on each board that each staffed ship can fly, excluding jobs added to complete a
     * full hold.
     */
    leastJobs: count,
    /** Before the Office opens, one call is scheduled per this many launches × staffed ships. */
    callEveryRounds: count,
  }),
  loan: z.strictObject({ afterRuns: count, feePct: percent, instalmentPct: positive.max(100) }),
});
