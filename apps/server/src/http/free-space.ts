import { authPaths, paths } from '@deadhead/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Database } from '../database/database.ts';
import { createStorageFullError } from './refusal.ts';

/** Whether the request adds a revision or an account. Other requests write a few bytes at most. */
function isGrowthRequest({ method, routeOptions: { url = '' } }: FastifyRequest): boolean {
  if (method !== 'PUT' && method !== 'POST') return false;
  return url.startsWith(`/${paths.saves}`) || url === `/${authPaths.signUp}`;
}

/** Rejects uploads and sign-ups while disk space is low, and logs each change of that state. */
export function addFreeSpaceCheck(
  api: FastifyInstance,
  { hasFreeSpace, location }: Database,
): void {
  if (!hasFreeSpace) return;
  let wasLow = false;
  // After the body is read, since the disk can fill during a slow upload.
  api.addHook('preHandler', (request, _reply, done) => {
    if (!isGrowthRequest(request)) return done();
    const isLow = !hasFreeSpace();
    if (isLow && !wasLow)
      api.log.error(`The disk of ${location} is nearly full. Uploads and sign-ups are rejected.`);
    if (wasLow && !isLow) api.log.warn(`The disk of ${location} has free space again.`);
    wasLow = isLow;
    done(isLow ? createStorageFullError() : undefined);
  });
}
