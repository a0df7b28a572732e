// Confirms and changes account addresses. better-auth's own flow accepts the mailed link alone,
// which would let the owner of a mistyped address confirm it and then reset the password.
import { randomBytes } from 'node:crypto';
import type { EmailStatus } from '@deadhead/protocol';
import { verifyPassword } from 'better-auth/crypto';
import { and, eq, gt, sql } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import type { Database } from '../database/database.ts';
import { account, emailConfirmation, user } from '../database/schema.ts';
import { checkRateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { hashToken } from '../token-hash.ts';
import { MAIL_RATE_LIMIT, type Mailer } from './mailer.ts';

const UNIQUE_VIOLATION = '23505';

export interface EmailAddresses {
  getStatus: (userId: string) => Promise<EmailStatus>;
  /** Throws `INVALID_PASSWORD` unless `password` is the account's. */
  checkPassword: (userId: string, password: string) => Promise<void>;
  /** Mails a link to `email`, which revokes the account's previous one. Requires a mailer. */
  sendConfirmation: (userId: string, email: string, reply: FastifyReply) => Promise<void>;
  /** With a mailer, the change is pending until `confirmAddress`. Without one, it is immediate. */
  changeAddress: (userId: string, email: string, reply: FastifyReply) => Promise<void>;
  /** `authorize` must throw unless the requester has the account's session or password. */
  confirmAddress: (token: string, authorize: (userId: string) => Promise<void>) => Promise<void>;
}

function createEmailTakenError(): Refusal {
  return new Refusal('EMAIL_TAKEN', 'Another account has this address.');
}

function rethrowEmailError(error: { cause?: { code?: string } }): never {
  throw error.cause?.code === UNIQUE_VIOLATION ? createEmailTakenError() : (error as Error);
}

export function createEmailAddresses(database: Database, mailer?: Mailer): EmailAddresses {
  const { db } = database;
  const limiter = database.createRateLimiter({ keyPrefix: 'confirmation', ...MAIL_RATE_LIMIT });
  const isUnexpired = gt(emailConfirmation.expiresAt, sql`now()`);

  async function sendConfirmation(
    userId: string,
    email: string,
    reply: FastifyReply,
  ): Promise<void> {
    if (!mailer) throw new Refusal('BAD_REQUEST', 'This server sends no email: SMTP_URL is unset.');
    for (const key of [userId, hashToken(email)]) await checkRateLimit(limiter, key, reply);
    const token = randomBytes(16).toString('hex');
    const row = { email, tokenHash: hashToken(token), expiresAt: sql`now() + interval '7 days'` };
    await db
      .insert(emailConfirmation)
      .values({ userId, ...row })
      .onConflictDoUpdate({ target: emailConfirmation.userId, set: row });
    mailer.sendConfirmation(email, token);
  }

  async function getStatus(userId: string): Promise<EmailStatus> {
    const [row] = await db
      .select({ email: user.email, isConfirmed: user.emailVerified, to: emailConfirmation.email })
      .from(user)
      .leftJoin(emailConfirmation, and(eq(emailConfirmation.userId, user.id), isUnexpired))
      .where(eq(user.id, userId));
    if (!row) throw new Refusal('SIGNED_OUT', 'The account no longer exists.');
    const { email, isConfirmed, to } = row;
    const pendingEmail = !!mailer && to !== email ? to : null;
    return { userId, email, isConfirmed, pendingEmail, canConfirm: !!mailer };
  }

  return {
    getStatus,
    sendConfirmation,

    async checkPassword(userId, password) {
      const [row] = await db.select().from(account).where(eq(account.userId, userId));
      if (!row?.password || !(await verifyPassword({ hash: row.password, password })))
        throw new Refusal('INVALID_PASSWORD', 'The password is incorrect.');
    },

    async changeAddress(userId, email, reply) {
      const [owner] = await db.select().from(user).where(eq(user.email, email));
      if (owner && owner.id !== userId) throw createEmailTakenError();
      if (mailer && !owner?.emailVerified) return sendConfirmation(userId, email, reply);
      // Entering the current address cancels a pending change.
      await db.delete(emailConfirmation).where(eq(emailConfirmation.userId, userId));
      if (owner) return;
      await db
        .update(user)
        .set({ email, emailVerified: false, updatedAt: new Date() })
        .where(eq(user.id, userId))
        .catch(rethrowEmailError);
    },

    async confirmAddress(token, authorize) {
      const isMatch = and(eq(emailConfirmation.tokenHash, hashToken(token)), isUnexpired);
      const invalidToken = new Refusal('INVALID_TOKEN', 'The token is expired, used or unknown.');
      const [pending] = await db.select().from(emailConfirmation).where(isMatch);
      if (!pending) throw invalidToken;
      await authorize(pending.userId);
      await db.transaction(async (transaction) => {
        const deleted = await transaction.delete(emailConfirmation).where(isMatch).returning();
        if (deleted.length === 0) throw invalidToken;
        await transaction
          .update(user)
          .set({ email: pending.email, emailVerified: true, updatedAt: new Date() })
          .where(eq(user.id, pending.userId))
          .catch(rethrowEmailError);
      });
    },
  };
}
