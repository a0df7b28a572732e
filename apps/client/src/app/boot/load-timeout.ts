/** A download that is still pending after this long is reported, but not cancelled. */
export const LOAD_TIMEOUT_MS = 30_000;
