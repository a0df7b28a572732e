import { content } from '@deadhead/content';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createRules, DAY_MS } from '../src/index.ts';
import { DISTINCT_DISTANCE, getFace, getFaceDistance, TWIN_DISTANCE } from '../src/model/faces.ts';
import { listCandidates } from '../src/queries/index.ts';
import { getRecruit } from '../src/rules/pilots/roster.ts';
import { migrations } from '../src/save/migrations.ts';
import { advanceBy, createNewGame, executeOrThrow, setCredits } from './setup.ts';

const rules = createRules(content);
const listSeeds = (people) => people.map(({ portraitSeed }) => portraitSeed);
const listMarket = (game) => content.ports.flatMap(({ id }) => listCandidates(game, id));
const listRecruits = (game) => content.ports.map((port) => getRecruit(game, port));

function getMinDistance(seeds: number[]) {
  const faces = seeds.map(getFace);
  return Math.min(
    ...faces.flatMap((face, index) =>
      faces.slice(0, index).map((other) => getFaceDistance(face, other)),
    ),
  );
}

/** A company with an HQ at every port, and `hireCount` pilots hired at `agencyShare` from the agency. */
function createLargeCompany(seed: number, hireCount: number, agencyShare: number) {
  const game = createNewGame(rules, seed);
  for (const port of Object.values(game.state.ports))
    Object.assign(port, { discovered: true, bays: 1 });
  game.state.officeLevel = 1;
  setCredits(game, 1e12);
  for (let index = 0; index < hireCount; index++) {
    const portId = content.ports[index % content.ports.length].id;
    const candidateId =
      index < hireCount * agencyShare ? undefined : listCandidates(game, portId)[0].id;
    executeOrThrow(game, { type: 'hire', portId, candidateId });
    if (index % 20 === 19) advanceBy(game, DAY_MS);
  }
  return game;
}

it.each([0, 0.5, 1])(
  'keeps a full roster and everyone for hire distinct, with an agency share of %d',
  (agencyShare) => {
    const game = createLargeCompany(3, content.tuning.pilots.maxPilots - 1, agencyShare);
    const seeds = listSeeds([
      ...game.state.pilots.slice(1),
      ...listMarket(game),
      ...listRecruits(game),
    ]);
    expect(seeds.length).toBeGreaterThan(90);
    expect(getMinDistance(seeds)).toBeGreaterThanOrEqual(DISTINCT_DISTANCE);
  },
);

it('changes no face that is for hire when pilots are dismissed or others are hired', () => {
  const game = createLargeCompany(5, 60, 0.5);
  const [hired, ...market] = listMarket(game);
  const recruitSeeds = listSeeds(listRecruits(game));
  for (const { id } of game.state.pilots.slice(1))
    executeOrThrow(game, { type: 'dismiss', pilotId: id });
  expect(listSeeds(listRecruits(game))).toEqual(recruitSeeds);
  executeOrThrow(game, { type: 'hire', portId: 'earth', candidateId: hired.id });
  executeOrThrow(game, { type: 'hire', portId: 'earth' });
  expect(listMarket(game)).toEqual(market);

  const laterRecruits = listRecruits(game);
  advanceBy(game, DAY_MS);
  expect(listRecruits(game)).toEqual(laterRecruits);
  const laterMarket = listMarket(game);
  executeOrThrow(game, { type: 'hire', portId: 'earth' });
  expect(game.state.reservedPortraits).toEqual([]);
  expect(listMarket(game)).toEqual(laterMarket);
});

it('decodes stored seeds to the same faces for ever', () => {
  expect(
    [977_777, 4_000_000_000, 2 ** 32 + 123_456_789, 2 ** 33 + 123_456_789].map((seed) =>
      Object.entries(getFace(seed)).join(' '),
    ),
  ).toMatchInlineSnapshot(`
    [
      "skin,1 hairColor,2 haircut,7 beard,1 backdrop,5 suit,3 smile,1 accessory,0",
      "skin,2 hairColor,3 haircut,4 beard,0 backdrop,4 suit,5 smile,2 accessory,2",
      "haircut,5 backdrop,2 suit,2 hairColor,8 skin,1 accessory,4 beard,0 smile,2",
      "haircut,17 backdrop,12 suit,7 hairColor,4 skin,6 accessory,1 beard,2 smile,1",
    ]
  `);
});

it('replaces only the later of two twins in a version 3 save', () => {
  const save = JSON.parse(readFileSync(new URL('fixtures/save-v3.json', import.meta.url), 'utf8'));
  const [avatar] = save.state.pilots;
  const getDistanceToFirst = (seed: number) => getFaceDistance(getFace(seed), getFace(1_000));
  const otherSeeds = Array.from({ length: 5_000 }, (_, index) => 1_001 + index);
  const twinSeed = otherSeeds.find((seed) => getDistanceToFirst(seed) === TWIN_DISTANCE);
  const distantSeed = otherSeeds.find((seed) => getDistanceToFirst(seed) === TWIN_DISTANCE + 1);
  save.state.pilots = [
    avatar,
    ...[1_000, distantSeed, twinSeed].map((portraitSeed, index) => ({
      ...avatar,
      id: index + 1,
      avatar: false,
      portraitSeed,
    })),
  ];
  const [, first, distant, replaced] = listSeeds(migrations[2].migrate(save).state.pilots);
  expect([first, distant]).toEqual([1_000, distantSeed]);
  expect(getMinDistance([first, replaced])).toBeGreaterThanOrEqual(DISTINCT_DISTANCE);
  expect(getMinDistance([distant, replaced])).toBeGreaterThanOrEqual(DISTINCT_DISTANCE);
});
