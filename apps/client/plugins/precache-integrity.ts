import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { VitePWAOptions } from 'vite-plugin-pwa';

type ManifestTransform = NonNullable<VitePWAOptions['workbox']['manifestTransforms']>[number];

/**
 * Adds each file's SHA-256 to the precache manifest. If a gateway or captive portal answers in the
 * host's place, the service worker's installation fails, and the previous release stays in use.
 */
export function createPrecacheIntegrity(): { plugin: Plugin; transform: ManifestTransform } {
  let outputDirectory = '';
  const getIntegrity = (url: string): string => {
    const bytes = readFileSync(join(outputDirectory, url));
    return `sha256-${createHash('sha256').update(bytes).digest('base64')}`;
  };
  return {
    plugin: {
      name: 'precache-integrity',
      writeBundle: ({ dir = '' }) => void (outputDirectory = dir),
    },
    transform: (entries) => ({
      manifest: entries.map((entry) => ({ ...entry, integrity: getIntegrity(entry.url) })),
    }),
  };
}
