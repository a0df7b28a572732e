import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { formatInlineDirectives } from './inline-hashes.ts';

const CSP_HEADER = 'content-security-policy';

export async function serveClient(app: FastifyInstance, clientDir: string): Promise<void> {
  const hashedPrefix = join(clientDir, 'assets') + sep;
  const pagePath = join(clientDir, 'index.html');
  await app.register(fastifyStatic, {
    root: clientDir,
    preCompressed: true,
    dotfiles: 'ignore',
    suppressWarning: true,
    setHeaders: (reply, path) => {
      // Files with a content hash in their name are immutable. Others are always revalidated.
      const isHashed = path.startsWith(hashedPrefix);
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      if (path.replace(/\.(br|gz)$/, '') !== pagePath) return;
      // Read on each request, because the client can be rebuilt while the server runs.
      const directives = formatInlineDirectives(readFileSync(pagePath, 'utf8'));
      reply.header(CSP_HEADER, `${String(reply.getHeader(CSP_HEADER))};${directives}`);
    },
  });
}
