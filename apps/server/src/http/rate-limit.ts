import type { FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Database } from '../database/database.ts';
import { Refusal } from './refusal.ts';

/** Counts one hit on `key`. Returns the seconds until the limit resets, or 0 if within it. */
export async function countHit(limiter: RateLimiterAbstract, key: string): Promise<number> {
  try {
    await limiter.consume(key);
    return 0;
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error;
    return Math.max(1, Math.ceil(error.msBeforeNext / 1000));
  }
}

/** Counts one hit on `key`, and throws `RATE_LIMITED` if it exceeds the limit. */
export async function checkRateLimit(
  limiter: RateLimiterAbstract,
  key: string,
  reply: FastifyReply,
): Promise<void> {
  const waitSeconds = await countHit(limiter, key);
  if (waitSeconds === 0) return;
  reply.header('retry-after', waitSeconds);
  throw new Refusal('RATE_LIMITED', `Too many requests. Try again in ${waitSeconds} seconds.`);
}

/** Returns a hook that allows each client address `requestsPerMinute`. */
export function limitPerAddress(
  database: Database,
  keyPrefix: string,
  requestsPerMinute: number,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const limiter = database.createRateLimiter({
    keyPrefix,
    points: requestsPerMinute,
    duration: 60,
  });
  return (request, reply) => checkRateLimit(limiter, getAddressKey(request.ip), reply);
}

/** IPv6 addresses are grouped by /64, which is what one subscriber is assigned. */
function getAddressKey(ip: string): string {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}
