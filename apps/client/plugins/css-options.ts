import { basename } from 'node:path';
import type { CSSOptions } from 'vite';

export const cssOptions: CSSOptions = {
  // Such as Screen_body, which gzips better than a hash. No two style sheets may share a name.
  modules: { generateScopedName: (name, file) => `${basename(file, '.module.css')}_${name}` },
};
