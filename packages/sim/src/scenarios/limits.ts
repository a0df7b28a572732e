/** Limits on a result link. Its span is limited by its scenario's `durationHours`. */
export const LINK_LIMITS = {
  /** Of the pasted text or file that contains the link. */
  textLength: 200_000,
  unpackedBytes: 1_000_000,
  /** Also the limit on a run, so that every result can be shared. */
  commandCount: 2_000,
  /** A longer link does not fit in some chat messages, and is shared as a file. */
  chatLength: 1_900,
} as const;
