// A late stage takes the bot many seconds to play, and several Vitest and Playwright workers need it.
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Save } from '@deadhead/sim';
import { writeFileAtomically } from '../src/cli/files.ts';
import { createStageSave, type Stage } from '../src/stages.ts';

const ROOT = join(import.meta.dirname, '../../..');
const CACHE_DIRECTORY = join(ROOT, 'node_modules/.cache/stage-saves');
const SOURCE_PATTERN = '{packages/content,packages/sim,apps/balance}/src/**/*.ts';

/** For a test that may be the first to need `max`, which is 82 days of play. */
export const MAX_STAGE_TIMEOUT_MS = 240_000;

let sourceHash: string | undefined;

function hashSources() {
  const hash = createHash('sha256');
  for (const path of globSync(SOURCE_PATTERN, { cwd: ROOT }).sort())
    hash.update(readFileSync(join(ROOT, path)));
  return hash.digest('hex').slice(0, 16);
}

/** `createStageSave`, cached on disk until the rules, the content or the bots change. */
export function loadStageSave(stage: Stage, seed: number, startMs: number): Save {
  sourceHash ??= hashSources();
  const path = join(CACHE_DIRECTORY, `${sourceHash}-${stage}-${seed}-${startMs}.json`);
  if (!existsSync(path)) {
    mkdirSync(CACHE_DIRECTORY, { recursive: true });
    writeFileAtomically(path, JSON.stringify(createStageSave(stage, seed, startMs)));
  }
  return JSON.parse(readFileSync(path, 'utf8'));
}
