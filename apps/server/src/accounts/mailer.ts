import { CONFIRM_EMAIL_ROUTE, RESET_PASSWORD_ROUTE } from '@deadhead/protocol';
import { and, eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Database } from '../database/database.ts';
import { user } from '../database/schema.ts';
import { countHit } from '../http/rate-limit.ts';
import { getRootCause } from '../root-cause.ts';
import type { Settings } from '../settings.ts';

export const MAIL_RATE_LIMIT = { points: 5, duration: 3600 };

const UNCONFIRMED_RESET_TEXT = [
  'Someone asked to reset the password of a Deadhead account that has this address. The address was never confirmed, so it cannot be used for a reset.',
  'If the account is yours, confirm the address under Settings on a device that is still signed in, or ask the person who runs the server. Otherwise, ignore this.',
];

/** Both send in the background, so that response times do not reveal which addresses exist. */
export interface Mailer {
  /** Sends the link only if `email` is the account's confirmed address. */
  sendReset: (account: { id: string; email: string }, token: string) => void;
  sendConfirmation: (email: string, token: string) => void;
}

/** Returns undefined if SMTP_URL is unset. */
export async function createMailer(
  app: FastifyInstance,
  { SMTP_URL, MAIL_FROM, BETTER_AUTH_URL }: Settings,
  { db, createRateLimiter }: Database,
): Promise<Mailer | undefined> {
  if (!SMTP_URL) return undefined;
  const transport = (await import('nodemailer')).createTransport(SMTP_URL);
  const resetLimiter = createRateLimiter({ keyPrefix: 'mail', ...MAIL_RATE_LIMIT });
  const pendingTasks = new Set<Promise<unknown>>();
  app.addHook('preClose', async () => void (await Promise.all(pendingTasks)));

  function trackTask(task: Promise<unknown>): void {
    const tracked = task
      .catch((error) => app.log.error(`An email was not sent: ${getRootCause(error)}`))
      .finally(() => pendingTasks.delete(tracked));
    pendingTasks.add(tracked);
  }

  function sendMail(to: string, subject: string, paragraphs: string[]): Promise<unknown> {
    return transport.sendMail({ from: MAIL_FROM, to, subject, text: paragraphs.join('\n\n') });
  }

  /** The token is in the fragment, which browsers do not send, so no proxy logs it. */
  function formatLink(route: string, token: string): string {
    return new URL(`#${route}/${token}`, BETTER_AUTH_URL).href;
  }

  async function sendResetMail(id: string, email: string, token: string): Promise<void> {
    if ((await countHit(resetLimiter, id)) > 0) return;
    // Read after the token was stored, so a concurrent address change is seen here or revokes it.
    const isConfirmed = and(eq(user.id, id), eq(user.email, email), eq(user.emailVerified, true));
    const linkText = [
      'Open this link within an hour to choose a new password:',
      formatLink(RESET_PASSWORD_ROUTE, token),
      'If you did not ask for this, ignore it. Your password and your companies are unchanged.',
    ];
    const text = (await db.$count(user, isConfirmed)) > 0 ? linkText : UNCONFIRMED_RESET_TEXT;
    await sendMail(email, 'Reset your Deadhead password', text);
  }

  return {
    sendReset: ({ id, email }, token) => trackTask(sendResetMail(id, email, token)),
    sendConfirmation: (email, token) =>
      trackTask(
        sendMail(email, 'Confirm your email for Deadhead', [
          'Open this link within a week to confirm this address, so that you can reset a forgotten password:',
          formatLink(CONFIRM_EMAIL_ROUTE, token),
          'If you did not ask for this, someone mistyped their address. You can ignore it.',
        ]),
      ),
  };
}
