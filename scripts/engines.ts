// Plays one seeded 60-day game and scores one result link in four JavaScript runtimes, and fails
// unless the results are equal.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { HOUR_MS } from '../packages/sim/src/index.ts';
import { createResultToken, decodePayload } from '../packages/sim/src/scenarios/link.ts';
import { firstLoop, playFirstLoop } from '../packages/sim/test/scenario-setup.ts';
import { playSixtyDays, scoreLink } from '../packages/sim/test/stress/engine-checks.ts';
import { launchChromium } from './chromium.ts';
import { launchFirefox } from './firefox.ts';

const SEED = 14;
const TIMEOUT_MS = 180_000;
// Six hours on default orders make the score depend on the boards as well as on the line.
const token = await createResultToken(firstLoop, playFirstLoop(6 * HOUR_MS).moves, 'Ann');
const GAME_EXPRESSION = `Checks.playSixtyDays(${SEED}) + ' '`;
const BROWSER_EXPRESSION = `Checks.scoreLink('${token}').then((score) => ${GAME_EXPRESSION} + score)`;
const SHELL_EXPRESSION = `${GAME_EXPRESSION} + Checks.scorePayload(${JSON.stringify(await decodePayload(token))})`;

using outputDirectory = mkdtempDisposableSync(join(tmpdir(), 'deadhead-engines-'));
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    outDir: outputDirectory.path,
    emptyOutDir: false,
    lib: {
      entry: join(import.meta.dirname, '../packages/sim/test/stress/engine-checks.ts'),
      formats: ['iife'],
      name: 'Checks',
      fileName: () => 'checks.js',
    },
  },
});
const bundlePath = join(outputDirectory.path, 'checks.js');
const bundle = readFileSync(bundlePath, 'utf8');

async function runInChromium(): Promise<string> {
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle });
  return await page.evaluate<string>(BROWSER_EXPRESSION);
}

async function runInFirefox(): Promise<string> {
  await using browser = await launchFirefox();
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle });
  return String(await page.evaluate(BROWSER_EXPRESSION));
}

function runInJavaScriptCore(): string {
  const main = join(outputDirectory.path, 'main.js');
  writeFileSync(main, `print(${SHELL_EXPRESSION});`);
  return execFileSync('jsc', [bundlePath, main], { encoding: 'utf8', timeout: TIMEOUT_MS }).trim();
}

const engines = {
  Node: async () => `${playSixtyDays(SEED)} ${await scoreLink(token)}`,
  Chromium: runInChromium,
  Firefox: runInFirefox,
  JavaScriptCore: runInJavaScriptCore,
};
const results = new Set<string>();
for (const [name, play] of Object.entries(engines)) {
  const result = await play();
  console.log(name.padEnd(15), result);
  results.add(result);
}
console.log(results.size === 1 ? 'All four agree.' : 'The engines disagree.');
if (results.size > 1) process.exitCode = 1;
