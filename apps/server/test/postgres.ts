import { randomUUID } from 'node:crypto';
import pg from 'pg';

export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export async function runQuery(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Creates an empty database on the server at `adminUrl`. */
export async function createTestDatabase(adminUrl = POSTGRES_URL ?? '') {
  const name = `deadhead_${randomUUID().replaceAll('-', '')}`;
  await runQuery(adminUrl, `create database ${name}`);
  const url = new URL(adminUrl);
  url.pathname = name;
  return {
    name,
    url: url.href,
    drop: () => runQuery(adminUrl, `drop database ${name} with (force)`),
  };
}
