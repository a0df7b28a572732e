import * as z from 'zod/mini';

/** The success reply of an account request that returns no data that the client uses. */
export const confirmationSchema = z.union([
  z.object({ success: z.literal(true) }),
  z.object({ status: z.literal(true) }),
  z.object({ user: z.object({ id: z.string(), email: z.string() }) }),
]);
