import { content, listSavedIds, releasedIds, validateContent } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import { toJSONSchema } from 'zod/mini';
import { entrySchema } from '../src/model/entry-schema.ts';
import { stateSchema } from '../src/model/state-schema.ts';
import { createRules, findStateProblem, openGame, openSave, toSave } from '../src/index.ts';
import { getGoalProgress } from '../src/queries/index.ts';
import { editContent, openReleasedSave, readReleasedSave } from './released-saves.ts';
import { getRefusal } from './setup.ts';
import { Simulation } from './stress/simulation.ts';

/** The content with `from` replaced by `to` wherever it is a whole string. */
function replaceId(from, to, renames) {
  return { ...JSON.parse(JSON.stringify(content).replaceAll(`"${from}"`, `"${to}"`)), renames };
}

const validateReleased = (edited) => validateContent(edited, { releasedIds });
const countModels = ({ ships }, id) => ships.filter(({ modelId }) => modelId === id).length;

describe('validation', () => {
  const removeGoal = (renames) =>
    editContent((edited) =>
      Object.assign(edited, { renames, goals: edited.goals.filter(({ id }) => id !== 'tonnage') }),
    );

  it('reports a released id that was removed, until `renames` says what it became', () => {
    expect(validateReleased(removeGoal([]))).toEqual([
      expect.stringContaining(
        `renames.ts: renames is [] (saves hold "tonnage", which is no longer in goals; add { table: 'goals', from: 'tonnage', to: '<new id>' }`,
      ),
    ]);
    for (const to of [null, 'ten-full-holds'])
      expect(validateReleased(removeGoal([{ table: 'goals', from: 'tonnage', to }]))).toEqual([]);
  });

  it('reports a removed choice under its call’s present id', () => {
    const [callId, choiceId] = releasedIds.choices[0].split('/');
    const renames: object[] = [{ table: 'calls', from: callId, to: 'new-call' }];
    const edited = editContent((each) => (each.renames = renames));
    const index = edited.calls.findIndex(({ id }) => id === callId);
    edited.calls[index] = JSON.parse(
      JSON.stringify({ ...edited.calls[index], id: 'new-call' }).replaceAll(
        `"${choiceId}"`,
        '"new-choice"',
      ),
    );
    expect(validateReleased(edited)).toEqual([
      expect.stringContaining(`callId: 'new-call', from: '${choiceId}'`),
    ]);
    renames.push({ table: 'choices', callId: 'new-call', from: choiceId, to: 'new-choice' });
    expect(validateReleased(edited)).toEqual([]);
  });

  it.each([
    [
      [{ table: 'goals', from: 'tonnage', to: 'nothing' }],
      '[0].to is "nothing" (must be one of: first-delivery',
    ],
    [[{ table: 'goals', from: 'rosa', to: null }], 'an old id cannot be reused'],
    [
      Array(2)
        .fill(0)
        .map(() => ({ table: 'goals', from: 'tonnage', to: null })),
      'must be unique',
    ],
    [[{ table: 'refits', from: 'sails', to: 'hull' }], 'the ids of refits are fixed'],
    [[{ table: 'choices', callId: 'nothing', from: 'a', to: null }], 'callId is "nothing"'],
  ])('reports the renames %j', (renames, message) => {
    expect(validateReleased(removeGoal(renames))).toEqual([expect.stringContaining(message)]);
  });
});

describe('a released save', () => {
  const released = readReleasedSave('day14').state;

  it('keeps its Freighters when the model is renamed, and is not paid the goal again', () => {
    const renames = ['ships', 'goals'].map((table) => ({
      table,
      from: 'freighter',
      to: 'clipper',
    }));
    const { game, state, logbook } = openReleasedSave(
      'day3',
      replaceId('freighter', 'clipper', renames),
    );
    const released = readReleasedSave('day3').state;
    expect(countModels(released, 'freighter')).toBeGreaterThan(0);
    expect(countModels(state, 'clipper')).toBe(countModels(released, 'freighter'));
    expect(getRefusal(game, { type: 'claimGoal', goalId: 'clipper' }).code).toBe('goal-claimed');
    expect(logbook).toContainEqual(
      expect.objectContaining({ kind: 'delivery', modelId: 'clipper' }),
    );
  });

  it('stays valid when entries are merged', () => {
    const edited = editContent((each) => {
      each.goals = each.goals.filter(({ id }) => id !== 'tonnage');
      each.ports = each.ports.filter(({ id }) => id !== 'mars');
      each.projects = each.projects.filter(({ portId }) => portId !== 'mars');
      each.shortages = [];
      each.renames = [
        { table: 'goals', from: 'tonnage', to: 'rosa' },
        { table: 'classes', from: 'old-class', to: 'heavy' },
        { table: 'ports', from: 'mars', to: 'moon' },
      ];
    });
    const save = readReleasedSave('day14');
    save.state.classDeliveries['old-class'] = 5;
    const rules = createRules(edited);
    const { state } = openSave(rules, save).save;
    expect(findStateProblem(state)).toBeUndefined();
    expect(getGoalProgress(openGame(rules, state), rules.goals.get('rosa')).status).toBe('claimed');
    expect(state.classDeliveries.heavy).toBe(released.classDeliveries.heavy + 5);
    expect(state.ports.moon.bays).toBe(released.ports.moon.bays);
  });

  it('is refunded once for a funded stage that is gone', () => {
    const edited = editContent(
      (each) => (each.projects = each.projects.filter(({ id }) => id !== 'drydock-ring')),
    );
    const { game, state, logbook } = openReleasedSave('day14', edited);
    expect(logbook.at(-1)).toMatchObject({ kind: 'refund', stageId: 'drydock-ring' });
    const reopened = openSave(game.rules, toSave(game.rules, state, logbook)).save;
    expect(reopened.state.credits).toBe(released.credits + 70_000_000);
  });
});

it('renaming every id changes nothing in a save but those ids', () => {
  const PREFIX = 'new-';
  // An id that is also an enum value of a save cannot be told from it in JSON text.
  const reservedText = JSON.stringify(
    [stateSchema, entrySchema].map((schema) => toJSONSchema(schema)),
  );
  const renames = Object.entries(listSavedIds(content))
    .flatMap(([table, ids]) =>
      ids.map((key) => {
        const [from, callId] = key.split('/').reverse();
        return { table, callId: callId && PREFIX + callId, from, to: PREFIX + from };
      }),
    )
    .filter(({ from }) => !reservedText.includes(`"${from}"`));
  const oldIds = new Set(renames.map(({ from }) => from));
  const addPrefixes = (value, pattern) =>
    JSON.parse(
      JSON.stringify(value).replace(pattern, (text, id) =>
        oldIds.has(id) ? `"${PREFIX}${id}` : text,
      ),
    );

  const { game } = openReleasedSave('day14');
  const simulation = new Simulation(game.rules, 3, game).run(600);
  const save = toSave(game.rules, simulation.game.state, [
    ...readReleasedSave('day14').logbook,
    ...simulation.logbook,
  ]);
  const { reputation, standingAnswers, callRecords } = save.state;
  const call = content.calls.find(({ id }) => id === releasedIds.calls[0]);
  reputation[content.clients[0].id] = 1;
  callRecords[call.id] = { lastMs: 0, skipCount: 0, choiceId: call.defaultChoiceId };
  standingAnswers[call.id] = call.defaultChoiceId;

  const rules = createRules({ ...addPrefixes(content, /"([a-z0-9-]+)(?="[^:])/g), renames });
  const renamed = JSON.stringify(openSave(rules, save).save);
  expect(JSON.parse(renamed.replaceAll(`"${PREFIX}`, '"'))).toEqual(
    openSave(game.rules, save).save,
  );
  const remainingIds = [...renamed.matchAll(/"([a-z0-9-]+)(?="[^:]|:)/g)].map(([, id]) => id);
  expect(remainingIds.filter((id) => oldIds.has(id))).toEqual([]);
  const { ports, bestRanks, classDeliveries, pilots, ...state } = JSON.parse(renamed).state;
  const records = [
    ports,
    bestRanks,
    classDeliveries,
    pilots[1].skills,
    state.reputation,
    state.callRecords,
    state.standingAnswers,
  ];
  for (const record of records) {
    expect(record).not.toEqual({});
    expect(Object.keys(record).filter((id) => oldIds.has(id))).toEqual([]);
  }
});
