import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from './refusal.ts';

export async function addSecurityHeaders(app: FastifyInstance, publicUrl?: URL): Promise<void> {
  // Over plain HTTP these headers cause console errors or stop the page from loading.
  const isHttps = publicUrl?.protocol === 'https:';
  await app.register(helmet, {
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
}

/**
 * Rejects cross-origin writes. Browsers set Origin and Sec-Fetch-Site themselves, so a request with
 * neither is not from a web page and is allowed.
 */
export function rejectForeignOrigin(request: FastifyRequest, publicUrl?: URL): void {
  if (request.method === 'GET' || request.method === 'HEAD') return;
  const { origin, 'sec-fetch-site': site } = request.headers;
  // Browsers send Sec-Fetch-Site only over HTTPS and to localhost.
  const isSameOrigin = site
    ? site === 'same-origin'
    : !origin || origin === publicUrl?.origin || URL.parse(origin)?.host === request.host;
  if (!isSameOrigin) {
    throw new Refusal(
      'FOREIGN_ORIGIN',
      'This request came from another site. Behind a proxy, set BETTER_AUTH_URL.',
    );
  }
}
