import type { DBAdapter, DBTransactionAdapter, Where } from 'better-auth';

function restoreToken<Row>(model: string, row: Row, token: unknown): Row {
  return model === 'session' && row && token ? { ...row, token } : row;
}

function findToken(where: Where[]): unknown {
  return where.find(({ field }) => field === 'token')?.value;
}

function wrapQueries(adapter: DBTransactionAdapter): DBTransactionAdapter {
  return {
    ...adapter,
    create: async (query) =>
      restoreToken(query.model, await adapter.create(query), query.data.token),
    findOne: async (query) =>
      restoreToken(query.model, await adapter.findOne(query), findToken(query.where)),
    update: async (query) =>
      restoreToken(query.model, await adapter.update(query), findToken(query.where)),
  };
}

/**
 * The `session.token` column hashes every value that it is given. better-auth builds cookies from
 * the rows that it reads, so this puts the query's plaintext token back into them.
 */
export function withPlaintextTokens(adapter: DBAdapter): DBAdapter {
  return {
    ...wrapQueries(adapter),
    transaction: (callback) => adapter.transaction((inner) => callback(wrapQueries(inner))),
  };
}
