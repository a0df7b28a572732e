import * as z from 'zod/mini';
import { MAX_PORTRAIT_SEED } from './faces.ts';
import { isBlankName, normalizeName } from '../utilities/names.ts';
import { YEAR_MS } from '../utilities/units.ts';

/** Unreachable in play, and low enough that sums and game dates remain exact integers. */
export const MAX_AMOUNT = 1e15;
export const MAX_TIME_MS = Date.UTC(2200, 0, 1);
/** The limit on `state.nowMs`. It leaves room for whatever the rules schedule. */
export const MAX_GAME_TIME_MS = MAX_TIME_MS - YEAR_MS;
export const MAX_LIST_LENGTH = 1_000;
/** In UTF-16 code units. */
export const MAX_ID_LENGTH = 200;
export const MAX_NAME_LENGTH = 400;
/** For a file, so that a list has room to grow. */
export const MAX_IMPORTED_LENGTH = MAX_LIST_LENGTH / 2;

/** A failed check ends validation, so that a file cannot cause a million issues to be collected. */
const ABORT = { abort: true };

export const idSchema = z.string().check(z.minLength(1, ABORT), z.maxLength(MAX_ID_LENGTH, ABORT));
/**
 * Normalizes a blank or malformed name instead of rejecting it, because the save may be the only
 * copy.
 */
export const nameSchema = z.string().check(
  z.minLength(1, ABORT),
  z.maxLength(MAX_NAME_LENGTH, ABORT),
  z.overwrite((text) => (isBlankName(text) ? '\ufffd' : normalizeName(text))),
);
export const amountSchema = z.int(ABORT).check(z.gte(-MAX_AMOUNT, ABORT), z.lte(MAX_AMOUNT, ABORT));
export const nonNegativeIntSchema = z.int(ABORT).check(z.gte(0, ABORT), z.lte(MAX_AMOUNT, ABORT));
/** A number set by the player. Converts -0 to 0, as JSON does. */
export const settingSchema = nonNegativeIntSchema.check(z.overwrite((value) => value + 0));
export const timeSchema = z.int(ABORT).check(z.gte(0, ABORT), z.lte(MAX_TIME_MS, ABORT));
export const seedSchema = z.uint32(ABORT);
export const portraitSeedSchema = z
  .int(ABORT)
  .check(z.gte(0, ABORT), z.lte(MAX_PORTRAIT_SEED, ABORT));
export const flagSchema = z.boolean();

/** An array that the rules iterate over. `MAX_LIST_LENGTH` bounds the cost of an edited save. */
export function createListSchema<Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(MAX_LIST_LENGTH, ABORT));
}
