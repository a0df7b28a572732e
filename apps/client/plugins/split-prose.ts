import { join } from 'node:path';
import { content } from '@deadhead/content';
import { normalizePath, type Plugin } from 'vite';
import { extractProse } from './extract-prose.ts';

const resolvePath = (path: string): string => normalizePath(join(import.meta.dirname, path));
const CONTENT_MODULE = resolvePath('../../../packages/content/src/content.ts');
const PROSE_MODULE = resolvePath('../src/app/late/prose.ts');

/** JSON parses faster than an object literal. */
function formatModule(name: string, value: unknown): string {
  return `export const ${name} = /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))});`;
}

/** Moves the content's prose from the game chunk to the late chunk, which merges it back. */
export function splitProse(): Plugin {
  return {
    name: 'split-prose',
    apply: 'build',
    load: {
      filter: { id: [CONTENT_MODULE, PROSE_MODULE] },
      handler(id) {
        const { core, prose } = extractProse(content);
        return id === CONTENT_MODULE ? formatModule('content', core) : formatModule('prose', prose);
      },
    },
  };
}
