// Adds the content's present ids to packages/content/src/released-ids.ts. Run it for each release.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { content, listSavedIds, releasedIds } from '../packages/content/src/index.ts';
import type { IdTable } from '../packages/content/src/index.ts';

const path = join(import.meta.dirname, '../packages/content/src/released-ids.ts');
const lists = Object.entries(listSavedIds(content)).map(([table, ids]) => {
  const allIds = new Set([...(releasedIds[table as IdTable] ?? []), ...ids]);
  return [table, [...allIds].sort()] as const;
});
const source = `// Written by \`pnpm record-ids\`. Never remove an id: say what it became in data/renames.ts.
import type { IdLists } from './schema/content.ts';

/** Every id that a save written by a release can hold. */
export const releasedIds: IdLists = ${JSON.stringify(Object.fromEntries(lists))};
`;
writeFileSync(path, await format(source, { ...(await resolveConfig(path)), filepath: path }));
console.log(`Recorded ${lists.flatMap(([, ids]) => ids).length} ids in ${path}`);
