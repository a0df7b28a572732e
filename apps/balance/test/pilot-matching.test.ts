import { content } from '@deadhead/content';
import { createRules, openGame } from '@deadhead/sim';
import { expect, it } from 'vitest';
import { copyWithShuffledPilots, listDominantIds } from '../src/measure/pilot-matching.ts';
import { loadStageSave } from './stage-cache.ts';

// The client's tests use the same seed and date, so the game is played once.
const { state } = loadStageSave('day3', 1, Date.UTC(2027, 0, 5, 12));

it('shuffles only traits and specialities, and only among hired pilots', () => {
  const game = openGame(createRules(content), state);
  const copy = copyWithShuffledPilots(game, 'shuffle');
  const listProfiles = ({ pilots }) =>
    pilots.map(({ traitIds, specialityIds }) => [...traitIds, ...specialityIds].join());
  const omitProfiles = ({ pilots, ...rest }) => ({
    ...rest,
    pilots: pilots.map((pilot) => ({ ...pilot, traitIds: [], specialityIds: [] })),
  });
  expect(omitProfiles(copy.state)).toEqual(omitProfiles(state));
  expect(listProfiles(copy.state)).not.toEqual(listProfiles(state));
  expect(listProfiles(copy.state).sort()).toEqual(listProfiles(state).sort());
  expect(copy.state.pilots[0]).toEqual(state.pilots[0]);
});

it('reports a trait that is never harmful, and a speciality that is never beaten', () => {
  const edited = structuredClone(content);
  const [trait] = edited.traits;
  const [speciality] = edited.specialities;
  trait.effects = speciality.effects = [{ payPct: 50 }];
  const dominantIds = listDominantIds(openGame(createRules(edited), state));
  expect(dominantIds).toEqual(expect.arrayContaining([trait.id, speciality.id]));
  expect(dominantIds).not.toContain(edited.specialities[1].id);
});
