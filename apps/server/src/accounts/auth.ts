import { LIMITS } from '@deadhead/protocol';
import type { BetterAuthOptions } from 'better-auth';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { createAuthEndpoint } from 'better-auth/api';
import { betterAuth } from 'better-auth/minimal';
import type { FastifyBaseLogger, FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../database/database.ts';
import { account, session, user, verification } from '../database/schema.ts';
import { getRootCause } from '../root-cause.ts';
import type { Mailer } from './mailer.ts';
import { withPlaintextTokens } from './session-tokens.ts';

const DAY_SECONDS = 86_400;
/** An expired session stops backups until the player notices, so the lifetime is long. */
export const SESSION_SECONDS = 365 * DAY_SECONDS;
export const RENEW_AFTER_SECONDS = DAY_SECONDS;

/** Forwards a request to better-auth, and copies its Set-Cookie headers to `reply`. */
export type CallAuth = (
  request: FastifyRequest,
  reply: FastifyReply,
  path: string,
  body?: object,
) => Promise<Response>;

export interface Auth {
  call: CallAuth;
  /** Returns the session token in the request's cookie if its signature is valid. */
  readSessionToken: (request: FastifyRequest) => Promise<string | undefined>;
}

interface AuthOptions {
  db: Db;
  secret: string;
  publicUrl?: URL;
  mailer?: Mailer;
  log: FastifyBaseLogger;
}

/** Sets every option that better-auth would otherwise derive from NODE_ENV. */
export async function createAuth(options: AuthOptions): Promise<Auth> {
  const { db, secret, publicUrl, mailer, log } = options;
  const origin = publicUrl?.origin ?? 'http://localhost';
  const createAdapter = drizzleAdapter(db, {
    provider: 'pg',
    schema: { user, session, account, verification },
    transaction: true,
  });
  const auth = betterAuth({
    baseURL: origin,
    secret,
    database: (authOptions: BetterAuthOptions) => withPlaintextTokens(createAdapter(authOptions)),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: LIMITS.passwordMinChars,
      maxPasswordLength: LIMITS.passwordMaxChars,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword:
        mailer && (({ user, token }) => Promise.resolve(mailer.sendReset(user, token))),
    },
    user: { deleteUser: { enabled: true } },
    session: { expiresIn: SESSION_SECONDS, updateAge: RENEW_AFTER_SECONDS },
    verification: { storeIdentifier: 'hashed' },
    // The routes apply their own rate limits before calling better-auth.
    rateLimit: { enabled: false },
    advanced: {
      cookiePrefix: 'deadhead',
      useSecureCookies: origin.startsWith('https:'),
      disableOriginCheck: false,
      ipAddress: { disableIpTracking: true },
    },
    telemetry: { enabled: false },
    onAPIError: { throw: true },
    logger: {
      level: 'error',
      log: (_level, message, ...details: unknown[]) => {
        const errors = details.filter((detail) => detail instanceof Error);
        log.error(errors.map(getRootCause).join('; ') || getRootCause(message));
      },
    },
  });

  const call: CallAuth = async (request, reply, path, body) => {
    const response = await auth.handler(
      new Request(new URL(path, origin), {
        method: body ? 'POST' : 'GET',
        // `rejectForeignOrigin` has already checked the request's own Origin header.
        headers: {
          origin,
          cookie: request.headers.cookie ?? '',
          'content-type': 'application/json',
        },
        body: JSON.stringify(body),
      }),
    );
    for (const cookie of response.headers.getSetCookie()) reply.header('set-cookie', cookie);
    if (response.status >= 500) throw new Error(`better-auth failed on ${path}`);
    return response;
  };

  const cookieName = (await auth.$context).authCookies.sessionToken.name;
  // Not routed. An endpoint's context is how better-auth exposes its signature check.
  const readSignedCookie = createAuthEndpoint.serverOnly({ method: 'GET' }, (context) =>
    context.getSignedCookie(cookieName, secret),
  );
  const readSessionToken: Auth['readSessionToken'] = async ({ headers: { cookie = '' } }) =>
    (await readSignedCookie({ headers: new Headers({ cookie }) })) || undefined;

  return { call, readSessionToken };
}
