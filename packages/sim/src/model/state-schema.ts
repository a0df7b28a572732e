import * as z from 'zod/mini';
import { DAY_MS } from '../utilities/units.ts';
import { callRecordSchema } from './call-schema.ts';
import {
  charterOfferSchema,
  charterSchema,
  lineAssignmentSchema,
  lineSchema,
} from './charter-schema.ts';
import {
  amountSchema,
  flagSchema,
  idSchema,
  createListSchema,
  nameSchema,
  portraitSeedSchema,
  seedSchema,
  settingSchema,
  timeSchema,
  nonNegativeIntSchema,
} from './field-schemas.ts';
import { refitPartSchema, shipOrderSchema } from './ship-order-schema.ts';

export const contractSchema = z.object({
  id: idSchema,
  slot: nonNegativeIntSchema,
  originId: idSchema,
  destinationId: idSchema,
  goodId: idSchema,
  classId: idSchema,
  tier: nonNegativeIntSchema,
  massT: nonNegativeIntSchema,
  payout: nonNegativeIntSchema,
  longHaul: nonNegativeIntSchema,
  postedMs: timeSchema,
  firstContact: flagSchema,
  priority: z.nullable(z.object({ deadlineMs: timeSchema, premium: nonNegativeIntSchema })),
  /** Set on charter cargo, which is never on a board. */
  charterId: z.optional(nonNegativeIntSchema),
});

export const tripSchema = z.object({
  id: nonNegativeIntSchema,
  kind: z.enum(['job', 'deadhead', 'tow']),
  /** True if an Independent pilot, not the player, started the trip. */
  independent: flagSchema,
  fromId: idSchema,
  toId: idSchema,
  distanceKm: nonNegativeIntSchema,
  departureMs: timeSchema,
  arrivalMs: timeSchema,
  fuelUnits: nonNegativeIntSchema,
  fuelCost: nonNegativeIntSchema,
  contracts: createListSchema(contractSchema),
  fullHold: flagSchema,
  expectedPayout: nonNegativeIntSchema,
  /** Adjustments made by a trip event. */
  payShift: amountSchema,
  xpShift: amountSchema,
  seed: seedSchema,
  /**
   * Hidden from the player while `deadlineMs` is null. With a deadline, it is an open radio call.
   */
  event: z.nullable(
    z.object({ eventId: idSchema, atMs: timeSchema, deadlineMs: z.nullable(timeSchema) }),
  ),
  /** Set if the pilot flies this trip for a line. */
  lineId: z.optional(nonNegativeIntSchema),
});

export const refuelPolicySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['manual', 'arrival']) }),
  /** In hundredths of a credit a unit. */
  z.object({ kind: z.literal('cheap'), maxCents: settingSchema }),
]);

export const shipSchema = z.object({
  id: nonNegativeIntSchema,
  name: nameSchema,
  modelId: idSchema,
  loaned: flagSchema,
  /** The current port, or the origin of the current trip. */
  portId: idSchema,
  pilotId: z.nullable(nonNegativeIntSchema),
  fuelUnits: nonNegativeIntSchema,
  fuelCost: nonNegativeIntSchema,
  refuelPolicy: refuelPolicySchema,
  invested: nonNegativeIntSchema,
  refits: z.object({
    engines: nonNegativeIntSchema,
    hold: nonNegativeIntSchema,
    tanks: nonNegativeIntSchema,
    hull: nonNegativeIntSchema,
  }),
  shop: z.nullable(z.object({ part: refitPartSchema, fromMs: timeSchema, untilMs: timeSchema })),
  trip: z.nullable(tripSchema),
  queuedOrders: createListSchema(shipOrderSchema),
});

export const ordersSchema = z.object({
  /** Null allows all, including those discovered later. */
  destinationIds: z.nullable(createListSchema(idSchema)),
  classIds: z.nullable(createListSchema(idSchema)),
  takePriority: flagSchema,
  minProfit: settingSchema,
  homeId: idSchema,
});

export const pilotSchema = z.object({
  id: nonNegativeIntSchema,
  name: nameSchema,
  avatar: flagSchema,
  portraitSeed: portraitSeedSchema,
  shipId: z.nullable(nonNegativeIntSchema),
  /** The current port, or the origin of the current trip. */
  portId: idSchema,
  xp: nonNegativeIntSchema,
  skills: z.record(idSchema, nonNegativeIntSchema),
  traitIds: createListSchema(idSchema),
  specialityIds: createListSchema(idSchema),
  /** Totals since `sinceMs`. Unlike the logbook, they are never trimmed. */
  record: z.object({
    sinceMs: timeSchema,
    deliveries: nonNegativeIntSchema,
    massT: nonNegativeIntSchema,
    flownMs: nonNegativeIntSchema,
    profit: amountSchema,
  }),
  dutyMs: nonNegativeIntSchema,
  idleSinceMs: timeSchema,
  restUntilMs: z.nullable(timeSchema),
  mode: z.enum(['manual', 'independent']),
  orders: ordersSchema,
  decideAtMs: z.nullable(timeSchema),
  emptyPeriods: nonNegativeIntSchema,
  lastEmptyPeriod: nonNegativeIntSchema,
  line: z.nullable(lineAssignmentSchema),
});

export const portStateSchema = z.object({
  discovered: flagSchema,
  bays: nonNegativeIntSchema,
  deliveries: nonNegativeIntSchema,
  /** In order of completion. Ids that the content lacks are kept, and have no effect. */
  builtStageIds: createListSchema(idSchema),
  /** The funded stage that awaits its cargo. `price` is refunded if the content removes it. */
  project: z.nullable(
    z.object({ stageId: idSchema, price: nonNegativeIntSchema, deliveredT: nonNegativeIntSchema }),
  ),
  /** The number of public works endowed here. */
  workCount: nonNegativeIntSchema,
  nextSlot: nonNegativeIntSchema,
  contracts: createListSchema(contractSchema),
});

/** net = payouts − shares − fuel − invested + rewards + borrowed. */
export const totalsSchema = z.object({
  net: amountSchema,
  payouts: amountSchema,
  shares: amountSchema,
  fuel: amountSchema,
  invested: amountSchema,
  rewards: amountSchema,
  borrowed: amountSchema,
  /** Payouts minus shares and the cost of fuel burned, regardless of when it was bought. */
  profit: amountSchema,
  deliveries: nonNegativeIntSchema,
  deadheads: nonNegativeIntSchema,
  rests: nonNegativeIntSchema,
  events: nonNegativeIntSchema,
  xp: nonNegativeIntSchema,
});

export const stateSchema = z.object({
  companyId: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  name: nameSchema,
  /** The faces of recently dismissed pilots, with the day of dismissal. */
  reservedPortraits: createListSchema(
    z.object({ portraitSeed: portraitSeedSchema, day: amountSchema }),
  ),
  livery: z.object({ liveryId: idSchema, patternId: idSchema }),
  seed: seedSchema,
  foundedMs: timeSchema,
  nowMs: timeSchema,
  clockOffsetMs: timeSchema,
  /**
   * The UTC offset at founding. It is fixed so that a time zone change does not alter daily totals.
   */
  dayOffsetMs: z.int().check(z.gte(-DAY_MS), z.lte(DAY_MS)),
  boardsUntilMs: timeSchema,
  lastDecisionMs: timeSchema,
  decisions: nonNegativeIntSchema,
  /** The finales built, in order of completion. */
  endings: createListSchema(z.object({ stageId: idSchema, atMs: timeSchema })),
  credits: nonNegativeIntSchema,
  loan: nonNegativeIntSchema,
  officeLevel: nonNegativeIntSchema,
  spendingFloor: nonNegativeIntSchema,
  nextShipId: nonNegativeIntSchema,
  nextPilotId: nonNegativeIntSchema,
  nextTripId: nonNegativeIntSchema,
  nextEntrySeq: nonNegativeIntSchema,
  /** `ships` and `pilots` are sorted by id. */
  ships: createListSchema(shipSchema).check(z.minLength(1)),
  pilots: createListSchema(pilotSchema).check(z.minLength(1)),
  ports: z.record(idSchema, portStateSchema),
  /** The candidates hired on the last day that any was. */
  hiredCandidateIds: createListSchema(idSchema),
  /** When queued ship orders are next checked, apart from arrivals and the ends of rests and refits. */
  shipOrdersDueMs: z.nullable(timeSchema),
  everOwnedModelIds: createListSchema(idSchema),
  bestRanks: z.record(idSchema, nonNegativeIntSchema),
  /** New skill ranks whose jobs have not been posted yet. */
  unusedRanks: createListSchema(
    z.object({
      pilotId: nonNegativeIntSchema,
      skillId: idSchema,
      rank: nonNegativeIntSchema,
      period: nonNegativeIntSchema,
    }),
  ),
  claimedGoalIds: createListSchema(idSchema),
  findIds: createListSchema(idSchema),
  lastFindMs: timeSchema,
  /** By `callId`. */
  callRecords: z.record(idSchema, callRecordSchema),
  /** The `choiceId` of each standing answer, by `callId`. */
  standingAnswers: z.record(idSchema, idSchema),
  hiredVeteranIds: createListSchema(idSchema),
  /** The owner's jobs at every HQ. They are on no board, and do not expire. */
  ownerJobs: createListSchema(contractSchema),
  ownerJobDraws: nonNegativeIntSchema,
  counters: z.record(idSchema, nonNegativeIntSchema),
  classDeliveries: z.record(idSchema, nonNegativeIntSchema),
  days: z.array(z.object({ day: amountSchema, totals: totalsSchema })),
  /** The last day, as `getDayIndex` counts, whose charter offers were posted. */
  lastOfferDay: amountSchema,
  charterOffers: createListSchema(charterOfferSchema),
  charters: createListSchema(charterSchema),
  /** Quotas met, by `clientId`. */
  reputation: z.record(idSchema, nonNegativeIntSchema),
  nextLineId: nonNegativeIntSchema,
  lines: createListSchema(lineSchema),
});
