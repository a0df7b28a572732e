import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { content } from '@deadhead/content';
import { createRules, HOUR_MS } from '@deadhead/sim';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { UsageError } from '../src/cli/flags.ts';
import * as follow from '../src/cli/follow.ts';
import * as replay from '../src/cli/replay.ts';
import * as report from '../src/cli/report.ts';
import * as save from '../src/cli/save.ts';
import { createStageSave } from '../src/stages.ts';

const directory = mkdtempSync(join(tmpdir(), 'deadhead-balance-'));
const rules = createRules(content);
const sample = createStageSave('office', 1, Date.UTC(2027, 0, 1));
const sampleJson = JSON.stringify(sample);
const files = {
  'valid.json': sampleJson,
  'empty.json': '',
  'truncated.json': sampleJson.slice(0, 500),
  'other.json': '{"name":"a package"}',
  'newer.json': JSON.stringify({ ...sample, version: 99 }),
  'tampered.json': JSON.stringify({ ...sample, state: { ...sample.state, credits: 1 } }),
};
for (const [name, body] of Object.entries(files)) writeFileSync(join(directory, name), body);
vi.stubEnv('INIT_CWD', directory);
afterAll(() => rmSync(directory, { recursive: true }));

function runCli(commandLine: string) {
  const main = join(import.meta.dirname, '../src/main.ts');
  return spawnSync(process.execPath, [main, ...commandLine.split(' ')], { encoding: 'utf8' });
}

describe('invalid input', () => {
  it('prints one error line, exits with code 2 and writes no file', () => {
    expect(runCli('replay truncated.json --hours 8 --out out.json')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: 'truncated.json is cut short; export it again\n',
    });
    expect(readdirSync(directory)).not.toContain('out.json');
  });

  it.each([
    [save, '--stage day4 --out out.json', 'one of tutorial, office'],
    [save, '--stage office', '--out is required'],
    [save, '--stage --out out.json', '--stage needs a value'],
    [save, '--stage office --out out.json --seed -1', '--seed is "-1"'],
    [save, '--stage office --out out.json --start 2027-02-30', '--start is "2027-02-30"'],
    [save, '--stage office --out out.json --start 2027-03-01T09:00', 'with its zone'],
    [save, '--stage tutorial --out nowhere/out.json', 'Cannot write nowhere/out.json'],
    [replay, '--hours 1 --out out.json', 'A save file is required'],
    [replay, 'valid.json --hours 1,5 --out out.json', '--hours is "1,5"'],
    [replay, 'valid.json --hours 1 --hours 2 --out out.json', 'given twice'],
    [replay, 'valid.json --hours 1 --pieces 0 --out out.json', '--pieces is "0"'],
    [replay, 'missing.json --hours 1 --out out.json', 'Cannot read missing.json'],
    [replay, 'empty.json --hours 1 --out out.json', 'is empty'],
    [replay, 'other.json --hours 1 --out out.json', 'not a Deadhead save'],
    [replay, 'newer.json --hours 1 --out out.json', 'from a newer game'],
    [replay, 'tampered.json --hours 1 --out out.json', 'is damaged: the books'],
    [follow, '--runs 0', '--runs is "0"'],
    [report, '--sead 1', 'no flag --sead'],
    [report, 'sav', 'Did not expect "sav"'],
  ])('throws a UsageError that names the cause: %$', (command, commandLine, message) => {
    const before = readdirSync(directory);
    const run = () => command.runCommand(commandLine.split(' '), rules);
    expect(run).toThrow(UsageError);
    expect(run).toThrow(message);
    expect(readdirSync(directory)).toEqual(before);
  });
});

it.each(['', 'save ', 'replay ', 'follow '])('prints usage for --help: %s', (command) => {
  const { status, stdout } = runCli(`${command}--help`);
  expect(status).toBe(0);
  expect(stdout).toContain(`Usage: pnpm balance ${command}`);
});

it('writes the same save for the same seed and start', () => {
  expect(runCli('save --stage office --start 2027-01-01 --out made.json').status).toBe(0);
  expect(readFileSync(join(directory, 'made.json'), 'utf8')).toBe(sampleJson);
});

it('replays from the save’s clock, with identical output for any --pieces', () => {
  const [singleStep, manySteps] = [1, 28_800].map((stepCount) => {
    expect(
      runCli(`replay valid.json --hours 8 --pieces ${stepCount} --out later.json`).status,
    ).toBe(0);
    return readFileSync(join(directory, 'later.json'), 'utf8');
  });
  expect(manySteps).toBe(singleStep);
  const { state, logbook } = JSON.parse(singleStep);
  expect(state.nowMs).toBe(sample.state.nowMs + 8 * HOUR_MS);
  expect(state.credits).toBeGreaterThan(sample.state.credits);
  expect(logbook[0]).toEqual(sample.logbook[0]);
});
