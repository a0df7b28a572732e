import * as z from 'zod/mini';
import { revisionSchema } from './saves.ts';

/** The server's own error codes, with their statuses. */
export const ERROR_STATUS = {
  BAD_REQUEST: 400,
  INVALID_EMAIL: 400,
  INVALID_PASSWORD: 400,
  INVALID_TOKEN: 400,
  SIGNED_OUT: 401,
  FOREIGN_ORIGIN: 403,
  NOT_FOUND: 404,
  TOO_MANY_COMPANIES: 409,
  EMAIL_TAKEN: 409,
  ACCOUNT_FULL: 409,
  /** The upload omits a part that the server does not store. */
  MISSING_PARTS: 409,
  STALE_REVISION: 412,
  TOO_LARGE: 413,
  WRONG_CONTENT_TYPE: 415,
  PRECONDITION_REQUIRED: 428,
  /** With `Retry-After`, in seconds. */
  RATE_LIMITED: 429,
  SERVER_FAULT: 500,
  /** Both with `Retry-After`. */
  SERVER_BUSY: 503,
  DATABASE_UNAVAILABLE: 503,
  STORAGE_FULL: 507,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** The body of every failure, on `paths` and `authPaths` alike. */
export const errorSchema = z.object({
  /** An `ErrorCode`, or on `authPaths` one of better-auth's. */
  code: z.string(),
  message: z.string(),
  /** With `STALE_REVISION`: what the server holds, or null if it has no such company. */
  latest: z.optional(z.nullable(revisionSchema)),
});
export type ErrorBody = z.infer<typeof errorSchema>;
