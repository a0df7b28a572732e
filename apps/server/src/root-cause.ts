/** Returns the innermost message. A query's outer error lists its parameters, secrets included. */
export function getRootCause(error: unknown): string {
  if (error instanceof AggregateError) return getRootCause(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? getRootCause(error.cause) : error.message;
}
