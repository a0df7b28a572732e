import { describe, expect, it } from 'vitest';
import { content, validateContent } from '../src/index.ts';

const { calls, ports, ships, veterans } = content;
const findCall = (table, callId) => table.find(({ id }) => id === callId);

/** The ids of the calls that can lead to `call`, from the chain's first, and of `call` itself. */
const listChainIds = (call) => [
  ...(call.after ? listChainIds(findCall(calls, call.after[0].callId)) : []),
  call.id,
];

/** An outcome's effects, signed so that higher is better. */
const toGains = ({ timePct = 0, fuelPct = 0, payPct = 0, xpPct = 0 }) => [
  -timePct,
  -fuelPct,
  payPct,
  xpPct,
];
const listOutcomes = ({ outcome, risk }) => (risk ? [outcome, risk.failure] : [outcome]);
const isDominatedBy = (choice, other) =>
  listOutcomes(choice).every((outcome) =>
    listOutcomes(other).every((otherOutcome) =>
      toGains(otherOutcome).every((gain, index) => gain >= toGains(outcome)[index]),
    ),
  );

describe('the shipped calls', () => {
  it('have no dominated choice, apart from a default that has two alternatives', () => {
    const dominatedIds = calls.flatMap(({ id, choices, defaultChoiceId }) =>
      choices
        .filter((choice) => choice.id !== defaultChoiceId || choices.length === 2)
        .filter((choice) =>
          choices.some((other) => other !== choice && isDominatedBy(choice, other)),
        )
        .map((choice) => `${id}: ${choice.id}`),
    );
    expect(dominatedIds).toEqual([]);
  });

  it('have distinct titles', () => {
    expect(new Set(calls.map(({ title }) => title)).size).toBe(calls.length);
  });

  it('include eight chains, each of which continues after any answer to its first call', () => {
    const firstIds = new Set(calls.flatMap((call) => (call.after ? listChainIds(call)[0] : [])));
    expect(firstIds.size).toBeGreaterThanOrEqual(8);
    const links = calls.flatMap(({ after = [] }) => after);
    for (const callId of firstIds) {
      for (const { id } of findCall(calls, callId).choices) {
        const isContinued = links.some(
          (link) => link.callId === callId && (link.choiceIds?.includes(id) ?? true),
        );
        expect(isContinued, `${callId}: ${id}`).toBe(true);
      }
    }
  });

  it('introduce six veterans through a port or a client, in three calls or more', () => {
    const stories = veterans
      .flatMap(({ hire }) => hire?.afterCallIds ?? [])
      .map((id) => listChainIds(findCall(calls, id)));
    expect(stories.length).toBeGreaterThanOrEqual(6);
    for (const callIds of stories) {
      const { portIds, clientIds } = findCall(calls, callIds[0]);
      expect(callIds.length).toBeGreaterThanOrEqual(3);
      expect(portIds ?? clientIds, callIds[0]).toBeDefined();
    }
  });

  it('cover every port beyond the Moon, and every model after the first', () => {
    const coveredIds = calls.flatMap(({ portIds = [], modelIds = [] }) => [
      ...portIds,
      ...modelIds,
    ]);
    const expectedIds = [...ports.slice(2), ...ships.slice(1)].map(({ id }) => id);
    expect(expectedIds.filter((id) => !coveredIds.includes(id))).toEqual([]);
  });
});

describe('validation of calls and veterans', () => {
  // prettier-ignore
  it.each([
    ['war-front', { after: [{ callId: 'war-peace' }] }, 'after[0].callId is "war-peace" (must be the id of a call listed earlier)'],
    ['war-front', { after: [{ callId: 'war-front' }] }, 'must be the id of a call listed earlier'],
    ['war-front', { after: [{ callId: 'war-declared', choiceIds: ['flee'] }] }, 'must be one of: surrender, fight'],
    ['war-front', { after: [{ callId: 'first-flight' }] }, 'must not be tutorial.firstCallId'],
    ['yacht', { modelIds: ['canoe'] }, 'modelIds[0] is "canoe" (must be one of: courier'],
    ['yacht', { clientIds: ['nobody'] }, 'clientIds[0] is "nobody" (must be one of: ceres-mutual'],
    ['yacht', { veteranId: 'nobody' }, 'veteranId is "nobody" (must be one of: rosa'],
    ['dot-letter', { after: undefined }, 'hire.afterCallIds[0] is "dot-letter" (must be the id of a call that has `after`)'],
  ])('rejects %s with %j', (callId, fields, message) => {
    const edited = structuredClone(content);
    Object.assign(findCall(edited.calls, callId), fields);
    expect(validateContent(edited)).toEqual([expect.stringContaining(message)]);
  });

  it('rejects a veteran who is both a reward and for hire', () => {
    const edited = structuredClone(content);
    edited.veterans[0].hire = edited.veterans[1].hire;
    expect(validateContent(edited)).toEqual([expect.stringContaining('a goal’s reward')]);
  });
});
