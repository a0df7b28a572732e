import type { Content, IdLists, IdTable, Rename } from '../schema/content.ts';
import { SAVED_LIST_KEYS } from '../schema/renames.ts';
import { checkReference, checkRule, listIds, type Path, type Problem } from './problem.ts';

/** The ids in `content` that a save can hold. */
export function listSavedIds(content: Content): Required<IdLists> {
  return {
    ...(Object.fromEntries(SAVED_LIST_KEYS.map((key) => [key, listIds(content[key])])) as Record<
      (typeof SAVED_LIST_KEYS)[number],
      string[]
    >),
    lineColors: listIds(content.tuning.lines.colors),
    choices: content.calls.flatMap((call) => call.choices.map(({ id }) => `${call.id}/${id}`)),
  };
}

/** Calls and incidents share their ids, because a save does not distinguish them. */
function listCurrentIds(
  content: Content,
  { table, callId }: { table: IdTable; callId?: string },
): readonly string[] {
  if (table === 'choices')
    return listIds(content.calls.find(({ id }) => id === callId)?.choices ?? []);
  const ids = listSavedIds(content);
  return table === 'calls' || table === 'incidents' ? [...ids.calls, ...ids.incidents] : ids[table];
}

function findRename(
  { renames = [] }: Content,
  source: { table: IdTable; callId?: string; from: string },
): Rename | undefined {
  return renames.find(
    (rename) =>
      rename.table === source.table &&
      rename.from === source.from &&
      (rename.table !== 'choices' || rename.callId === source.callId),
  );
}

export function validateRenames(content: Content): Problem[] {
  const { renames = [] } = content;
  return renames.flatMap((rename, index) => {
    const { table, from, to } = rename;
    const getPath = (key: string): Path => ['renames', index, key];
    if (table === 'choices' && !content.calls.some(({ id }) => id === rename.callId))
      return checkReference(rename.callId, getPath('callId'), listIds(content.calls));
    const ids = listCurrentIds(content, rename);
    return [
      ...checkRule(
        !ids.includes(from),
        getPath('from'),
        `must no longer be an id in ${table}; an old id cannot be reused`,
      ),
      ...checkRule(
        findRename(content, rename) === rename,
        getPath('from'),
        'must be unique, but is already in this list',
      ),
      ...checkReference(to, getPath('to'), ids),
      ...checkRule(
        table !== 'refits' || to === null,
        getPath('to'),
        'must be null, because the ids of refits are fixed',
      ),
    ];
  });
}

/** Checks that each of `releasedIds` is still in its table, or is in `content.renames`. */
export function validateReleasedIds(content: Content, releasedIds: IdLists): Problem[] {
  function checkReleasedId(table: IdTable, from: string, callId?: string): Problem[] {
    if (
      listCurrentIds(content, { table, callId }).includes(from) ||
      findRename(content, { table, callId, from })
    )
      return [];
    const fields = `table: '${table}', ${callId ? `callId: '${callId}', ` : ''}from: '${from}'`;
    const rule = `saves hold "${from}", which is no longer in ${callId ? `the choices of "${callId}"` : table}; add { ${fields}, to: '<new id>' }, or the same with to: null if it is gone`;
    return [{ path: ['renames'], rule }];
  }

  function checkReleasedChoice(key: string): Problem[] {
    const [releasedCallId = '', choiceId = ''] = key.split('/');
    const callId =
      findRename(content, { table: 'calls', from: releasedCallId })?.to ?? releasedCallId;
    return content.calls.some(({ id }) => id === callId)
      ? checkReleasedId('choices', choiceId, callId)
      : [];
  }

  return (Object.entries(releasedIds) as [IdTable, string[]][]).flatMap(([table, ids]) =>
    ids.flatMap((id) =>
      table === 'choices' ? checkReleasedChoice(id) : checkReleasedId(table, id),
    ),
  );
}
