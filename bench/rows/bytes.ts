import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from '../support/bench.ts';
import { checkMax, createInfoFigure, type Figure } from '../support/figures.ts';

const FIRST_LAUNCH_KB = 320;
/** A new connection delivers about this much in its first round trip. */
const FIRST_SCREEN_KB = 14;
const DOWNLOAD_PATTERN = /\.(html|js|css|woff2)$/;

/** Sums the HTML, scripts, styles and fonts among `names`, as the server sends them: in brotli. */
function getTransferKb(clientDirectory: string, names: readonly string[]): number {
  const sizes = [...new Set(names)]
    .filter((name) => DOWNLOAD_PATTERN.test(name))
    .map((name) => join(clientDirectory, name))
    .map((path) => statSync(existsSync(`${path}.br`) ? `${path}.br` : path).size);
  if (sizes.length === 0) throw new Error(`Found no files to measure in ${clientDirectory}`);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const directory = await bench.getClientDirectory();
  const listFiles = (pattern: string): string[] => globSync(pattern, { cwd: directory });
  const measureFiles = (what: string, names: string[]) => ({
    what,
    unit: 'kB',
    measured: getTransferKb(directory, names),
  });
  // index.html names or preloads every script and style sheet that the first launch needs.
  const html = readFileSync(join(directory, 'index.html'), 'utf8');
  const linked = html.match(/(?<=\b(?:src|href)=")[^"]+/g) ?? [];
  const launchFiles = ['index.html', ...linked, ...listFiles('assets/*-latin-wght-*.woff2')];
  return [
    checkMax(FIRST_SCREEN_KB, measureFiles('to paint the first screen', ['index.html'])),
    checkMax(FIRST_LAUNCH_KB, measureFiles('to launch the first ship', launchFiles)),
    createInfoFigure(measureFiles('in all, with the service worker', listFiles('**/*'))),
  ];
}
