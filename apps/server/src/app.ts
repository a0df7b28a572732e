import { paths, type Health } from '@deadhead/protocol';
import Fastify, { type FastifyInstance } from 'fastify';
import { createAuth } from './accounts/auth.ts';
import { createAuthenticator } from './accounts/authenticate.ts';
import { createEmailAddresses } from './accounts/email-addresses.ts';
import { createMailer } from './accounts/mailer.ts';
import { addAccountRoutes } from './accounts/routes.ts';
import { getStoredSecret } from './accounts/secret.ts';
import { isResponding, type Database } from './database/database.ts';
import { serveClient } from './http/client-files.ts';
import { addFreeSpaceCheck } from './http/free-space.ts';
import { limitPerAddress } from './http/rate-limit.ts';
import { answerFailures, createUnavailableError } from './http/refusal.ts';
import { addSecurityHeaders, rejectForeignOrigin } from './http/security.ts';
import { addSaveRoutes } from './saves/routes.ts';
import type { Settings } from './settings.ts';

const JSON_BODY_BYTES = 4096;

export async function buildApp(
  settings: Settings,
  database: Database,
  clientDir: string,
): Promise<FastifyInstance> {
  const { db, vacuum } = database;
  const publicUrl = settings.BETTER_AUTH_URL;
  const app = Fastify({
    logger: { level: settings.LOG_LEVEL, stream: process.stdout },
    trustProxy: settings.TRUST_PROXY ?? false,
    bodyLimit: JSON_BODY_BYTES,
    // Allows the largest save to be uploaded over a slow mobile connection.
    requestTimeout: 120_000,
  });
  const mailer = await createMailer(app, settings, database);
  const secret = settings.BETTER_AUTH_SECRET ?? (await getStoredSecret(db));
  const auth = await createAuth({ db, secret, publicUrl, mailer, log: app.log });
  const authenticate = createAuthenticator(db, auth);

  answerFailures(app, db);
  await addSecurityHeaders(app, publicUrl);
  await serveClient(app, clientDir);

  app.get(`/${paths.health}`, async (_request, reply): Promise<Health> => {
    reply.header('cache-control', 'no-store');
    if (!(await isResponding(db))) throw createUnavailableError();
    return { accounts: true, passwordReset: mailer !== undefined };
  });

  await app.register(async (api) => {
    const limitRequests = limitPerAddress(database, 'api', settings.API_RATE_LIMIT);
    api.addHook('onRequest', async (request, reply) => {
      reply.header('cache-control', 'no-store, no-transform');
      rejectForeignOrigin(request, publicUrl);
      await limitRequests(request, reply);
    });
    addFreeSpaceCheck(api, database);
    addAccountRoutes(api, {
      callAuth: auth.call,
      authenticate,
      addresses: createEmailAddresses(database, mailer),
      canSendMail: mailer !== undefined,
      limitAttempts: limitPerAddress(database, 'auth', settings.AUTH_RATE_LIMIT),
    });
    await api.register((saves, _options, done) => {
      addSaveRoutes(saves, db, authenticate, vacuum);
      done();
    });
  });
  return app;
}
