import { authPaths, emailPaths, sessionSchema } from '@deadhead/protocol';
import type { FastifyInstance, FastifyReply, onRequestAsyncHookHandler } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { Refusal } from '../http/refusal.ts';
import { getRootCause } from '../root-cause.ts';
import type { CallAuth } from './auth.ts';
import type { Authenticate } from './authenticate.ts';
import type { EmailAddresses } from './email-addresses.ts';
import { createPasswordQueue } from './password-queue.ts';

// Phone keyboards append a space to a suggested address.
const email = z.string().trim().max(254);
const password = z.string().min(1);
const token = z.string().trim();

/** The better-auth routes that verify a password or send mail, with their body schemas. */
const FORWARDED_ROUTES: Record<string, z.ZodType<object>> = {
  [authPaths.signUp]: z.object({ email, password }).transform((body) => ({ ...body, name: '' })),
  [authPaths.signIn]: z.object({ email, password }),
  [authPaths.changePassword]: z
    .object({ currentPassword: password, newPassword: password })
    .transform((body) => ({ ...body, revokeOtherSessions: true })),
  [authPaths.requestPasswordReset]: z.object({ email }),
  [authPaths.resetPassword]: z.object({ token, newPassword: password }),
  [authPaths.deleteAccount]: z.object({ password }),
};

interface AccountRouteOptions {
  callAuth: CallAuth;
  authenticate: Authenticate;
  addresses: EmailAddresses;
  canSendMail: boolean;
  limitAttempts: onRequestAsyncHookHandler;
}

export function addAccountRoutes(instance: FastifyInstance, options: AccountRouteOptions): void {
  const { callAuth, authenticate, addresses, canSendMail, limitAttempts: onRequest } = options;
  const api = instance.withTypeProvider<ZodTypeProvider>().setValidatorCompiler(validatorCompiler);
  const enqueueTask = createPasswordQueue();

  /** The account exists by now, so a failure is only logged. The player can request a new link. */
  async function sendFirstConfirmation(response: Response, reply: FastifyReply): Promise<void> {
    const user = sessionSchema.parse(await response.clone().json())?.user;
    if (!user) return;
    await addresses.sendConfirmation(user.id, user.email, reply).catch((error) => {
      reply.removeHeader('retry-after');
      reply.log.error(`A confirmation email was not sent: ${getRootCause(error)}`);
    });
  }

  api.get(`/${authPaths.session}`, async (request, reply) =>
    sendResponse(await callAuth(request, reply, authPaths.session), reply),
  );
  api.post(`/${authPaths.signOut}`, async (request, reply) =>
    sendResponse(await callAuth(request, reply, authPaths.signOut, {}), reply),
  );
  for (const [path, body] of Object.entries(FORWARDED_ROUTES)) {
    api.post(`/${path}`, { onRequest, schema: { body } }, async (request, reply) => {
      const response = await enqueueTask(() => callAuth(request, reply, path, request.body));
      if (path === authPaths.signUp && response.ok && canSendMail)
        await sendFirstConfirmation(response, reply);
      return sendResponse(response, reply);
    });
  }

  api.get(`/${emailPaths.status}`, async (request, reply) =>
    addresses.getStatus(await authenticate(request, reply)),
  );

  api.post(`/${emailPaths.sendConfirmation}`, { onRequest }, async (request, reply) => {
    const status = await addresses.getStatus(await authenticate(request, reply));
    if (status.pendingEmail || !status.isConfirmed)
      await addresses.sendConfirmation(status.userId, status.pendingEmail ?? status.email, reply);
    return status;
  });

  const changeSchema = { body: z.object({ email: email.toLowerCase(), password }) };
  api.post(`/${emailPaths.change}`, { onRequest, schema: changeSchema }, async (request, reply) => {
    const userId = await authenticate(request, reply);
    const { body } = request;
    if (!z.email().safeParse(body.email).success)
      throw new Refusal('INVALID_EMAIL', 'email is not a valid address.');
    await enqueueTask(() => addresses.checkPassword(userId, body.password));
    await addresses.changeAddress(userId, body.email, reply);
    return addresses.getStatus(userId);
  });

  const schema = { body: z.object({ token, password: password.optional() }) };
  api.post(`/${emailPaths.confirm}`, { onRequest, schema }, async (request, reply) => {
    const { token, password } = request.body;
    await addresses.confirmAddress(token, async (userId) => {
      if (password) return enqueueTask(() => addresses.checkPassword(userId, password));
      if ((await authenticate(request, reply)) !== userId)
        throw new Refusal('SIGNED_OUT', "Send the account's password, or sign in to it.");
    });
    return { status: true };
  });
}

async function sendResponse(response: Response, reply: FastifyReply): Promise<FastifyReply> {
  return reply
    .code(response.status)
    .type('application/json')
    .send(await response.text());
}
