import { expect, it } from 'vitest';
import { advance, DAY_MS } from '../src/index.ts';
import { getLevel, listCandidates } from '../src/queries/index.ts';
import {
  advanceBy,
  buyShip,
  createCompany,
  createFlatRules,
  executeOrThrow,
  getRefusal,
  hirePilot,
  leaseBay,
  reloadGame,
  START_MS,
} from './setup.ts';

function createMarket(options = {}) {
  const company = createCompany({ bays: ['earth', 'moon', 'mars'], ...options });
  executeOrThrow(company.game, { type: 'buyOffice' });
  return company;
}

const hireCandidate = ({ id }, portId = 'earth') =>
  ({ type: 'hire', portId, candidateId: id }) as const;

it('has no candidates before the Office, or at a port without an HQ', () => {
  const [candidate] = listCandidates(createMarket().game, 'earth');
  const { game } = createCompany();
  expect(listCandidates(game, 'earth')).toEqual([]);
  expect(getRefusal(game, hireCandidate(candidate)).code).toBe('candidate-gone');
  expect(listCandidates(createMarket().game, 'ceres')).toEqual([]);
});

it('hires the candidate as shown, once, and only at their port', () => {
  const { game, state } = createMarket();
  const [candidate] = listCandidates(game, 'mars');
  const { name, portraitSeed, traitIds, level, price } = candidate;
  const { credits } = state;
  expect(getRefusal(game, hireCandidate(candidate, 'earth')).code).toBe('candidate-gone');
  executeOrThrow(game, hireCandidate(candidate, 'mars'));
  expect(state.pilots[1]).toMatchObject({ name, portraitSeed, traitIds, portId: 'mars' });
  expect(getLevel(game.rules, state.pilots[1].xp)).toBe(level);
  expect(state.credits).toBe(credits - price);
  expect(getRefusal(game, hireCandidate(candidate, 'mars')).code).toBe('candidate-gone');
});

it('is not rerolled by hiring, dismissing, leasing, buying, renaming, waiting or reloading', () => {
  const { game, state } = createMarket();
  const [hired, ...remaining] = listCandidates(game, 'earth');
  const atMoon = listCandidates(game, 'moon');
  expect(remaining).toHaveLength(2);
  const steps = [
    () => executeOrThrow(game, hireCandidate(hired)),
    () => executeOrThrow(game, hireCandidate(listCandidates(game, 'mars')[0], 'mars')),
    () => hirePilot(game),
    () => executeOrThrow(game, { type: 'dismiss', pilotId: state.pilots[1].id }),
    () => leaseBay(game, 'earth'),
    () => leaseBay(game, 'ceres'),
    () => buyShip(game, 'courier'),
    () => executeOrThrow(game, { type: 'renamePilot', pilotId: 0, name: remaining[0].name }),
    () => executeOrThrow(game, { type: 'renameCompany', name: 'Other' }),
    () => executeOrThrow(game, { type: 'buyOffice' }),
    () => advance(game, START_MS + DAY_MS - 1),
  ];
  for (const runStep of steps) {
    runStep();
    for (const each of [game, reloadGame(game)]) {
      expect(listCandidates(each, 'earth')).toEqual(remaining);
      expect(listCandidates(each, 'moon')).toEqual(atMoon);
    }
  }
});

it('is replaced at the company’s midnight', () => {
  const { game, state } = createMarket();
  state.dayOffsetMs = DAY_MS / 4;
  const [first, second] = listCandidates(game, 'earth');
  executeOrThrow(game, hireCandidate(first));
  advanceBy(game, (DAY_MS * 3) / 4);
  expect(getRefusal(game, hireCandidate(second)).code).toBe('candidate-gone');
  const candidates = listCandidates(game, 'earth');
  expect(candidates).toHaveLength(3);
  executeOrThrow(game, hireCandidate(candidates[0]));
  expect(state.hiredCandidateIds).toEqual([candidates[0].id]);
});

it('draws every trait, at most one of a group each, and no name twice in a month', () => {
  const rules = createFlatRules(({ names }) => {
    names.given = Array.from({ length: 20 }, (_, index) => `Given${index}`);
    names.family = Array.from({ length: 30 }, (_, index) => `Family${index}`);
  });
  const { game, state } = createMarket({ rules });
  const candidates = Array.from({ length: 30 }, (_, day) => {
    state.nowMs = START_MS + day * DAY_MS;
    return ['earth', 'moon', 'mars'].flatMap((portId) => listCandidates(game, portId));
  }).flat();
  expect(new Set(candidates.map(({ name }) => name)).size).toBe(270);
  expect(new Set(candidates.flatMap(({ traitIds }) => traitIds)).size).toBe(rules.traits.size);
  expect(new Set(candidates.map(({ traitIds }) => traitIds.length))).toEqual(new Set([1, 2]));
  for (const { traitIds } of candidates)
    expect(new Set(traitIds.map((id) => rules.traits.get(id).group)).size).toBe(traitIds.length);
});

it('leaves the agency’s pilots, who have no traits, available in any number', () => {
  const { game } = createMarket();
  for (const candidate of listCandidates(game, 'earth'))
    executeOrThrow(game, hireCandidate(candidate));
  for (let count = 0; count < 10; count++) expect(hirePilot(game).traitIds).toEqual([]);
});
