import type { Content } from '../schema/content.ts';
import { checkReference, checkReferences, checkRule, listIds, type Problem } from './problem.ts';

/** A call may follow only an earlier one in the table, so a chain has no cycle and can start. */
export function validateChains({ calls, tuning, veterans }: Content): Problem[] {
  return calls.flatMap(({ after = [], veteranId }, index) => [
    ...checkReference(veteranId, ['calls', index, 'veteranId'], listIds(veterans)),
    ...after.flatMap(({ callId, choiceIds }, linkIndex) => {
      const path = ['calls', index, 'after', linkIndex];
      const previous = calls.slice(0, index).find(({ id }) => id === callId);
      if (!previous)
        return checkRule(false, [...path, 'callId'], 'must be the id of a call listed earlier');
      return [
        ...checkRule(
          callId !== tuning.tutorial.firstCallId,
          [...path, 'callId'],
          'must not be tutorial.firstCallId, because chains start after the Dispatch Office',
        ),
        ...checkReferences(choiceIds, [...path, 'choiceIds'], listIds(previous.choices)),
      ];
    }),
  ]);
}

export function validateVeteranStories({ calls, goals, veterans }: Content): Problem[] {
  return veterans.flatMap(({ id, hire }, index) => {
    if (!hire) return [];
    const path = ['veterans', index, 'hire'];
    return [
      ...checkRule(
        !goals.some(({ reward }) => reward.veteranId === id),
        path,
        'must be omitted for a veteran who is a goal’s reward',
      ),
      ...hire.afterCallIds.flatMap((callId, callIndex) =>
        checkRule(
          calls.some((call) => call.id === callId && call.after),
          [...path, 'afterCallIds', callIndex],
          'must be the id of a call that has `after`',
        ),
      ),
    ];
  });
}
