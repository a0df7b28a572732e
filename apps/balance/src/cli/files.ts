import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { getSystemErrorMessage } from 'node:util';
import { MAX_SAVE_BYTES, parseSave } from '@deadhead/sim';
import type { Rules, Save, SaveProblem } from '@deadhead/sim';
import { UsageError } from './flags.ts';

/**
 * Resolves against `INIT_CWD`, the caller's directory, because pnpm runs scripts from the workspace
 * root.
 */
function resolveUserPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

export function runFileOperation<T>(description: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    throw new UsageError(`Cannot ${description}: ${getSystemErrorMessage(errno)}`);
  }
}

function formatSaveProblem(problem: SaveProblem): string {
  switch (problem.code) {
    case 'empty':
      return 'is empty';
    case 'cut-short':
      return 'is cut short; export it again';
    case 'not-a-save':
      return 'is not a Deadhead save, which is UTF-8 JSON as the game exports it';
    case 'too-large':
      return `is over the ${problem.maxBytes / 1e6} MB that a save can be`;
    case 'newer':
      return `is from a newer game (save version ${problem.version}; this reads up to ${problem.supported})`;
    case 'damaged':
      return `is damaged: ${problem.detail.replaceAll(/\p{Cc}/gu, ' ')}`;
  }
}

/** Undefined if the file is larger than `maxBytes`. */
export function readSmallFile(path: string, maxBytes: number): Buffer | undefined {
  const file = resolveUserPath(path);
  const stats = runFileOperation(`read ${path}`, () => statSync(file));
  if (!stats.isFile()) throw new UsageError(`${path} is not a file`);
  if (stats.size > maxBytes) return undefined;
  return runFileOperation(`read ${path}`, () => readFileSync(file));
}

export function readSave(rules: Rules, path: string): Save {
  const bytes = readSmallFile(path, MAX_SAVE_BYTES);
  if (!bytes)
    throw new UsageError(
      `${path} ${formatSaveProblem({ code: 'too-large', maxBytes: MAX_SAVE_BYTES })}`,
    );
  const result = parseSave(rules, bytes.toString('utf8'));
  if (!result.ok) throw new UsageError(`${path} ${formatSaveProblem(result.problem)}`);
  return result.save;
}

/**
 * Writes a temporary file and renames it, so that a failed write leaves an existing file unchanged.
 */
export function writeFileAtomically(path: string, text: string): void {
  const file = resolveUserPath(path);
  runFileOperation(`write ${path}`, () => {
    const existingStats = statSync(file, { throwIfNoEntry: false });
    if (existingStats && !existingStats.isFile()) throw new UsageError(`${path} is not a file`);
    const temporaryPath = `${file}.${process.pid}.tmp`;
    try {
      writeFileSync(temporaryPath, text);
      renameSync(temporaryPath, file);
    } finally {
      rmSync(temporaryPath, { force: true });
    }
  });
}

export function writeSave(path: string, save: Save): void {
  writeFileAtomically(path, JSON.stringify(save));
  const { nowMs, credits, ships } = save.state;
  const timestamp = new Date(nowMs).toISOString();
  const summary = `${credits.toLocaleString('en')} cr, ${ships.length} ship${ships.length === 1 ? '' : 's'}`;
  console.log(`Wrote ${path}: ${summary}, at ${timestamp}`);
}
