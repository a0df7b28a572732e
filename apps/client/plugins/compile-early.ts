import type { Plugin } from 'vite';

/** V8 reads this only on a file's first line, where Vite would put code ahead of a banner. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/** Has V8 compile the game whole as it loads, off the main thread, and not under each first tap. */
export function compileEarly(): Plugin {
  return {
    name: 'compile-early',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk') file.code = HINT + file.code;
      },
    },
  };
}
