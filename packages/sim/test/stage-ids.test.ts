import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../src/index.ts';
import { countStagesBuilt, findCurrentStage, getPortTerms } from '../src/queries/index.ts';
import { editContent, openReleasedSave, readReleasedSave } from './released-saves.ts';
import { advanceBy, listEntries } from './setup.ts';

const listBuiltIds = (game, portId) => getPortTerms(game, portId).builtStages.map(({ id }) => id);
const insertStage = (portId) =>
  editContent(({ projects }) =>
    projects.unshift({ ...projects[0], id: 'car-park', portId, effect: { payPct: 50 } }),
  );

describe('a released save', () => {
  it('keeps every stage and its ending', () => {
    const released = readReleasedSave('ending');
    const { game, state } = openReleasedSave('ending');
    expect(countStagesBuilt(game)).toBe(15);
    expect(Object.values(state.ports).flatMap(({ builtStageIds }) => builtStageIds)).toEqual(
      expect.arrayContaining(released.logbook.flatMap(({ stageId }) => stageId ?? [])),
    );
    expect(state.endings).toEqual([{ stageId: 'far-beacon', atMs: released.state.endedMs }]);
  });

  it('keeps its progress towards a funded stage', () => {
    const { game, state } = openReleasedSave('day14');
    expect(listBuiltIds(game, 'ceres-station')).toEqual(['ice-refinery', 'deep-mine']);
    expect(state.ports['ceres-station'].project).toEqual({
      stageId: 'drydock-ring',
      price: 70_000_000,
      deliveredT: 3_172,
    });
    expect(state.endings).toEqual([]);
  });
});

describe('a built stage', () => {
  const { game: original } = openReleasedSave('ending');
  const { launchFactor, payFactor } = getPortTerms(original, 'earth');

  it('keeps its effect when a stage is inserted before it, which is then next', () => {
    const { game } = openReleasedSave('ending', insertStage('earth'));
    expect(getPortTerms(game, 'earth')).toMatchObject({
      launchFactor,
      payFactor,
      nextStage: { id: 'car-park' },
    });
  });

  it('stays built when an earlier stage is removed', () => {
    const edited = editContent(({ projects }) => projects.shift());
    const { game } = openReleasedSave('day14', edited);
    expect(listBuiltIds(game, 'earth')).toEqual(['launch-loop']);
    expect(findCurrentStage(game, 'earth').id).toBe('space-elevator');
  });

  it('stays built when the stages are reordered', () => {
    const edited = editContent(({ projects }) => projects.reverse());
    const { game } = openReleasedSave('day14', edited);
    expect(listBuiltIds(game, 'earth')).toEqual(['launch-loop', 'fuel-depot']);
    expect(findCurrentStage(game, 'earth').id).toBe('space-elevator');
  });

  it('follows a move to another port', () => {
    const edited = editContent(({ projects }) => (projects[0].portId = 'mars'));
    expect(listBuiltIds(openReleasedSave('day14', edited).game, 'mars')).toContain('fuel-depot');
  });
});

it('a funded stage is completed before a stage that was inserted ahead of it', () => {
  const { game } = openReleasedSave('day14', insertStage('ceres-station'));
  expect(findCurrentStage(game, 'ceres-station').id).toBe('drydock-ring');
  advanceBy(game, 3 * DAY_MS);
  expect(listEntries(game, 'built')).toMatchObject([{ stageId: 'drydock-ring' }]);
  expect(findCurrentStage(game, 'ceres-station').id).toBe('car-park');
});
