import * as z from 'zod';
import {
  changePct,
  count,
  nonNegativeInt,
  id,
  percent,
  positive,
  increasingList,
  nonEmptyString,
  color,
} from './fields.ts';

const countRange = z
  .strictObject({ min: count, max: count })
  .refine(({ min, max }) => min <= max, 'min must not be above max');

export const clientSchema = z.strictObject({
  id,
  name: nonEmptyString,
  blurb: nonEmptyString,
  /** The emblem: `path` is SVG path data in a 24 × 24 box, stroked in `color`. */
  mark: z.strictObject({ path: nonEmptyString, color }),
  /** The cargo classes that this client ships. */
  classIds: z.array(id).min(1),
  /** If set, the client is preferred for routes that start or end at one of these ports. */
  portIds: z.array(id).min(1).optional(),
  /** Each offer shows one of these lines. */
  pitches: z.array(nonEmptyString).min(1),
  /** Shown when a quota is met. */
  thanks: nonEmptyString,
  /** Each part unlocks at its `reputation` with this client. */
  story: z.array(
    z.strictObject({ reputation: count, title: nonEmptyString, text: nonEmptyString }),
  ),
});

export const holdKindSchema = z.strictObject({ id, name: nonEmptyString });

/** Each condition is sized for the ship that the offer was drawn for. */
const conditionSchema = z.discriminatedUnion('kind', [
  /** The trip may take at most `slackPct` longer than that ship needs. */
  z.strictObject({ kind: z.literal('transit'), slackPct: percent }),
  /** A ship must load at least `holdPct` of that ship's hold. */
  z.strictObject({ kind: z.literal('lot'), holdPct: positive.max(100) }),
  z.strictObject({ kind: z.literal('hold'), holdKindId: id }),
]);

export const charterKindSchema = z.strictObject({
  id,
  name: nonEmptyString,
  /** Relative frequency among the kinds that suit an offer. */
  weight: count,
  payPct: changePct.optional(),
  /** Offered only by a client with whom the company has this much reputation. */
  minReputation: count.optional(),
  /** Offered only when the offer is sized for a ship of one of these models. */
  modelIds: z.array(id).min(1).optional(),
  /** Offered only on a route to or from a port with a season, where it replaces the other kinds. */
  seasonal: z.literal(true).optional(),
  condition: conditionSchema.optional(),
});

export const shortageSchema = z.strictObject({
  id,
  title: nonEmptyString,
  story: nonEmptyString,
  /** Every charter of the shortage delivers here. */
  portId: id,
  /** The shortage is timed on a closest approach between this port and `portId`. */
  windowPortId: id,
  /** Preferred goods. An origin that exports none of them ships another good. */
  goodIds: z.array(id).min(1),
});

export const charterTuningSchema = z.strictObject({
  /** Each day posts this many offers for each HQ, rounded down, up to `maxOffersPerDay`. */
  offersPerHq: z.number().min(1).max(10),
  maxOffersPerDay: count,
  offerDays: count,
  termHours: countRange.refine(({ max }) => max <= 8_760, 'max must be at most 8760, one year'),
  /** The most legs in the closed loop that each day's offers contain. */
  maxLoopLegs: z.int().min(2),
  /** Offers between two ports prefer one direction, which is redrawn after this many days. */
  flowDays: count,
  /** The chance that an offer outside that loop needs a skill rank that no pilot has. */
  aboveRankPct: percent,
  /** A full hold on a long leg pays this multiple of the ship's estimated default earnings. */
  payFactor: positive,
  /** A day's loops are the nearest of this many draws, and its round trip the farthest; 1 ignores the sky. */
  windowDraws: count,
  /** Default earnings, as a percentage of flying the best possible board job without a pause. */
  defaultEarningsPct: positive,
  /** Pay varies at random by up to this much either way. */
  paySpreadPct: z.int().min(0).max(90),
  /** This share of a route's deviation from its mean distance is added to an offer's pay. */
  windowPayPct: z.int().min(0).max(90),
  /** This share of a route's excess over its mean distance is added to an offer's supply. */
  backlogPct: z.int().min(0).max(1_000),
  /** The number of shuttling ships that a long route's supply fills at its closest. */
  shipsSupplied: countRange,
  /** For that count, a route's closest distance is at least this share of its mean. */
  minSupplyDistancePct: positive.max(100),
  /** The supply never fills more than this share of the holds that can fly the route. */
  maxFleetPct: positive,
  /** A hop pays this multiple of the board's tariff, and supplies this many holds an hour. */
  hopPayFactor: positive,
  hopHoldsPerHour: positive,
  /** Hours of supply that are ready at the start, and the most that accumulate. */
  initialStockHours: positive,
  maxStockHours: positive,
  /** Of what `shipsSupplied` ships could deliver within the term, at the mean distance. */
  quotaPct: positive.max(100),
  /** Of the pay for the quota. */
  bonusPct: positive,
  baseSlots: count,
  /** Each total reputation listed adds one to the charters that the company can hold. */
  slotReputation: increasingList,
  /** The Bridge warns this long before a charter ends. */
  endWarningHours: positive,
  shortage: z.strictObject({
    everyDays: count,
    noticeDays: countRange,
    offers: count,
    payPct: changePct,
  }),
});

export const lineTuningSchema = z.strictObject({
  maxLines: count,
  maxStops: z.int().min(2),
  /** Board jobs that a pilot on a line loads beside charter cargo. */
  maxBoardJobs: nonNegativeInt,
  /** A stop's wait ends early once the load fills this much of the hold. */
  departurePct: positive.max(100),
  /** The choices for a stop's wait; the largest is the limit. */
  waitMinutes: z.array(nonNegativeInt).min(1),
  /** The wait that a new line has at a charter's origin. */
  defaultWaitMinutes: nonNegativeInt,
  /** A pilot flies a leg at a loss only if the loop's cargo pays this multiple of its fuel. */
  minPayToFuel: positive,
  forecastHours: positive,
  /** A new line takes the first of these colours that is unused, and a name from `names.lines`. */
  colors: z.array(z.strictObject({ id, name: nonEmptyString, color })).min(1),
});
