// Builds the `deadhead` command into dist/. It is bundled because Node does not run TypeScript
// under node_modules.
import { cpSync, globSync, lstatSync, mkdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { buildIfStale, ROOT } from './build-if-stale.ts';

// npm runs only `prepare` when it installs from git, but pnpm runs it after every install too.
const { npm_lifecycle_event: event, npm_config_user_agent: agent } = process.env;
if (event === 'prepare' && agent?.startsWith('pnpm')) process.exit();

await buildIfStale();
const { build } = await import('vite');
await build({
  root: ROOT,
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'apps/server/src/command.ts',
    outDir: 'dist',
    license: { fileName: 'licenses.md' },
    // PGlite's WebAssembly loader contains an eval.
    rolldownOptions: { checks: { eval: false }, output: { entryFileNames: 'deadhead.js' } },
  },
});
cpSync(join(ROOT, 'apps/client/dist'), join(ROOT, 'dist/client'), { recursive: true });
cpSync(join(ROOT, 'apps/server/migrations'), join(ROOT, 'dist/migrations'), { recursive: true });
// PGlite resolves these files relative to its own module.
const pgliteDir = join(ROOT, 'apps/server/node_modules/@electric-sql/pglite/dist');
for (const name of globSync('*.{wasm,data}', { cwd: pgliteDir })) {
  cpSync(join(pgliteDir, name), join(ROOT, 'dist/assets', name));
}

// For `npm install --global <git URL>`, npm prepares its temporary clone with a second install
// (marked by this variable) that inherits --global, and so symlinks the clone to the package's
// path. The link would dangle once the clone is deleted, so restore the empty directory.
const {
  _PACOTE_NO_PREPARE_: gitUrl,
  npm_config_global: isGlobal,
  npm_config_global_prefix: prefix,
} = process.env;
if (gitUrl && isGlobal && prefix) {
  const target = join(
    prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    manifest.name,
  );
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(target);
    mkdirSync(target);
  }
}
