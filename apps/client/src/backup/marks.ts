// A mark is also the record that a company belongs in an account: with none, nothing is uploaded.
// Marks outlast signing out, so signing in again causes no conflict.
import type { Tables } from '../engine/schema.ts';
import type { Mark } from './decide.ts';

const KEY_PREFIX = 'backup/';

/** Each function runs inside a transaction. */
export interface Marks {
  readonly get: (tables: Tables, companyId: string) => Promise<Mark | undefined>;
  readonly put: (tables: Tables, companyId: string, mark: Mark) => Promise<unknown>;
  /** Does nothing if the company has no mark. */
  readonly update: (
    tables: Tables,
    companyId: string,
    change: (mark: Mark) => Mark,
  ) => Promise<void>;
  /** Gives the company an empty mark, unless it has one in any account. */
  readonly claim: (tables: Tables, companyId: string) => Promise<void>;
  /** Empties each mark of the account. */
  readonly reset: (tables: Tables) => Promise<unknown>;
}

export function createMarks(accountId: string): Marks {
  const prefix = `${KEY_PREFIX}${accountId}/`;
  const get: Marks['get'] = ({ values }, companyId) =>
    values.get(prefix + companyId) as Promise<Mark | undefined>;
  const put: Marks['put'] = ({ values }, companyId, mark) => values.put(mark, prefix + companyId);
  const listKeys = ({ values }: Tables, keyPrefix: string): Promise<string[]> =>
    values.where(':id').startsWith(keyPrefix).primaryKeys();
  return {
    get,
    put,
    async update(tables, companyId, change) {
      const mark = await get(tables, companyId);
      if (mark) await put(tables, companyId, change(mark));
    },
    async claim(tables, companyId) {
      const keys = await listKeys(tables, KEY_PREFIX);
      if (!keys.some((key) => key.endsWith(`/${companyId}`))) await put(tables, companyId, {});
    },
    async reset(tables) {
      const keys = await listKeys(tables, prefix);
      return Promise.all(keys.map((key) => tables.values.put({}, key)));
    },
  };
}
