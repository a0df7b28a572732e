import type { Content } from '../schema/content.ts';
import { getSourcePath, type Path, type Problem } from './problem.ts';

type EntryList = readonly [path: Path, entries: readonly { id: string }[]];

/** Reports ids that occur more than once across all of `lists`. */
export function findDuplicateIds(...lists: EntryList[]): Problem[] {
  const firstPathById = new Map<string, Path>();
  return lists.flatMap(([path, entries]) =>
    entries.flatMap(({ id }, index) => {
      const firstPath = firstPathById.get(id);
      if (!firstPath) {
        firstPathById.set(id, path);
        return [];
      }
      const location = firstPath === path ? 'this list' : getSourcePath(firstPath[0]);
      return [
        { path: [...path, index, 'id'], rule: `must be unique, but is already in ${location}` },
      ];
    }),
  );
}

const SEPARATE_NAMESPACE_KEYS = [
  'ports',
  'ships',
  'refits',
  'liveries',
  'liveryPatterns',
  'classes',
  'skills',
  'goods',
  'projects',
  'finds',
  'chapters',
  'goals',
  'veterans',
  'clients',
  'charterKinds',
  'holdKinds',
  'shortages',
] as const;

export function validateUniqueIds(content: Content): Problem[] {
  return [
    ...SEPARATE_NAMESPACE_KEYS.flatMap((key) => findDuplicateIds([[key], content[key]])),
    ...findDuplicateIds([['incidents'], content.incidents], [['calls'], content.calls]),
    ...findDuplicateIds([['traits'], content.traits], [['specialities'], content.specialities]),
    ...findDuplicateIds([['tuning', 'lines', 'colors'], content.tuning.lines.colors]),
    ...content.calls.flatMap((call, index) =>
      findDuplicateIds([['calls', index, 'choices'], call.choices]),
    ),
  ];
}
