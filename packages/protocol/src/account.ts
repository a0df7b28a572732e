import * as z from 'zod/mini';

export const healthSchema = z.object({
  accounts: z.literal(true),
  /** Whether the server can send mail. */
  passwordReset: z.boolean(),
});
export type Health = z.infer<typeof healthSchema>;

/** Null when signed out. */
export const sessionSchema = z.nullable(
  z.object({ user: z.object({ id: z.string(), email: z.string() }) }),
);
export type Session = z.infer<typeof sessionSchema>;

export const emailStatusSchema = z.object({
  userId: z.string(),
  email: z.string(),
  isConfirmed: z.boolean(),
  /** The address that replaces `email` once it is confirmed. */
  pendingEmail: z.nullable(z.string()),
  /** Whether the server can send mail. */
  canConfirm: z.boolean(),
});
export type EmailStatus = z.infer<typeof emailStatusSchema>;

/** All but `confirm` require a session, and return `emailStatusSchema`. */
export const emailPaths = {
  /** GET. */
  status: 'api/auth/email-status',
  /** POST `{ email, password }`. */
  change: 'api/auth/change-email',
  /** POST `{}`. Mails a new link for the pending or unconfirmed address. */
  sendConfirmation: 'api/auth/send-confirmation',
  /** POST `{ token, password? }`. Requires the account's session or its password. */
  confirm: 'api/auth/confirm-email',
} as const;

/** A confirmation email links to the game at `#/confirm-email/<token>`. */
export const CONFIRM_EMAIL_ROUTE = '/confirm-email';
