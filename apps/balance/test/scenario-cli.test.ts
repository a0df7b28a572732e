import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { UsageError } from '../src/cli/flags.ts';
import * as scenario from '../src/cli/scenario.ts';
import * as verify from '../src/cli/verify.ts';
import { assessScenario, resetPar } from '../src/scenarios/assessment.ts';
import { catalog } from '../src/scenarios/catalog.ts';
import { formatGeneratedFiles } from '../src/scenarios/generated-files.ts';

const directory = mkdtempSync(join(tmpdir(), 'deadhead-scenario-'));
vi.stubEnv('INIT_CWD', directory);
afterAll(() => rmSync(directory, { recursive: true }));

async function captureOutput(command, commandLine) {
  using log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await command.runCommand(commandLine.split(' ').filter(Boolean));
  return log.mock.calls.join('\n');
}

function spawnCli(commandLine) {
  const main = join(import.meta.dirname, '../src/main.ts');
  return spawnSync(process.execPath, [main, ...commandLine.split(' ')], { encoding: 'utf8' });
}

let report = '';
let link = '';

beforeAll(async () => {
  report = await captureOutput(
    scenario,
    '--id tight-fit --out link.txt --page https://example.com/play/',
  );
  link = readFileSync(join(directory, 'link.txt'), 'utf8').trim();
}, 60_000);

it('reports the medal of each kind of play, and writes a link with the best plan’s score', async () => {
  expect(report).toMatch(/doing nothing +0 cr: no medal/);
  expect(report).toMatch(/one-tap play .*: (bronze|silver)/);
  expect(report).toContain('The medals are fair.');
  expect(link).toMatch(/^https:\/\/example\.com\/play\/#\/scenarios\/result\//);
  const score = /the best plan +(.*: gold)/.exec(report)?.[1];
  expect(await captureOutput(verify, 'link.txt')).toBe(
    `A Tight Fit (tight-fit), by "The bot": ${score}`,
  );
});

it('plays and verifies week 53', async () => {
  await captureOutput(scenario, '--week 2026-w53 --out week.txt');
  expect(await captureOutput(verify, 'week.txt')).toMatch(/\(2026-W53\).*: gold$/);
}, 60_000);

it('checks consecutive weeks across the end of a year', async () => {
  const output = await captureOutput(scenario, '--week 2026-W53 --count 2');
  expect(output).toMatch(/^2026-W53 .*\n2027-W01 .*\n2 of 2 weeks are playable/);
}, 60_000);

it.each([
  ['wrapped and quoted', () => `Look:\r\n> ${link.replaceAll(/.{60}/g, '$&\r\n> ')}.`],
  ['in UTF-16', () => Buffer.from(`\ufeff${link}\r\n`, 'utf16le')],
])('verifies a link that is %s', async (_, createBody) => {
  writeFileSync(join(directory, 'edited.txt'), createBody());
  expect(await captureOutput(verify, 'edited.txt')).toBe(await captureOutput(verify, 'link.txt'));
});

it.each([
  ['cut short', () => link.slice(0, -20)],
  ['altered or damaged', () => `${link.slice(0, -30)}AAAA${link.slice(-26)}`],
  ['holds no result link', () => ''],
  ['over the limit', () => link.padEnd(700_000)],
])('refuses a link with the message "%s"', async (message, createBody) => {
  writeFileSync(join(directory, 'edited.txt'), createBody());
  await expect(captureOutput(verify, 'edited.txt')).rejects.toThrow(message);
});

it.each([
  [scenario, '', '--id, --week or --write is required'],
  [scenario, '--id nope --out out.txt', '--id is "nope"; it must be one of first-loop'],
  [scenario, '--week 2027-W54 --out out.txt', '--week is "2027-W54"'],
  [scenario, '--week 2027-W53 --out out.txt', 'only some years have a W53'],
  [scenario, '--id tight-fit --week 2027-W02', '--week cannot be used with --id'],
  [scenario, '--write --id tight-fit', '--id cannot be used with --write'],
  [scenario, '--week 2027-W02 --count 2 --out out.txt', '--out cannot be used with --count'],
  [scenario, '--week 2099-W52 --count 9', 'past the year 2099'],
  [scenario, '--id tight-fit --page example.com', '--page is "example.com"'],
  [scenario, '--id tight-fit --out nowhere/out.txt', 'Cannot write nowhere/out.txt'],
  [verify, '', 'A file with a result link is required'],
  [verify, 'missing.txt', 'Cannot read missing.txt'],
  [verify, '.', 'is not a file'],
])('throws a one-line UsageError that names the cause: %$', async (command, args, message) => {
  const error = await captureOutput(command, args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain('\n');
  expect(existsSync(join(directory, 'out.txt'))).toBe(false);
});

it('prints an asynchronous command’s error as one line, and exits with code 2', () => {
  expect(spawnCli('verify missing.txt')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'Cannot read missing.txt: no such file or directory\n',
  });
}, 60_000);

it.each(['scenario', 'verify'])(
  'prints usage for %s --help',
  (name) => {
    const { status, stdout } = spawnCli(`${name} --help`);
    expect(status).toBe(0);
    expect(stdout).toContain(`Usage: pnpm balance ${name}`);
  },
  60_000,
);

it('generates modules that export each par and plan', async () => {
  const assessment = resetPar(assessScenario(catalog.findSetup('tight-fit')!));
  const exported = {};
  for (const [index, { path, text }] of formatGeneratedFiles([assessment]).entries()) {
    expect(existsSync(path)).toBe(true);
    const copyPath = join(directory, `generated-${index}.ts`);
    writeFileSync(copyPath, text);
    Object.assign(exported, await import(copyPath));
  }
  expect(exported).toEqual({
    pars: { 'tight-fit': { idleScore: 0, bestScore: assessment.best.score.value } },
    solutions: { 'tight-fit': { phases: [], loading: 'packed' } },
  });
});
