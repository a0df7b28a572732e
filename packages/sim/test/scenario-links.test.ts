import { content } from '@deadhead/content';
import { expect, test } from 'vitest';
import { HOUR_MS } from '../src/index.ts';
import { hashWithoutText } from '../src/scenarios/hash.ts';
import {
  createResultToken,
  createSetup,
  formatResultLink,
  getScore,
  LINK_LIMITS,
  openResultLink,
} from '../src/scenarios/index.ts';
import { encodeToken } from '../src/scenarios/link.ts';
import { catalog, firstLoop, playFirstLoop } from './scenario-setup.ts';

const NAME = '<b>=1+1</b> 🚀 שלום';
const { scenario, rulesVersion } = firstLoop;
const run = playFirstLoop(HOUR_MS);
const token = await createResultToken(firstLoop, run.moves, NAME);
const link = formatResultLink('https://example.com/game/', token);
const accept = { type: 'acceptCharter', charterId: 0 };

const openLink = (text) => openResultLink(text, catalog.findSetup);
const encodeMoves = (moves, name = '') =>
  encodeToken([scenario.id, rulesVersion, hashWithoutText(run.position.game.state), name, moves]);

test('an ordinary link is short', () => {
  expect(link.length).toBeLessThan(450);
});

test.each([
  ['as it is', link],
  ['as a bare token', token],
  ['in a sentence', `Beat this: ${link}. Good luck`],
  ['in brackets', `(<${link}>)`],
  ['wrapped and quoted', link.replace(/.{20}/g, '$&\r\n> ')],
  ['wrapped, then pasted into an address bar', link.replace(/.{76}/g, '$&%20')],
  ['in a file with a byte order mark', `\ufeff${link}\r\n`],
])('a link %s gives the score and the name', async (_, text) => {
  const { result } = await openLink(text);
  expect(result.score).toEqual(getScore(scenario, run.position.entries));
  expect(result.playerName).toBe(NAME);
});

test('every truncated token is refused', async () => {
  const start = link.length - token.length;
  for (let end = start; end < link.length - 1; end++)
    expect((await openLink(link.slice(0, end))).problem).toBe('cut-short');
});

test('a changed character is refused', async () => {
  for (let index = 5; index < token.length - 3; index += 7) {
    const altered =
      token.slice(0, index) + (token[index] === 'A' ? 'B' : 'A') + token.slice(index + 1);
    expect((await openLink(altered)).problem).toBe('damaged');
  }
});

test.each([
  ['not-a-link', () => ''],
  ['not-a-link', () => '{"format":"deadhead-save"}'],
  ['too-large', () => link.padEnd(LINK_LIMITS.textLength + 1)],
  ['too-large', () => encodeToken('a'.repeat(20 * LINK_LIMITS.unpackedBytes))],
  ['damaged', () => encodeToken({})],
  ['unknown-scenario', () => encodeToken(['constructor', 'a', 'a', '', []])],
  ['other-rules', () => encodeToken([scenario.id, 'older', 'a', '', [[0, { type: 'newer' }]]])],
  ['too-many-commands', () => encodeMoves(Array(LINK_LIMITS.commandCount + 1).fill([0, accept]))],
  ['too-long-span', () => encodeMoves([[firstLoop.durationMs, accept]])],
  ['illegal', () => encodeMoves([[-1, accept]])],
  ['illegal', () => encodeMoves([[1]])],
  ['illegal', () => encodeMoves([[0, null]])],
  ['illegal', () => encodeMoves([[0, { type: 'toString' }]])],
  ['illegal', () => encodeMoves([[0, { ...accept, charterId: '0' }]])],
  ['illegal', () => encodeMoves([[0, accept, accept]])],
  ['illegal', () => encodeMoves([[0, { type: 'leaseBay', portId: 'earth' }]])],
  ['illegal', () => encodeMoves([], 'a'.repeat(500))],
  ['mismatch', () => encodeMoves([[0, accept]])],
])('refuses with %s (%#)', async (problem, createText) => {
  expect(await openLink(await createText())).toMatchObject({ ok: false, problem });
});

test('the rules version follows figures, and ignores text and medals', () => {
  const getVersion = (shipChanges, scenarioChanges = {}) =>
    createSetup(
      { ...content, ships: content.ships.map((ship) => ({ ...ship, ...shipChanges })) },
      { ...scenario, ...scenarioChanges },
    ).rulesVersion;
  expect(
    getVersion({ name: 'Renamed', blurb: 'New words.' }, { brief: 'New.', par: undefined }),
  ).toBe(rulesVersion);
  expect(getVersion({ overheadHours: 7 })).not.toBe(rulesVersion);
  expect(getVersion({}, { seed: 2 })).not.toBe(rulesVersion);
  expect(getVersion({}, { offers: scenario.offers.slice(1) })).not.toBe(rulesVersion);
});
