// Baseline for the upload benchmark: inserts the body into a bytea column and does nothing else.
import { LIMITS, SAVE_CONTENT_TYPE } from '@deadhead/protocol';
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(`
  create table bare (id serial primary key, bytes bytea not null);
  alter table bare alter column bytes set storage external`);

const app = Fastify({ bodyLimit: LIMITS.saveBytes });
app.addContentTypeParser(SAVE_CONTENT_TYPE, { parseAs: 'buffer' }, (_request, body, done) =>
  done(null, body),
);
app.put('/*', async (request) => {
  await pool.query({
    name: 'bare',
    text: 'insert into bare (bytes) values ($1)',
    values: [request.body],
  });
  return {};
});
console.log(`The bare route is ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
