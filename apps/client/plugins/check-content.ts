import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { normalizePath } from 'vite';
import type { Plugin } from 'vite';

const contentDirectory = normalizePath(join(import.meta.dirname, '../../../packages/content/src/'));
const contentModule = `${contentDirectory}content.ts`;

/** In a process of its own, because Node never loads a module twice. Empty if all is well. */
function findProblems(): string {
  const script = join(import.meta.dirname, 'print-content-problems.ts');
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [script], {
    encoding: 'utf8',
  });
  if (error) throw error;
  // A file that will not even load: Node's message names the line, and its stack adds nothing.
  return (status === 0 ? stdout : stderr.replace(/\n\s+at .*/s, '')).trim();
}

/** Keeps bad content out of a build, and out of the browser in development. */
export function checkContent(): Plugin {
  let problems = '';
  return {
    name: 'check-content',
    buildStart() {
      problems = findProblems();
      if (!problems) return;
      if (this.environment.mode === 'build') this.error({ message: problems, stack: '' });
      this.environment.logger.error(problems);
    },
    transform(_code, id) {
      if (problems && id === contentModule) this.error({ message: problems, stack: '' });
    },
    hotUpdate({ file }) {
      const { name, hot, logger, moduleGraph } = this.environment;
      if (name !== 'client' || !file.startsWith(contentDirectory)) return undefined;
      problems = findProblems();
      // So that a page opened later is refused, or let in, by what was just found.
      moduleGraph.onFileChange(contentModule);
      if (problems) {
        logger.error(problems, { timestamp: true });
        hot.send({ type: 'error', err: { message: problems, stack: '' } });
      } else {
        logger.info('Content checked; reloading', { timestamp: true });
        hot.send({ type: 'full-reload' });
      }
      return [];
    },
  };
}
