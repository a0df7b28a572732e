import * as z from 'zod';
import { id } from './fields.ts';

/** The lists of `Content` whose ids a save can hold. */
export const SAVED_LIST_KEYS = [
  'ports',
  'ships',
  'refits',
  'liveries',
  'liveryPatterns',
  'classes',
  'skills',
  'traits',
  'specialities',
  'goods',
  'projects',
  'incidents',
  'calls',
  'finds',
  'goals',
  'veterans',
  'clients',
  'charterKinds',
  'holdKinds',
  'shortages',
] as const;

/** `to` is the id's successor, or null if it has none. */
const mappingFields = { from: id, to: id.nullable() };

export const renameSchema = z.discriminatedUnion('table', [
  /** `lineColors` is `tuning.lines.colors`. */
  z.strictObject({ table: z.enum([...SAVED_LIST_KEYS, 'lineColors']), ...mappingFields }),
  /** A choice of the call whose present id is `callId`. */
  z.strictObject({ table: z.literal('choices'), callId: id, ...mappingFields }),
]);
