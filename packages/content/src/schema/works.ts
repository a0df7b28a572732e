import * as z from 'zod';
import { count, id, nonEmptyString, positive } from './fields.ts';

/** Public works: purchases that every HQ offers without limit, once `afterStageId` is built. */
export const worksSchema = z.strictObject({
  afterStageId: id,
  /** The price of a port's first work. Each raises the next by `priceGrowthPct`, up to `maxPrice`. */
  firstPrice: count,
  priceGrowthPct: z.int().min(1).max(500),
  maxPrice: count,
  /** A port's pay rises towards `maxPayPct`, and is halfway there with `halfwayCount` works. */
  maxPayPct: positive.max(500),
  halfwayCount: count,
  /** Each port goes through these in order from its own offset, and then repeats them. */
  kinds: z.array(z.strictObject({ name: nonEmptyString, story: nonEmptyString })).min(1),
  /** Titles for the company, each earned at `workCount` works in all. */
  honours: z.array(
    z.strictObject({ workCount: count, title: nonEmptyString, story: nonEmptyString }),
  ),
});
