// Decides from an upload's headers whether to read its body.
import { finished } from 'node:stream';
import { LIMITS } from '@deadhead/protocol';
import type { onRequestAsyncHookHandler } from 'fastify';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../http/refusal.ts';

const MIB = 1024 * 1024;

/** Each applies to one server instance. */
export const UPLOAD_LIMITS = {
  inFlightBytes: 48 * MIB,
  /** Additional capacity for uploads of up to `smallBytes`, so large ones cannot block a move. */
  reservedBytes: 8 * MIB,
  smallBytes: 64 * 1024,
  accountInFlightBytes: 3 * LIMITS.saveBytes,
  /** Bounds the dead rows and WAL that one account causes between vacuums. */
  accountBytesPerHour: 128 * MIB,
  /** The least that an upload in flight counts for. */
  minBytes: 32 * 1024,
  idleTimeoutMs: 30_000,
} as const;

export function createUploadAdmission(): onRequestAsyncHookHandler {
  const hourlyBytes = new RateLimiterMemory({
    points: UPLOAD_LIMITS.accountBytesPerHour,
    duration: 3600,
  });
  const bytesByAccount = new Map<string, number>();
  let totalBytes = 0;

  function addInFlight(userId: string, bytes: number): void {
    totalBytes += bytes;
    const accountBytes = (bytesByAccount.get(userId) ?? 0) + bytes;
    if (accountBytes > 0) bytesByAccount.set(userId, accountBytes);
    else bytesByAccount.delete(userId);
  }

  return async ({ userId, headers, raw }, reply) => {
    const bodyBytes = Number(headers['content-length'] ?? LIMITS.saveBytes);
    // Fastify responds 413 to this without reading it.
    if (bodyBytes > LIMITS.saveBytes) return;
    const bytes = Math.max(bodyBytes, UPLOAD_LIMITS.minBytes);
    const reservedBytes = bytes <= UPLOAD_LIMITS.smallBytes ? UPLOAD_LIMITS.reservedBytes : 0;
    if ((bytesByAccount.get(userId) ?? 0) + bytes > UPLOAD_LIMITS.accountInFlightBytes)
      throw new Refusal('SERVER_BUSY', 'This account has too many uploads in progress.');
    if (totalBytes + bytes > UPLOAD_LIMITS.inFlightBytes + reservedBytes)
      throw new Refusal('SERVER_BUSY', 'The server has too many uploads in progress.');
    addInFlight(userId, bytes);
    finished(reply.raw, () => addInFlight(userId, -bytes));
    raw.setTimeout(UPLOAD_LIMITS.idleTimeoutMs);

    await hourlyBytes.consume(userId, bodyBytes).catch(({ msBeforeNext }: RateLimiterRes) => {
      reply.header('retry-after', Math.ceil(msBeforeNext / 1000));
      throw new Refusal(
        'RATE_LIMITED',
        `An account uploads at most ${UPLOAD_LIMITS.accountBytesPerHour} bytes an hour.`,
      );
    });
  };
}
