import { authPaths, sessionSchema } from '@deadhead/protocol';
import { and, eq, gt, sql } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../database/database.ts';
import { session } from '../database/schema.ts';
import { Refusal } from '../http/refusal.ts';
import { hashToken } from '../token-hash.ts';
import { RENEW_AFTER_SECONDS, SESSION_SECONDS, type Auth } from './auth.ts';

/** Returns the signed-in user's id, or throws `SIGNED_OUT`. */
export type Authenticate = (request: FastifyRequest, reply: FastifyReply) => Promise<string>;

/**
 * better-auth's get-session costs more than storing a save, so a session that is not due for
 * renewal is looked up in one query. better-auth handles every other case. Nothing is cached, so a
 * sign-out applies at once on every instance.
 */
export function createAuthenticator(db: Db, { call, readSessionToken }: Auth): Authenticate {
  const freshUntil = sql`now() + make_interval(secs => ${SESSION_SECONDS - RENEW_AFTER_SECONDS})`;
  const findFresh = db
    .select({ userId: session.userId })
    .from(session)
    .where(and(eq(session.token, sql.placeholder('tokenHash')), gt(session.expiresAt, freshUntil)))
    .prepare('find_fresh_session');

  return async (request, reply) => {
    const token = await readSessionToken(request);
    const [fresh] = token ? await findFresh.execute({ tokenHash: hashToken(token) }) : [];
    if (fresh) return fresh.userId;
    const response = await call(request, reply, authPaths.session);
    const signedIn = response.ok && sessionSchema.parse(await response.json());
    if (signedIn) return signedIn.user.id;
    // A slow upload sent with the old cookie must not erase one that has since replaced it.
    reply.removeHeader('set-cookie');
    throw new Refusal('SIGNED_OUT', 'Sign in to use backups.');
  };
}
