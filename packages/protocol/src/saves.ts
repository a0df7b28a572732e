import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';

export const SAVE_CONTENT_TYPE = 'application/gzip';

/** Company and upload ids, which clients choose. */
export const idSchema = z.string().check(z.regex(/^[\w-]{1,64}$/));

/**
 * The reserved company id under which an account's scenario records are stored. The list of saves
 * omits it, and it does not count towards `LIMITS.companiesPerAccount`.
 */
export const SCENARIOS_SAVE_ID = 'scenario-records';

const count = z.int().check(z.nonnegative());

/** What a player sees of a save without opening it. The server never reads the save itself. */
export const summarySchema = z.object({
  name: z.string().check(z.maxLength(LIMITS.nameChars)),
  credits: z.int(),
  ships: count,
  pilots: count,
  /** Game time. */
  nowMs: z.int(),
  /** Commands that the player has given; catching up adds none. */
  decisions: count,
  saveVersion: count,
});
export type Summary = z.infer<typeof summarySchema>;

export const uploadSchema = z.object({
  /**
   * Random, new for each save sent, and stored by the client before it sends. After a lost reply,
   * a latest revision with this id is the client's own and no conflict.
   */
  uploadId: idSchema,
  summary: summarySchema,
  /** On a PUT that settles a conflict: marks the revision that it replaces as kept. */
  keepReplaced: z.optional(z.boolean()),
  /**
   * On a PUT with `If-Match`: the client's earlier uploads that have had no reply. If the latest
   * revision is one of them, it is replaced although its ETag is not the one given.
   */
  supersedes: z.optional(z.array(idSchema).check(z.maxLength(LIMITS.supersededUploads))),
});
export type Upload = z.infer<typeof uploadSchema>;

export const revisionSchema = z.object({
  companyId: idSchema,
  /** For display and for `paths.revision`. Numbers can recur after a restore: compare `etag`. */
  revision: z.int(),
  /** Quoted, ready for `If-Match`, and never reused. Proxies rewrite the `ETag` header; not this. */
  etag: z.string(),
  uploadId: idSchema,
  summary: summarySchema,
  sizeBytes: z.int(),
  storedAtMs: z.int(),
  /** Set aside by a conflict, and so spared by thinning: see `LIMITS.keptRevisions`. */
  kept: z.boolean(),
});
export type Revision = z.infer<typeof revisionSchema>;

/** Each company's latest revision, the most recently stored first. */
export const saveListSchema = z.object({ saves: z.array(revisionSchema) });
export type SaveList = z.infer<typeof saveListSchema>;

/** One company's history, newest first. */
export const revisionListSchema = z.object({ revisions: z.array(revisionSchema) });
export type RevisionList = z.infer<typeof revisionListSchema>;
